// The whole system in one process: the real server, and real clients who come and go, lose their
// links and ask for everything, under a host who meddles. Invariants are checked at every tick.
//
//   simulation_test [FIRST_SEED SEEDS MINUTES]
#include "tests/netcode/simulation.h"

#include <stdio.h>

#include "client/net/people.h"
#include "common/base/text.h"
#include "server/room/couch.h"
#include "server/room/directory.h"
#include "server/room/votes.h"
#include "tests/netcode/invariants.h"

typedef struct {
    int first_seed, seeds, minutes;
    // Any change to the rules changes what a seed does. These follow while something has not
    // happened.
    int spare_seeds;
} Plan;

static void count_second(Simulation *simulation, const Room *room)
{
    simulation->seen[SEEN_VOTE] += votes_are_cast(room);
    if (room->machine.state != ROOM_RUNNING || !room_audience(room)) {
        return;
    }
    simulation->mode_seconds[room->settings.mode]++;
    simulation->seen[SEEN_MEMBERS_ONLY] += room->server->settings.is_members_only;
    simulation->seen[SEEN_ROTATION] += room->turn > 0;
    bool has_couch = false;
    FOR_EACH_PLAYER (player, room_people_playing(room)) {
        has_couch |= player_count(couch_playing_with(room, player)) > 1;
    }
    simulation->seen[SEEN_COUCH_ON_A_SIDE] += has_couch && mode_is_contest(room_mode(room));
}

static void check_tick(Testbed *testbed)
{
    Simulation *simulation = testbed->context;
    simulation_check(simulation, server_fault(testbed->server));
    simulation_check(simulation, standing_fault(simulation));
    simulation_check(simulation, fair_play_fault(&simulation->fair_play, testbed->server));
    for (int i = 0; i < testbed->test_client_count; i++) {
        const TestClient *test_client = &testbed->test_clients[i];
        simulation_check(simulation, test_client->client ? test_client_fault(test_client) : NULL);
    }
    FOR_EACH_ROOM (room, testbed->server) {
        simulation->room_states |= 1U << room->machine.state;
        if (testbed->ticks % TICK_RATE == 0) {
            count_second(simulation, room);
        }
    }
}

static void run_a_moment(Simulation *simulation)
{
    Rng *rng = &simulation->rng;
    if (rng_percent(rng, 7)) {
        simulated_host_act(simulation);
    } else {
        visitors_act(simulation);
    }
    simulated_host_take_commands(simulation);
    visitors_update(simulation);
    // Often with no tick between, so that things happen at once.
    testbed_run(simulation->testbed, rng_percent(rng, 30) ? 0 : rng_below(rng, 800) * MILLISECOND);
}

static const char *settled_visitor_fault(const TestClient *test_client)
{
    const char *fault = settled_test_client_fault(test_client);
    const Device *device = ((const Visitor *)test_client->context)->device;
    ClientState state = client_state(test_client->client);
    REQUIRE(state == CLIENT_BROWSING || state == CLIENT_IN_ROOM);
    REQUIRE(client_is_moderator(test_client->client) == (device->role == ROLE_MODERATOR));
    return fault;
}

// The number of the round that they are being shown, or 0.
static int round_shown(const TestClient *test_client)
{
    bool is_shown = test_client->view && client_state(test_client->client) == CLIENT_IN_ROOM;
    const Room *room = is_shown ? test_client_room(test_client) : NULL;
    return room && room->machine.state == ROOM_RUNNING ? room->rounds_made : 0;
}

// However slow a link was, it has its full rate again.
static void check_snapshot_rates(Simulation *simulation)
{
    Testbed *testbed = simulation->testbed;
    int rounds[VISITORS_MAX];
    uint64_t counts[VISITORS_MAX];
    for (int i = 0; i < VISITORS_MAX; i++) {
        rounds[i] = round_shown(&testbed->test_clients[i]);
        counts[i] = rounds[i] ? client_stats(testbed->test_clients[i].client).snapshots : 0;
    }
    testbed_run(testbed, SECOND);
    const char *fault = NULL;
    for (int i = 0; i < VISITORS_MAX; i++) {
        const TestClient *test_client = &testbed->test_clients[i];
        if (rounds[i] && rounds[i] == round_shown(test_client)) {
            int full_rate = TICK_RATE / test_client_room(test_client)->round->params.interval;
            int rate = (int)(client_stats(test_client->client).snapshots - counts[i]);
            REQUIRE(rate >= full_rate * 9 / 10);
        }
    }
    simulation_check(simulation, fault);
}

static void settle_and_leave(Simulation *simulation)
{
    Testbed *testbed = simulation->testbed;
    for (int i = 0; i < testbed->test_client_count; i++) {
        LinkConditions *link = &testbed->test_clients[i].conditions;
        *link = (LinkConditions){.route = link->route};
    }
    testbed_run(testbed, 25 * SECOND);
    check_snapshot_rates(simulation);
    for (int i = 0; i < testbed->test_client_count; i++) {
        const TestClient *test_client = &testbed->test_clients[i];
        // A change may be on its way at any one instant, but not at two.
        if (test_client->client && client_state(test_client->client) != CLIENT_CLOSED &&
            settled_visitor_fault(test_client)) {
            testbed_run(testbed, 100 * MILLISECOND);
            simulation_check(simulation, settled_visitor_fault(test_client));
        }
    }
    visitors_leave(simulation);
    testbed_run(testbed, (PLACE_HELD_SECONDS + 15) * SECOND);
    simulation_check(simulation,
                     server_is_idle(testbed->server) ? NULL : "an empty server goes to sleep");

    FairPlay *fair_play = &simulation->fair_play;
    simulation_check(simulation, fair_play_final_fault(fair_play));
    simulation->seen[SEEN_GAME_STORED] += fair_play->games_stored;
    simulation->seen[SEEN_WOUND_INHERITED] += fair_play->wounds_inherited;
    score_book_clear(&fair_play->book);
    *fair_play = (FairPlay){0};
}

static void run_seed(Simulation *simulation, int seed, int minutes)
{
    print_message("seed %d\n", seed);
    simulation->seed = seed;
    simulation->rng = (Rng){(uint64_t)seed};
    ServerSettings settings = simulated_host_settings(simulation);
    Testbed *testbed =
        testbed_new(&(TestbedOptions){.seed = (uint64_t)seed,
                                      .settings = &settings,
                                      .services = simulated_host_services(simulation)});
    simulation->testbed = testbed;
    testbed->context = simulation;
    testbed->after_tick = check_tick;
    visitors_set_up(simulation);
    while (testbed->ticks < (int64_t)minutes * 60 * TICK_RATE) {
        run_a_moment(simulation);
    }
    settle_and_leave(simulation);
    testbed_free(testbed);
}

static bool has_seen_everything(const Simulation *simulation)
{
    bool has_seen = simulation->room_states == (1 << ROOM_STATE_COUNT) - 1;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        has_seen &= simulation->mode_seconds[mode] > 0;
    }
    for (int i = 0; i < HAPPENING_COUNT; i++) {
        has_seen &= simulation->seen[i] > 0;
    }
    return has_seen;
}

#define HAPPENING_WORDS(id, words) words,

static void report(const Simulation *simulation)
{
    static const char *const WORDS[] = {HAPPENINGS(HAPPENING_WORDS)};
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        print_message("%9lld seconds of %s\n", (long long)simulation->mode_seconds[mode],
                      mode_name(mode));
    }
    for (int i = 0; i < HAPPENING_COUNT; i++) {
        print_message("%9lld %s\n", (long long)simulation->seen[i], WORDS[i]);
    }
    print_message("%9d of the %d states of a room\n", __builtin_popcount(simulation->room_states),
                  ROOM_STATE_COUNT);
}

static void invariants_hold_whatever_happens(void **state)
{
    const Plan *plan = *state;
    Simulation simulation = {0};
    for (int i = 0; i < plan->seeds + (has_seen_everything(&simulation) ? 0 : plan->spare_seeds);
         i++) {
        run_seed(&simulation, plan->first_seed + i, plan->minutes);
    }
    report(&simulation);
    assert_true(has_seen_everything(&simulation));
}

int main(int argc, char **argv)
{
    Plan plan = {.first_seed = 1, .seeds = 3, .minutes = 6, .spare_seeds = argc > 1 ? 0 : 9};
    if (argc > 1 && (argc != 4 || !text_to_int(argv[1], 0, 1 << 30, &plan.first_seed) ||
                     !text_to_int(argv[2], 1, 1 << 20, &plan.seeds) ||
                     !text_to_int(argv[3], 1, 1 << 20, &plan.minutes))) {
        fputs("usage: simulation_test [FIRST_SEED SEEDS MINUTES]\n", stderr);
        return 2;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(invariants_hold_whatever_happens, &plan)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
