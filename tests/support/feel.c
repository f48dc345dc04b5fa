#include "tests/support/feel.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/bots/script.h"
#include "common/defs/weapon.h"
#include "common/level/builder.h"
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

static TestClient *join_room(Testbed *testbed, const FeelTrial *trial, int room)
{
    JoinRequest join = {.kind = JOIN_NAMED, .mode = MODE_VERSUS};
    snprintf(join.room, sizeof join.room, "trial %d", room);
    return testbed_join(testbed, "Trial", trial->conditions, &join);
}

static void start_rooms(Testbed *testbed)
{
    for (int i = 0; i < testbed->test_client_count; i++) {
        bool has_joined = testbed_await_client(&testbed->test_clients[i], CLIENT_IN_ROOM);
        assert(has_joined);
    }
    for (int i = 0; i < testbed->test_client_count; i++) {
        Room *room = test_client_room(&testbed->test_clients[i]);
        if (!room->round) {
            room->next_level = build_field();
            room_signal_now(room, ON_START);
        }
    }
}

typedef struct {
    Roaming *result;
    BotScript script;
    bool is_resting;
    bool was_reconnecting;
    uint64_t given, corrections_seen;
    Avatar expected;
} Roamer;

static Command roam(TestClient *test_client)
{
    Roamer *roamer = test_client->context;
    if (roamer->given == 0) {
        roamer->expected = client_view(test_client->client)->avatar;
    }
    Command command = script_next(&roamer->script);
    command.buttons |= rng_percent(&roamer->script.rng, 1) ? BUTTON_DASH : 0;
    command.buttons |= roamer->given % 400 < 90 ? BUTTON_SHUTTER : 0;
    command = roamer->is_resting ? (Command){0} : command;
    avatar_step(&roamer->expected, command, client_level(test_client->client));
    roamer->given++;
    return command;
}

static void watch_roamer(TestClient *test_client, const View *view)
{
    (void)view;
    Roamer *roamer = test_client->context;
    ClientStats stats = client_stats(test_client->client);
    int fresh = (int)(stats.corrections - roamer->corrections_seen);
    roamer->corrections_seen = stats.corrections;
    roamer->result->corrections += fresh;
    roamer->result->corrections_over_a_tenth += stats.last_correction * 10 >= TILE ? fresh : 0;

    bool is_reconnecting = client_state(test_client->client) != CLIENT_IN_ROOM;
    roamer->result->reconnections += is_reconnecting && !roamer->was_reconnecting;
    roamer->was_reconnecting = is_reconnecting;
}

static void add_up_roamer(const TestClient *test_client, uint64_t given_in_trial)
{
    const Roamer *roamer = test_client->context;
    Roaming *result = roamer->result;
    ClientStats stats = client_stats(test_client->client);
    const Avatar *truth =
        world_avatar(test_client_world(test_client), test_client_number(test_client));
    result->snapshots += stats.snapshots;
    result->commands_given += given_in_trial;
    // The commands given while resting are left out of both sides, and any skipped counts against.
    uint64_t skipped = stats.commands_sent - stats.commands_applied;
    result->commands_applied +=
        (stats.commands_sent < given_in_trial ? stats.commands_sent : given_in_trial) - skipped;
    result->diverged += !vec_equal(truth->at, roamer->expected.at) || !test_client->view ||
                        !vec_equal(truth->at, test_client->view->avatar.at);
    result->interpolation_ms = stats.interpolation_ms;
}

Roaming feel_roaming(const FeelTrial *trial)
{
    Roaming result = {0};
    Testbed *testbed =
        testbed_new(&(TestbedOptions){.seed = trial->seed, .is_real = trial->is_real});
    Roamer *roamers = NEW_ARRAY(Roamer, trial->rooms);
    uint64_t *given = NEW_ARRAY(uint64_t, trial->rooms);
    for (int i = 0; i < trial->rooms; i++) {
        roamers[i] = (Roamer){.result = &result, .script.rng = {rng_next(&testbed->rng)}};
        TestClient *test_client = join_room(testbed, trial, i);
        test_client->context = &roamers[i];
        test_client->steer = roam;
        test_client->watch = watch_roamer;
    }
    start_rooms(testbed);
    testbed_run(testbed, trial->seconds * SECOND);
    for (int i = 0; i < trial->rooms; i++) {
        roamers[i].is_resting = true;
        given[i] = roamers[i].given;
    }
    testbed_run(testbed, 3 * SECOND);
    for (int i = 0; i < trial->rooms; i++) {
        add_up_roamer(&testbed->test_clients[i], given[i]);
    }
    testbed_free(testbed);
    free(roamers);
    free(given);
    return result;
}

// Long enough for the server's verdict on a swing to show on the attacker's screen.
enum { VERDICT_FRAMES = TICK_RATE };

typedef struct {
    Swings *result;
    BotScript script; // The foe's; the swordsman uses only its generator.
    int swing_within;
    int frames_since_swing;
    bool has_hit_on_screen, has_hit;
} Fencer;

static Command run_about(TestClient *test_client)
{
    Command command = script_next(&((Fencer *)test_client->context)->script);
    command.buttons = 0;
    return command;
}

static bool can_be_hit(const EntityState *foe)
{
    return foe->state != AVATAR_DOWN && !(foe->flags & FLAG_GRACE);
}

static bool is_struck_on_screen(const Avatar *avatar, const EntityState *foe)
{
    const Weapon *sword = weapon_at(avatar->weapon);
    return avatar->action.state == AVATAR_STRIKE && vec_within(avatar->at, foe->at, sword->reach) &&
           abs(angle_turn(avatar->aim, vec_angle(vec_sub(foe->at, avatar->at)))) <= sword->arc;
}

static void judge_swing(Fencer *fencer, const View *view, const EntityState *foe)
{
    fencer->has_hit_on_screen |= is_struck_on_screen(&view->avatar, foe);
    fencer->has_hit |= !can_be_hit(foe);
    if (++fencer->frames_since_swing == VERDICT_FRAMES) {
        fencer->result->hits_on_screen += fencer->has_hit_on_screen;
        fencer->result->confirmed += fencer->has_hit_on_screen && fencer->has_hit;
    }
}

// Swings from anywhere between close up and out of reach, as people do.
static void fence(TestClient *test_client, const View *view)
{
    Fencer *fencer = test_client->context;
    const EntityState *foe = view_find(view, 1 - view->viewer);
    if (!foe || client_room(test_client->client)->summary.state != ROOM_RUNNING) {
        return;
    }
    assert(view->avatar.weapon == WEAPON_SWORD);
    Vec towards = vec_sub(foe->at, view->avatar.at);
    bool is_near = vec_within(foe->at, view->avatar.at, fencer->swing_within);
    test_client->command.aim = vec_angle(towards);
    test_client->command.move = vec_resize(towards, is_near ? -MOVE_MAX : MOVE_MAX);
    if (fencer->frames_since_swing < VERDICT_FRAMES) {
        test_client->command.buttons = fencer->frames_since_swing < 2 ? BUTTON_ATTACK : 0;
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
    Testbed *testbed =
        testbed_new(&(TestbedOptions){.seed = trial->seed, .is_real = trial->is_real});
    Fencer *fencers = NEW_ARRAY(Fencer, trial->rooms);
    testbed->spy.incoming = trial->forgoes_rewind ? claim_to_see_the_future : NULL;
    for (int i = 0; i < trial->rooms; i++) {
        fencers[i] = (Fencer){.result = &result,
                              .script.rng = {rng_next(&testbed->rng)},
                              .swing_within = TILE,
                              .frames_since_swing = VERDICT_FRAMES};
        TestClient *swordsman = join_room(testbed, trial, i);
        TestClient *foe = join_room(testbed, trial, i);
        swordsman->context = foe->context = &fencers[i];
        swordsman->watch = fence;
        foe->steer = run_about;
    }
    start_rooms(testbed);
    testbed_run(testbed, trial->seconds * SECOND);
    testbed_free(testbed);
    free(fencers);
    return result;
}
