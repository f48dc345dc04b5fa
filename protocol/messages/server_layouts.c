// The fields of each message that the server sends.
#include "common/bots/bot.h"
#include "common/defs/difficulty.h"
#include "common/defs/mode.h"
#include "common/view/status.h"
#include "protocol/codec/stored_level.h"
#include "protocol/messages/layouts.h"
#include "protocol/messages/stream_tag.h"

enum { LAST_PLAYER = ROOM_PLAYERS_MAX - 1 };

void welcome_layout(Codec *codec, Message *message)
{
    Welcome *welcome = &message->welcome;
    WORDS(welcome, name);
    WORDS(welcome, motd);
    FLAG(welcome, is_casual);
    FLAG(welcome, is_meeting_point);
    codec_bytes(codec, "token", welcome->token.bytes, TOKEN_SIZE);
}

void reason_layout(Codec *codec, Message *message)
{
    FLAG(&message->reason, wants_password);
    FLAG(&message->reason, is_restart);
    WORDS(&message->reason, text);
}

static void summary_layout(Codec *codec, RoomSummary *summary)
{
    TEXT(summary, name, NAME_CHARS_MAX);
    WORDS(summary, level_title);
    COUNT(summary, mode, MODE_COUNT - 1);
    RANGE(summary, state, 0, ROOM_STATE_COUNT - 1);
    RANGE(summary, people, 0, ROOM_PLAYERS_MAX);
    RANGE(summary, bots, 0, ROOM_PLAYERS_MAX);
    RANGE(summary, size, 1, ROOM_PLAYERS_MAX);
    FLAG(summary, is_private);
    FLAG(summary, has_password);
}

void rooms_layout(Codec *codec, Message *message)
{
    RoomList *list = &message->rooms;
    FLAG(list, is_first);
    RANGE(list, count, 0, ROOMS_A_MESSAGE);
    for (int i = 0; i < list->count; i++) {
        summary_layout(codec, &list->rooms[i]);
    }
}

static void setting_layout(Codec *codec, SettingInfo *setting, int most)
{
    COUNT(setting, value, most);
    FLAG(setting, is_yours);
    setting->your_vote =
        (int32_t)codec_count(codec, "your_vote", setting->your_vote - NO_VOTE, most - NO_VOTE) +
        NO_VOTE;
    COUNT(setting, votes, ROOM_PLAYERS_MAX);
}

void room_layout(Codec *codec, Message *message)
{
    static const int MOST[SETTING_COUNT] = {
        [SETTING_MODE] = MODE_COUNT - 1,
        [SETTING_LEVEL] = REQUEST_VALUE_MAX,
        [SETTING_DIFFICULTY] = DIFFICULTY_COUNT - 1,
        [SETTING_FILL_TO] = ROOM_PLAYERS_MAX,
        [SETTING_BOT_SKILL] = SKILL_COUNT - 1,
    };
    RoomInfo *room = &message->room;
    summary_layout(codec, &room->summary);
    RANGE(room, you, 0, LAST_PLAYER);
    RANGE(room, owner, NO_PLAYER, LAST_PLAYER);
    RANGE(room, stage, 0, STAGE_MAX);
    for (int i = 0; i < SETTING_COUNT; i++) {
        setting_layout(codec, &room->settings[i], MOST[i]);
    }
    FLAG(room, has_played);
    COUNT(room, ticks_left, INT16_MAX);
    COUNT(room, round, INT32_MAX);
}

void member_layout(Codec *codec, Message *message)
{
    Member *member = &message->member.member;
    RANGE(&message->member, player, 0, LAST_PLAYER);
    if (FLAG(member, is_present)) {
        FLAG(member, is_bot);
        FLAG(member, is_ready);
        FLAG(member, is_spectator);
        FLAG(member, is_away);
        TEXT(member, name, NAME_CHARS_MAX);
        RANGE(member, team, 0, TEAM_COUNT - 1);
        RANGE(member, colour, NO_COLOUR, COLOUR_COUNT);
        RANGE(&member->outfit, hat, 0, OUTFIT_ID_MAX);
        RANGE(&member->outfit, lamp, 0, OUTFIT_ID_MAX);
        COUNT(member, score, INT32_MAX);
        COUNT(member, ping_ms, PING_MAX);
    }
}

void standings_layout(Codec *codec, Message *message)
{
    Standings *standings = &message->standings;
    RANGE(standings, count, 0, ROOM_PLAYERS_MAX);
    for (int i = 0; i < standings->count; i++) {
        RANGE(&standings->rows[i], player, 0, LAST_PLAYER);
        COUNT(&standings->rows[i], score, INT32_MAX);
        COUNT(&standings->rows[i], ping_ms, PING_MAX);
    }
}

void chat_layout(Codec *codec, Message *message)
{
    RANGE(&message->chat, player, NO_PLAYER, LAST_PLAYER);
    TEXT(&message->chat, name, NAME_CHARS_MAX);
    WORDS(&message->chat, text);
}

void round_layout(Codec *codec, Message *message)
{
    RoundStart *round = &message->round;
    RANGE(round, stream, 0, STREAM_TAGS - 1);
    COUNT(round, mode, MODE_COUNT - 1);
    RANGE(round, slot_limit, ROOM_PLAYERS_MAX, SLOTS_MAX);
    RANGE(round, interval, 1, 2);
    RANGE(round, level_size, 1, STORED_LEVEL_BYTES_MAX);
}

void level_layout(Codec *codec, Message *message)
{
    RANGE(&message->level, size, 1, LEVEL_BYTES_A_MESSAGE);
    codec_bytes(codec, "bytes", message->level.bytes, message->level.size);
}

void event_batch_layout(Codec *codec, Message *message)
{
    EventBatch *event_batch = &message->event_batch;
    RANGE(event_batch, stream, 0, STREAM_TAGS - 1);
    COUNT(event_batch, tick, INT32_MAX);
    RANGE(event_batch, count, 1, RELIABLE_EVENTS_A_MESSAGE);
    for (int i = 0; i < event_batch->count; i++) {
        Event *event = &event_batch->events[i];
        RANGE(event, type, 0, EVENT_TYPE_COUNT - 1);
        RANGE(event, actor, NO_SLOT, SLOTS_MAX - 1);
        RANGE(event, target, NO_SLOT, SLOTS_MAX - 1);
        COUNT(event, value, EVENT_VALUE_MAX);
    }
}

void scores_layout(Codec *codec, Message *message)
{
    ScoreTable *table = &message->scores.table;
    score_key_layout(codec, &table->key);
    RANGE(table, count, 0, SCORE_ROWS_MAX);
    RANGE(table, yours, -1, table->count - 1);
    for (int i = 0; i < table->count; i++) {
        ScoreRow *row = &table->rows[i];
        WORDS(row, initials);
        COUNT(row, score, INT32_MAX);
        COUNT(row, first_stage, INT32_MAX);
        COUNT(row, stage, INT32_MAX);
        COUNT(row, day, INT32_MAX);
        FLAG(row, is_own);
    }
    WORDS(&message->scores, failure);
}

void card_layout(Codec *codec, Message *message)
{
    LevelCard *card = &message->card;
    card_key_layout(codec, &card->key);
    COUNT(card, count, INT32_MAX);
    RANGE(card, stage, -1, STAGE_MAX);
    WORDS(card, id);
    TEXT(card, name, NAME_CHARS_MAX);
    WORDS(card, title);
    WORDS(card, hint);
    COUNT(card, theme, LEVEL_THEMES - 1);
    RANGE(card, width, 0, PLAN_WIDTH_MAX);
    RANGE(card, height, 0, PLAN_HEIGHT_MAX);
    codec_bytes(codec, "cells", card->cells, (card->width * card->height * PLAN_CELL_BITS + 7) / 8);
}

static void result_layout(Codec *codec, Result *result)
{
    result->has_played = true;
    for (int i = 0; i < TALLY_FIELDS.count; i++) {
        const Field *field = &TALLY_FIELDS.fields[i];
        int64_t value =
            codec_count(codec, field->name, field_get(field, &result->tally), field->max);
        field_set(field, &result->tally, (int32_t)value);
    }
    COUNT(result, award, AWARD_COUNT - 1);
    RANGE(result, medals, 0, MEDALS_ALL);
}

void results_layout(Codec *codec, Message *message)
{
    ResultChunk *chunk = &message->results;
    if (FLAG(chunk, is_first)) {
        WORDS(chunk, level_id);
    }
    FLAG(chunk, is_last);
    RANGE(chunk, count, 0, RESULTS_A_MESSAGE);
    for (int i = 0; i < chunk->count; i++) {
        RANGE(&chunk->rows[i], player, 0, LAST_PLAYER);
        result_layout(codec, &chunk->rows[i].result);
    }
}

void role_layout(Codec *codec, Message *message)
{
    RANGE(message, role, 0, ROLE_COUNT - 1);
}

void people_layout(Codec *codec, Message *message)
{
    PeopleChunk *chunk = &message->people;
    FLAG(chunk, is_first);
    RANGE(chunk, count, 0, PEOPLE_A_MESSAGE);
    for (int i = 0; i < chunk->count; i++) {
        PersonSummary *person = &chunk->people[i];
        WORDS(person, tag.text);
        TEXT(person, name, NAME_CHARS_MAX);
        RANGE(person, role, 0, ROLE_COUNT - 1);
        RANGE(person, presence, 0, PRESENCE_COUNT - 1);
        COUNT(person, minutes_ago, MINUTES_AGO_MAX);
        FLAG(person, is_muted);
        FLAG(person, is_banned);
    }
}
