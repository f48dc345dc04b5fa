#include "tests/protocol/samples.h"

#include "common/bots/bot.h"
#include "common/defs/mode.h"
#include "common/view/status.h"
#include "protocol/codec/stored_level.h"

static int32_t number(Rng *rng, int32_t min, int32_t max)
{
    int choice = rng_below(rng, 4);
    int64_t inside = min + (int64_t)(rng_next(rng) % (uint64_t)((int64_t)max - min + 1));
    return choice == 0 ? min : choice == 1 ? max : (int32_t)inside;
}

static bool flag(Rng *rng)
{
    return rng_percent(rng, 50);
}

static void text(Rng *rng, char *to, size_t size, int chars_max)
{
    static const char *const CHARS[] = {"a", " ", "%", "\"", "é", "灯", "🏮"};
    bool is_widest = rng_percent(rng, 25);
    size_t used = 0;
    for (int left = number(rng, 0, chars_max); left > 0; left--) {
        const char *next = CHARS[is_widest ? COUNT_OF(CHARS) - 1 : rng_below(rng, COUNT_OF(CHARS))];
        if (used + strlen(next) < size) {
            memcpy(to + used, next, strlen(next) + 1);
            used += strlen(next);
        }
    }
}

#define TEXT(array, chars_max) text(rng, array, sizeof(array), chars_max)
#define WORDS(array) TEXT(array, (int)sizeof(array))

static void bytes(Rng *rng, uint8_t *to, int count)
{
    for (int i = 0; i < count; i++) {
        to[i] = (uint8_t)rng_next(rng);
    }
}

static int32_t player(Rng *rng)
{
    return number(rng, 0, ROOM_PLAYERS_MAX - 1);
}

static void hello(Rng *rng, Message *message)
{
    TEXT(message->hello.name, NAME_CHARS_MAX);
    TEXT(message->hello.password, PASSWORD_CHARS_MAX);
    message->hello.is_returning = flag(rng);
    bytes(rng, message->hello.token.bytes, message->hello.is_returning ? TOKEN_SIZE : 0);
    message->hello.seat = number(rng, 0, SEATS_MAX - 1);
    bytes(rng, message->hello.proof.key.bytes, PLAYER_KEY_SIZE);
    bytes(rng, message->hello.proof.signature, SIGNATURE_SIZE);
}

static void role(Rng *rng, Message *message)
{
    message->role = number(rng, 0, ROLE_COUNT - 1);
}

static void people(Rng *rng, Message *message)
{
    message->people.is_first = flag(rng);
    message->people.count = number(rng, 0, PEOPLE_A_MESSAGE);
    for (int i = 0; i < message->people.count; i++) {
        PersonSummary *person = &message->people.people[i];
        WORDS(person->tag.text);
        TEXT(person->name, NAME_CHARS_MAX);
        person->role = number(rng, 0, ROLE_COUNT - 1);
        person->presence = number(rng, 0, PRESENCE_COUNT - 1);
        person->minutes_ago = number(rng, 0, MINUTES_AGO_MAX);
        person->is_muted = flag(rng);
        person->is_banned = flag(rng);
    }
}

static RunPlan run_plan(Rng *rng)
{
    RunPlan plan = {.kind = number(rng, 0, RUN_KIND_COUNT - 1)};
    plan.depth = number(rng, 0, DEPTH_MAX);
    plan.seed = number(rng, 0, SEED_MAX);
    plan.day = number(rng, 0, RUN_DAY_MAX);
    return plan;
}

static void join(Rng *rng, Message *message)
{
    JoinRequest *request = &message->join;
    request->kind = number(rng, 0, JOIN_KIND_COUNT - 1);
    TEXT(request->room, NAME_CHARS_MAX);
    TEXT(request->password, PASSWORD_CHARS_MAX);
    WORDS(request->level);
    request->is_spectator = flag(rng);
    request->mode = number(rng, ANY_MODE, MODE_COUNT - 1);
    request->stage = number(rng, 0, STAGE_MAX);
    request->size = number(rng, 0, ROOM_PLAYERS_MAX);
    request->fill_to = number(rng, 0, ROOM_PLAYERS_MAX);
    request->bot_skill = number(rng, 0, SKILL_COUNT - 1);
    request->difficulty = number(rng, 0, DIFFICULTY_COUNT - 1);
    request->starts_at_once = flag(rng);
    request->plan = run_plan(rng);
    request->run_key = rng_next(rng);
    request->companions = number(rng, 0, SEATS_MAX - 1);
}

static void request(Rng *rng, Message *message)
{
    message->request.kind = number(rng, 0, REQUEST_COUNT - 1);
    message->request.value = number(rng, 0, REQUEST_VALUE_MAX);
}

static void say(Rng *rng, Message *message)
{
    TEXT(message->say, CHAT_CHARS_MAX);
}

static void loaded(Rng *rng, Message *message)
{
    message->loaded_stream = number(rng, 0, STREAM_TAGS - 1);
}

static void score_key(Rng *rng, ScoreKey *key)
{
    key->mode = number(rng, 0, MODE_COUNT - 1);
    key->rules = number(rng, 0, INT16_MAX);
    key->team_size = player(rng) + 1;
    key->depth = number(rng, 0, DEPTH_MAX);
    key->tonight = number(rng, 0, RUN_DAY_MAX);
    key->has_bots = flag(rng);
    key->difficulty = number(rng, 0, DIFFICULTY_COUNT - 1);
}

static void ask_scores(Rng *rng, Message *message)
{
    score_key(rng, &message->question);
}

static void initials(Rng *rng, Message *message)
{
    TEXT(message->initials, INITIALS_CHARS);
}

static void welcome(Rng *rng, Message *message)
{
    WORDS(message->welcome.name);
    WORDS(message->welcome.motd);
    message->welcome.is_casual = flag(rng);
    message->welcome.is_meeting_point = !message->welcome.is_casual;
    bytes(rng, message->welcome.token.bytes, TOKEN_SIZE);
}

static void reason(Rng *rng, Message *message)
{
    message->reason.wants_password = flag(rng);
    WORDS(message->reason.text);
}

static void summary(Rng *rng, RoomSummary *room)
{
    TEXT(room->name, NAME_CHARS_MAX);
    WORDS(room->level_title);
    room->mode = number(rng, 0, MODE_COUNT - 1);
    room->state = number(rng, 0, ROOM_STATE_COUNT - 1);
    room->people = number(rng, 0, ROOM_PLAYERS_MAX);
    room->bots = number(rng, 0, ROOM_PLAYERS_MAX);
    room->size = player(rng) + 1;
    room->is_private = flag(rng);
    room->has_password = flag(rng);
}

static void rooms(Rng *rng, Message *message)
{
    message->rooms.is_first = flag(rng);
    message->rooms.count = number(rng, 0, ROOMS_A_MESSAGE);
    for (int i = 0; i < message->rooms.count; i++) {
        summary(rng, &message->rooms.rooms[i]);
    }
}

static void room(Rng *rng, Message *message)
{
    RoomInfo *info = &message->room;
    summary(rng, &info->summary);
    info->you = player(rng);
    info->owner = number(rng, NO_PLAYER, ROOM_PLAYERS_MAX - 1);
    info->stage = number(rng, 0, STAGE_MAX);
    for (int i = 0; i < SETTING_COUNT; i++) {
        int most = i == SETTING_LEVEL ? REQUEST_VALUE_MAX : DIFFICULTY_COUNT - 1;
        info->settings[i].value = number(rng, 0, most);
        info->settings[i].is_yours = flag(rng);
        info->settings[i].your_vote = number(rng, NO_VOTE, most);
        info->settings[i].votes = number(rng, 0, ROOM_PLAYERS_MAX);
    }
    info->has_played = flag(rng);
    info->ticks_left = number(rng, 0, INT16_MAX);
    info->round = number(rng, 0, INT32_MAX);
}

static void member(Rng *rng, Message *message)
{
    Member *who = &message->member.member;
    message->member.player = player(rng);
    who->is_present = rng_percent(rng, 80);
    if (who->is_present) {
        who->is_bot = flag(rng);
        who->is_ready = flag(rng);
        who->is_spectator = flag(rng);
        who->is_away = flag(rng);
        TEXT(who->name, NAME_CHARS_MAX);
        who->team = number(rng, 0, TEAM_COUNT - 1);
        who->colour = number(rng, NO_COLOUR, COLOUR_COUNT);
        who->outfit.hat = number(rng, 0, OUTFIT_ID_MAX);
        who->outfit.lamp = number(rng, 0, OUTFIT_ID_MAX);
        who->score = number(rng, 0, INT32_MAX);
        who->ping_ms = number(rng, 0, PING_MAX);
    }
}

static void standings(Rng *rng, Message *message)
{
    message->standings.count = number(rng, 0, ROOM_PLAYERS_MAX);
    for (int i = 0; i < message->standings.count; i++) {
        message->standings.rows[i].player = player(rng);
        message->standings.rows[i].score = number(rng, 0, INT32_MAX);
        message->standings.rows[i].ping_ms = number(rng, 0, PING_MAX);
    }
}

static void chat(Rng *rng, Message *message)
{
    message->chat.player = number(rng, NO_PLAYER, ROOM_PLAYERS_MAX - 1);
    TEXT(message->chat.name, NAME_CHARS_MAX);
    WORDS(message->chat.text);
}

static void round_start(Rng *rng, Message *message)
{
    RoundStart *start = &message->round;
    start->stream = number(rng, 0, STREAM_TAGS - 1);
    start->mode = number(rng, 0, MODE_COUNT - 1);
    start->slot_limit = number(rng, ROOM_PLAYERS_MAX, SLOTS_MAX);
    start->interval = number(rng, 1, 2);
    start->level_size = number(rng, 1, STORED_LEVEL_BYTES_MAX);
}

static void level(Rng *rng, Message *message)
{
    message->level.size = number(rng, 1, LEVEL_BYTES_A_MESSAGE);
    bytes(rng, message->level.bytes, message->level.size);
}

static void event_batch(Rng *rng, Message *message)
{
    message->event_batch.stream = number(rng, 0, STREAM_TAGS - 1);
    message->event_batch.tick = number(rng, 0, INT32_MAX);
    message->event_batch.count = number(rng, 1, RELIABLE_EVENTS_A_MESSAGE);
    for (int i = 0; i < message->event_batch.count; i++) {
        Event *event = &message->event_batch.events[i];
        event->type = number(rng, 0, EVENT_TYPE_COUNT - 1);
        event->actor = number(rng, NO_SLOT, SLOTS_MAX - 1);
        event->target = number(rng, NO_SLOT, SLOTS_MAX - 1);
        event->value = number(rng, 0, EVENT_VALUE_MAX);
    }
}

static void scores(Rng *rng, Message *message)
{
    ScoreTable *table = &message->scores.table;
    score_key(rng, &table->key);
    table->count = number(rng, 0, SCORE_ROWS_MAX);
    table->yours = number(rng, -1, table->count - 1);
    for (int i = 0; i < table->count; i++) {
        WORDS(table->rows[i].initials);
        table->rows[i].score = number(rng, 0, INT32_MAX);
        table->rows[i].stage = number(rng, 0, INT32_MAX);
        table->rows[i].is_own = flag(rng);
        table->rows[i].day = number(rng, 0, INT32_MAX);
        table->rows[i].first_stage = number(rng, 0, INT32_MAX);
    }
    WORDS(message->scores.failure);
}

static CardKey card_key(Rng *rng)
{
    int32_t mode = number(rng, 0, MODE_COUNT - 1);
    return (CardKey){mode, number(rng, 0, REQUEST_VALUE_MAX)};
}

static void ask_card(Rng *rng, Message *message)
{
    message->card_key = card_key(rng);
}

static void new_name(Rng *rng, Message *message)
{
    TEXT(message->new_name, NAME_CHARS_MAX);
}

static void card(Rng *rng, Message *message)
{
    LevelCard *level = &message->card;
    level->key = card_key(rng);
    level->count = number(rng, 0, INT32_MAX);
    level->stage = number(rng, -1, STAGE_MAX);
    WORDS(level->id);
    TEXT(level->name, NAME_CHARS_MAX);
    WORDS(level->title);
    WORDS(level->hint);
    level->theme = number(rng, 0, LEVEL_THEMES - 1);
    level->width = number(rng, 0, PLAN_WIDTH_MAX);
    level->height = number(rng, 0, PLAN_HEIGHT_MAX);
    bytes(rng, level->cells, (level->width * level->height * PLAN_CELL_BITS + 7) / 8);
}

static void results(Rng *rng, Message *message)
{
    ResultChunk *chunk = &message->results;
    chunk->is_first = flag(rng);
    if (chunk->is_first) {
        WORDS(chunk->level_id);
    }
    chunk->is_last = flag(rng);
    chunk->count = number(rng, 0, RESULTS_A_MESSAGE);
    for (int i = 0; i < chunk->count; i++) {
        Result *result = &chunk->rows[i].result;
        chunk->rows[i].player = player(rng);
        result->has_played = true;
        for (int field = 0; field < TALLY_FIELDS.count; field++) {
            field_set(&TALLY_FIELDS.fields[field], &result->tally, number(rng, 0, TALLY_MAX));
        }
        result->award = number(rng, 0, AWARD_COUNT - 1);
        result->medals = number(rng, 0, MEDALS_ALL);
    }
}

static void choose(Rng *rng, Message *message)
{
    message->choose.choice.kind = number(rng, 0, CHOICE_KIND_COUNT - 1);
    message->choose.choice.value = number(rng, 0, REQUEST_VALUE_MAX);
    message->choose.turn = number(rng, 0, CHOICE_TURNS - 1);
}

static void ask_saved(Rng *rng, Message *message)
{
    message->run_key = rng_next(rng);
}

static void fields(Rng *rng, const FieldTable *table, void *record)
{
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        field_set(field, record, number(rng, field->min, field->max));
    }
}

static void run_info(Rng *rng, RunInfo *info)
{
    info->is_ranked = flag(rng);
    info->is_kept = flag(rng);
    info->is_written = flag(rng);
    info->run.plan = run_plan(rng);
    info->run.phase = number(rng, 0, RUN_PHASE_COUNT - 1);
    info->run.difficulty = number(rng, 0, DIFFICULTY_COUNT - 1);
    info->run.districts[1] = number(rng, 0, RUN_DISTRICTS);
    fields(rng, &RUN_FIELDS, &info->run);
    for (int i = 0; i < RUN_PLAYERS_MAX; i++) {
        Runner *runner = &info->run.runners[i];
        fields(rng, &RUNNER_FIELDS, runner);
        runner->player = player(rng);
        runner->weapon = number(rng, 0, WEAPON_COUNT - 1);
        runner->charms = rng_next(rng) & ALL_CHARMS;
    }
}

static void run(Rng *rng, Message *message)
{
    run_info(rng, &message->run);
}

static void saved(Rng *rng, Message *message)
{
    message->saved.has_run = flag(rng);
    if (message->saved.has_run) {
        run_info(rng, &message->saved.info);
    }
    WORDS(message->saved.failure);
}

void sample_message(Rng *rng, MessageType type, Message *message)
{
    static void (*const FILL[MESSAGE_TYPE_COUNT])(Rng *, Message *) = {
        [MESSAGE_HELLO] = hello,         [MESSAGE_JOIN] = join,
        [MESSAGE_REQUEST] = request,     [MESSAGE_SAY] = say,
        [MESSAGE_LOADED] = loaded,       [MESSAGE_ASK_SCORES] = ask_scores,
        [MESSAGE_INITIALS] = initials,   [MESSAGE_WELCOME] = welcome,
        [MESSAGE_BYE] = reason,          [MESSAGE_ROOMS] = rooms,
        [MESSAGE_NO_ROOM] = reason,      [MESSAGE_ROOM] = room,
        [MESSAGE_MEMBER] = member,       [MESSAGE_STANDINGS] = standings,
        [MESSAGE_CHAT] = chat,           [MESSAGE_ROUND] = round_start,
        [MESSAGE_LEVEL] = level,         [MESSAGE_EVENTS] = event_batch,
        [MESSAGE_SCORES] = scores,       [MESSAGE_ASK_CARD] = ask_card,
        [MESSAGE_RENAME] = new_name,     [MESSAGE_CARD] = card,
        [MESSAGE_RESULTS] = results,     [MESSAGE_CHOOSE] = choose,
        [MESSAGE_ASK_SAVED] = ask_saved, [MESSAGE_RUN] = run,
        [MESSAGE_SAVED] = saved,         [MESSAGE_ROLE] = role,
        [MESSAGE_PEOPLE] = people,
    };
    memset(message, 0, sizeof *message);
    message->type = type;
    if (FILL[type]) {
        FILL[type](rng, message);
    }
}

void sample_batch(Rng *rng, CommandBatch *batch)
{
    int32_t counter_max = (1 << BATCH_COUNTER_BITS) - 1;
    memset(batch, 0, sizeof *batch);
    batch->stream = number(rng, 0, STREAM_TAGS - 1);
    batch->acknowledged = number(rng, 0, counter_max);
    batch->count = number(rng, 0, BATCH_COMMANDS_MAX);
    batch->first = batch->count ? number(rng, 0, counter_max) : 0;
    for (int i = 0; i < batch->count; i++) {
        Command *command = &batch->commands[i].command;
        command->move.x = number(rng, -MOVE_MAX, MOVE_MAX);
        command->move.y = number(rng, -MOVE_MAX, MOVE_MAX);
        command->aim = number(rng, 0, ANGLE_STEPS - 1);
        command->buttons = number(rng, 0, BUTTONS_ALL);
        batch->commands[i].seen_tick = number(rng, 0, counter_max);
    }
}
