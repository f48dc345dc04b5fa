// The fields of each message that a client sends.
#include "common/bots/bot.h"
#include "common/defs/difficulty.h"
#include "common/defs/mode.h"
#include "protocol/messages/layouts.h"
#include "protocol/messages/stream_tag.h"

void hello_layout(Codec *codec, Message *message)
{
    Hello *hello = &message->hello;
    TEXT(hello, name, NAME_CHARS_MAX);
    TEXT(hello, password, PASSWORD_CHARS_MAX);
    if (FLAG(hello, is_returning)) {
        codec_bytes(codec, "token", hello->token.bytes, TOKEN_SIZE);
    }
    if (FLAG(hello, is_invited)) {
        codec_bytes(codec, "invite", hello->invite.bytes, INVITE_SECRET_SIZE);
    }
    RANGE(hello, seat, 0, SEATS_MAX - 1);
    codec_bytes(codec, "key", hello->proof.key.bytes, PLAYER_KEY_SIZE);
    codec_bytes(codec, "signature", hello->proof.signature, SIGNATURE_SIZE);
}

void join_layout(Codec *codec, Message *message)
{
    JoinRequest *join = &message->join;
    RANGE(join, kind, 0, JOIN_KIND_COUNT - 1);
    TEXT(join, room, NAME_CHARS_MAX);
    TEXT(join, password, PASSWORD_CHARS_MAX);
    FLAG(join, is_spectator);
    join->mode = (int32_t)codec_count(codec, "mode", join->mode - ANY_MODE, MODE_COUNT) + ANY_MODE;
    WORDS(join, level);
    RANGE(join, stage, 0, STAGE_MAX);
    RANGE(join, size, 0, ROOM_PLAYERS_MAX);
    RANGE(join, fill_to, 0, ROOM_PLAYERS_MAX);
    RANGE(join, bot_skill, 0, SKILL_COUNT - 1);
    RANGE(join, difficulty, 0, DIFFICULTY_COUNT - 1);
    FLAG(join, starts_at_once);
    run_plan_layout(codec, &join->plan);
    run_key_layout(codec, &join->run_key);
    RANGE(join, companions, 0, SEATS_MAX - 1);
}

void request_layout(Codec *codec, Message *message)
{
    RANGE(&message->request, kind, 0, REQUEST_COUNT - 1);
    RANGE(&message->request, value, 0, REQUEST_VALUE_MAX);
}

void say_layout(Codec *codec, Message *message)
{
    TEXT(message, say, CHAT_CHARS_MAX);
}

void loaded_layout(Codec *codec, Message *message)
{
    RANGE(message, loaded_stream, 0, STREAM_TAGS - 1);
}

void score_key_layout(Codec *codec, ScoreKey *key)
{
    COUNT(key, mode, MODE_COUNT - 1);
    COUNT(key, rules, INT16_MAX);
    RANGE(key, team_size, 1, ROOM_PLAYERS_MAX);
    FLAG(key, has_bots);
    RANGE(key, difficulty, 0, DIFFICULTY_COUNT - 1);
    COUNT(key, depth, DEPTH_MAX);
    COUNT(key, tonight, RUN_DAY_MAX);
}

void ask_scores_layout(Codec *codec, Message *message)
{
    score_key_layout(codec, &message->question);
}

void initials_layout(Codec *codec, Message *message)
{
    TEXT(message, initials, INITIALS_CHARS);
}

void card_key_layout(Codec *codec, CardKey *key)
{
    COUNT(key, mode, MODE_COUNT - 1);
    COUNT(key, index, REQUEST_VALUE_MAX);
}

void ask_card_layout(Codec *codec, Message *message)
{
    card_key_layout(codec, &message->card_key);
}

void rename_layout(Codec *codec, Message *message)
{
    TEXT(message, new_name, NAME_CHARS_MAX);
}
