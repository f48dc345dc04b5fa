#include "tests/support/feel.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/bots/script.h"
#include "common/level/builder.h"
#include "common/weapons/weapon.h"
#include "server/room/cycle.h"

enum { FIELD_WIDTH = 30, FIELD_HEIGHT = 16 };

// An open field without ghosts, whose round cannot be won by wandering.
static Level *build_field(void)
{
    LevelInfo info = {.name = "field", .modes = "versus", .clock_seconds = 1800, .is_lit = true};
    LevelBuilder *builder = builder_begin(&info, FIELD_WIDTH, FIELD_HEIGHT);
    builder_place(builder, &(Placement){"spawn", {10, 8}, TEAM_SUN, ""});
    builder_place(builder, &(Placement){"spawn", {20, 8}, TEAM_MOON, ""});
    for (int x = 2; x < FIELD_WIDTH; x += 2) {
        builder_place(builder, &(Placement){"lantern", {x, 3}, TEAM_NONE, ""});
    }
    Error error;
    return builder_finish(builder, &error);
}

static Visitor *join_room(Troupe *troupe, const FeelTrial *trial, int room)
{
    JoinRequest join = {.kind = JOIN_NAMED, .mode = MODE_VERSUS};
    snprintf(join.room, sizeof join.room, "trial %d", room);
    return troupe_join(troupe, "Trial", trial->weather, &join);
}

static void start_rooms(Troupe *troupe)
{
    for (int i = 0; i < troupe->visitor_count; i++) {
        bool has_joined = troupe_await_client(&troupe->visitors[i], CLIENT_IN_ROOM);
        assert(has_joined);
    }
    for (int i = 0; i < troupe->visitor_count; i++) {
        Room *room = visitor_room(&troupe->visitors[i]);
        if (!room->round) {
            room->next_level = build_field();
            room_signal_now(room, ON_START);
        }
    }
}

typedef struct {
    Roaming *result;
    Script script;
    bool is_resting;
    bool was_reconnecting;
    uint64_t given, corrections_seen;
    Avatar expected;
} Roamer;

static Command roam(Visitor *visitor)
{
    Roamer *roamer = visitor->context;
    if (roamer->given == 0) {
        roamer->expected = client_view(visitor->client)->avatar;
    }
    Command command = script_next(&roamer->script);
    command.buttons |= rng_percent(&roamer->script.rng, 1) ? BUTTON_DASH : 0;
    command = roamer->is_resting ? (Command){0} : command;
    avatar_step(&roamer->expected, command, client_level(visitor->client));
    roamer->given++;
    return command;
}

static void watch_roamer(Visitor *visitor, const View *view)
{
    (void)view;
    Roamer *roamer = visitor->context;
    ClientStats stats = client_stats(visitor->client);
    int fresh = (int)(stats.corrections - roamer->corrections_seen);
    roamer->corrections_seen = stats.corrections;
    roamer->result->corrections += fresh;
    roamer->result->corrections_over_a_tenth += stats.last_correction * 10 >= TILE ? fresh : 0;

    bool is_reconnecting = client_state(visitor->client) != CLIENT_IN_ROOM;
    roamer->result->reconnections += is_reconnecting && !roamer->was_reconnecting;
    roamer->was_reconnecting = is_reconnecting;
}

static void add_up_roamer(const Visitor *visitor, uint64_t given_in_trial)
{
    const Roamer *roamer = visitor->context;
    Roaming *result = roamer->result;
    ClientStats stats = client_stats(visitor->client);
    const Avatar *truth = world_avatar(visitor_world(visitor), visitor_number(visitor));
    result->snapshots += stats.snapshots;
    result->commands_given += given_in_trial;
    // The commands given while resting are left out of both sides, and any skipped counts against.
    uint64_t skipped = stats.commands_sent - stats.commands_applied;
    result->commands_applied +=
        (stats.commands_sent < given_in_trial ? stats.commands_sent : given_in_trial) - skipped;
    result->diverged += !vec_equal(truth->at, roamer->expected.at) || !visitor->view ||
                        !vec_equal(truth->at, visitor->view->avatar.at);
    result->interpolation_ms = stats.interpolation_ms;
}

Roaming feel_roaming(const FeelTrial *trial)
{
    Roaming result = {0};
    Troupe *troupe = troupe_new(&(TroupeOptions){.seed = trial->seed, .is_real = trial->is_real});
    Roamer *roamers = NEW_ARRAY(Roamer, trial->rooms);
    uint64_t *given = NEW_ARRAY(uint64_t, trial->rooms);
    for (int i = 0; i < trial->rooms; i++) {
        roamers[i] = (Roamer){.result = &result, .script.rng = {rng_next(&troupe->rng)}};
        Visitor *visitor = join_room(troupe, trial, i);
        visitor->context = &roamers[i];
        visitor->steer = roam;
        visitor->watch = watch_roamer;
    }
    start_rooms(troupe);
    troupe_run(troupe, trial->seconds * SECOND);
    for (int i = 0; i < trial->rooms; i++) {
        roamers[i].is_resting = true;
        given[i] = roamers[i].given;
    }
    troupe_run(troupe, 3 * SECOND);
    for (int i = 0; i < trial->rooms; i++) {
        add_up_roamer(&troupe->visitors[i], given[i]);
    }
    troupe_free(troupe);
    free(roamers);
    free(given);
    return result;
}

// Long enough for the server's verdict on a swing to show on the attacker's screen.
enum { VERDICT_FRAMES = TICK_RATE };

typedef struct {
    Swings *result;
    Script script; // The foe's; the swordsman uses only its generator.
    int swing_within;
    int frames_since_swing;
    bool has_hit_on_screen, has_hit;
} Fencer;

static Command run_about(Visitor *visitor)
{
    Command command = script_next(&((Fencer *)visitor->context)->script);
    command.buttons = 0;
    return command;
}

static bool can_be_hit(const Figure *foe)
{
    return foe->state != AVATAR_DOWN && !(foe->flags & FLAG_GRACE);
}

static bool is_struck_on_screen(const Avatar *avatar, const Figure *foe)
{
    const Weapon *sword = weapon_at(avatar->weapon);
    return avatar->action.state == AVATAR_STRIKE && vec_within(avatar->at, foe->at, sword->reach) &&
           abs(angle_turn(avatar->aim, vec_angle(vec_sub(foe->at, avatar->at)))) <= sword->arc;
}

static void judge_swing(Fencer *fencer, const View *view, const Figure *foe)
{
    fencer->has_hit_on_screen |= is_struck_on_screen(&view->avatar, foe);
    fencer->has_hit |= !can_be_hit(foe);
    if (++fencer->frames_since_swing == VERDICT_FRAMES) {
        fencer->result->hits_on_screen += fencer->has_hit_on_screen;
        fencer->result->confirmed += fencer->has_hit_on_screen && fencer->has_hit;
    }
}

// Swings from anywhere between close up and out of reach, as people do.
static void fence(Visitor *visitor, const View *view)
{
    Fencer *fencer = visitor->context;
    const Figure *foe = view_find(view, 1 - view->viewer);
    if (!foe || client_room(visitor->client)->summary.state != ROOM_RUNNING) {
        return;
    }
    assert(view->avatar.weapon == WEAPON_SWORD);
    Vec towards = vec_sub(foe->at, view->avatar.at);
    bool is_near = vec_within(foe->at, view->avatar.at, fencer->swing_within);
    visitor->command.aim = vec_angle(towards);
    visitor->command.move = vec_resize(towards, is_near ? -MOVE_MAX : MOVE_MAX);
    if (fencer->frames_since_swing < VERDICT_FRAMES) {
        visitor->command.buttons = fencer->frames_since_swing < 2 ? BUTTON_ATTACK : 0;
        judge_swing(fencer, view, foe);
    } else if (is_near && can_be_hit(foe)) {
        fencer->frames_since_swing = 0;
        fencer->has_hit_on_screen = fencer->has_hit = false;
        fencer->swing_within = rng_between(&fencer->script.rng, TILE, 5 * TILE / 2);
    }
}

static void claim_to_see_the_future(void *context, int peer, Packet *packet)
{
    (void)context;
    (void)peer;
    CommandBatch batch;
    Error error;
    if (packet->channel == CHANNEL_STATE &&
        command_batch_read(packet->bytes, packet->size, &batch, &error)) {
        for (int i = 0; i < batch.count; i++) {
            batch.commands[i].seen_tick += 2 * TICK_RATE;
        }
        command_batch_write(&batch, packet);
    }
}

Swings feel_swings(const FeelTrial *trial)
{
    Swings result = {0};
    Troupe *troupe = troupe_new(&(TroupeOptions){.seed = trial->seed, .is_real = trial->is_real});
    Fencer *fencers = NEW_ARRAY(Fencer, trial->rooms);
    troupe->spy.incoming = trial->forgoes_rewind ? claim_to_see_the_future : NULL;
    for (int i = 0; i < trial->rooms; i++) {
        fencers[i] = (Fencer){.result = &result,
                              .script.rng = {rng_next(&troupe->rng)},
                              .swing_within = TILE,
                              .frames_since_swing = VERDICT_FRAMES};
        Visitor *swordsman = join_room(troupe, trial, i);
        Visitor *foe = join_room(troupe, trial, i);
        swordsman->context = foe->context = &fencers[i];
        swordsman->watch = fence;
        foe->steer = run_about;
    }
    start_rooms(troupe);
    troupe_run(troupe, trial->seconds * SECOND);
    troupe_free(troupe);
    free(fencers);
    return result;
}
