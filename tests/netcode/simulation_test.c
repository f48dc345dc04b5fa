// The whole system in one process: the real server, and real clients who come and go, lose their
// links and ask for everything, under a host who meddles. Invariants are checked at every tick.
//
//   simulation_test [FIRST_SEED SEEDS MINUTES]
#include <stdio.h>
#include <stdlib.h>

#include "client/bots/script.h"
#include "client/net/run.h"
#include "common/base/text.h"
#include "server/handlers/community.h"
#include "server/room/votes.h"
#include "tests/netcode/fair_play.h"
#include "tests/netcode/fixture.h"
#include "tests/netcode/invariants.h"
#include "tests/support/test.h"

enum { PEOPLE_MAX = 12 };

typedef struct {
    int first_seed, seeds, minutes;
} Plan;

typedef struct {
    BotScript script;
    Bot *bot;
    Level *level;
    Micros outage_ends_at;
    int usual_loss;
} Visitor;

typedef struct {
    int seed;
    Testbed *testbed;
    Rng rng;
    Visitor people[PEOPLE_MAX];
    FairPlay fair_play;
    // A bit for each that has been seen, so that a run that tests nothing cannot pass.
    uint32_t modes_run, room_states;
    int games_stored, votes_seen, wounds_inherited;
} Simulation;

static void check(const Simulation *simulation, const char *fault)
{
    if (fault) {
        fail_msg("seed %d, tick %lld: broken: %s", simulation->seed,
                 (long long)simulation->testbed->ticks, fault);
    }
}

static void check_tick(Testbed *testbed)
{
    Simulation *simulation = testbed->context;
    check(simulation, server_fault(testbed->server));
    check(simulation, fair_play_fault(&simulation->fair_play, testbed->server));
    for (int i = 0; i < testbed->test_client_count; i++) {
        check(simulation, testbed->test_clients[i].client
                              ? test_client_fault(&testbed->test_clients[i])
                              : NULL);
    }
    for (const Room *room = testbed->server->rooms; room; room = room->next) {
        simulation->votes_seen += votes_are_cast(room);
        simulation->room_states |= 1U << room->machine.state;
        simulation->modes_run |= (unsigned)(room->machine.state == ROOM_RUNNING)
                                 << room->settings.mode;
    }
}

static void forget_level(Visitor *person)
{
    bot_free(person->bot);
    level_release(person->level);
    person->bot = NULL;
    person->level = NULL;
}

static Command play_by_script(TestClient *test_client)
{
    return script_next(&((Visitor *)test_client->context)->script);
}

static Command play_well(TestClient *test_client)
{
    Visitor *person = test_client->context;
    if (person->level != client_level(test_client->client)) {
        forget_level(person);
        person->level = level_retain(client_level(test_client->client));
        person->bot = bot_new(person->level, SKILL_HARD, rng_next(&person->script.rng));
    }
    return bot_decide(person->bot, client_view(test_client->client));
}

static JoinRequest any_join(Rng *rng)
{
    JoinRequest join = {.kind = rng_below(rng, JOIN_KIND_COUNT)};
    join.mode = rng_between(rng, ANY_MODE, MODE_COUNT - 1);
    join.is_spectator = rng_percent(rng, 15);
    join.stage = rng_percent(rng, 50) ? 0 : rng_below(rng, 12);
    join.fill_to = rng_below(rng, 4);
    join.bot_skill = rng_below(rng, SKILL_COUNT);
    join.difficulty = rng_below(rng, DIFFICULTY_COUNT);
    join.plan = (RunPlan){rng_below(rng, RUN_KIND_COUNT), rng_below(rng, DEPTH_MAX + 1), 7, 7};
    join.starts_at_once = rng_percent(rng, 70);
    snprintf(join.room, sizeof join.room, "room %d", rng_below(rng, 3));
    return join;
}

static void arrive(Simulation *simulation)
{
    static const LinkConditions CONDITIONS[] = {
        {5, 0, 0, 0, 0}, {60, 10, 1, 1, 0}, {150, 40, 5, 2, 0}, {300, 60, 20, 5, 0}};
    Rng *rng = &simulation->rng;
    JoinRequest join = any_join(rng);
    LinkConditions conditions = CONDITIONS[rng_below(rng, COUNT_OF(CONDITIONS))];
    // Some share a home.
    simulation->testbed->next_host =
        rng_percent(rng, 30) ? simulation->testbed->test_clients[0].host : 0;
    TestClient *test_client = testbed_join(simulation->testbed, "Ada", conditions, &join);
    Visitor *person = test_client->context =
        &simulation->people[test_client - simulation->testbed->test_clients];
    forget_level(person);
    *person = (Visitor){.script.rng = {rng_next(rng)}, .usual_loss = conditions.loss_percent};
    test_client->steer = rng_percent(rng, 60) ? play_well : play_by_script;
    test_client->frame_time = SECOND / (rng_percent(rng, 20) ? 75 : 30);
}

static void act_as_person(Simulation *simulation, TestClient *test_client)
{
    Rng *rng = &simulation->rng;
    Client *client = test_client->client;
    Visitor *person = test_client->context;
    int roll = rng_below(rng, 100);
    if (client_state(client) == CLIENT_CLOSED || roll < 2) {
        test_client_leave(test_client);
    } else if (client_state(client) == CLIENT_BROWSING) {
        JoinRequest join = any_join(rng);
        client_ask_rooms(client);
        client_join(client, &join);
    } else if (roll < 6) {
        person->outage_ends_at =
            simulation->testbed->now + rng_below(rng, roll < 3 ? 90000 : 15000) * MILLISECOND;
    } else if (roll < 9) {
        client_rename(client, roll < 8 ? "Ada" : "Wick");
        client_card(client, (CardKey){rng_below(rng, MODE_COUNT), rng_below(rng, 12)});
    } else if (roll < 16) {
        client_chat(client, "over here!");
    } else if (roll < 20) {
        client_ask_scores(client, (ScoreKey){.mode = rng_below(rng, MODE_COUNT), .team_size = 1});
        client_send_initials(client, "ADA");
    } else if (roll < 60 && client_room(client) &&
               client_room(client)->summary.state == ROOM_LOBBY) {
        RequestKind kind = setting_request((Setting)rng_below(rng, SETTING_COUNT));
        client_request(client, kind, rng_below(rng, 4));
    } else if (roll < 80 && client_room(client) &&
               client_room(client)->summary.state == ROOM_CHOOSING) {
        client_choose(client, (Choice){rng_below(rng, CHOICE_KIND_COUNT), rng_below(rng, 4)});
        client_choose(client, (Choice){CHOICE_CHARM, 0});
        client_choose(client, (Choice){CHOICE_WAY, rng_below(rng, RUN_WAYS)});
    } else if (roll < 50) {
        client_request(client, rng_percent(rng, 50) ? REQUEST_RESUME : REQUEST_START, 0);
    } else {
        RequestKind kind = (RequestKind)rng_below(rng, REQUEST_COUNT);
        client_request(client, kind, rng_below(rng, 5));
    }
}

static ServerSettings any_settings(Rng *rng)
{
    ServerSettings settings = testbed_settings();
    settings.max_players = rng_between(rng, PEOPLE_MAX - 2, 2 * PEOPLE_MAX);
    settings.snapshot_rate = rng_percent(rng, 20) ? 60 : 30;
    settings.room_count = rng_below(rng, 3);
    for (int i = 0; i < settings.room_count; i++) {
        RoomSettings *room = &settings.rooms[i];
        snprintf(room->name, sizeof room->name, "room %d", i + 2);
        room->mode = rng_below(rng, MODE_COUNT);
        room->size = rng_below(rng, 5);
        room->fill_to = rng_below(rng, 4);
        room->fixed_difficulty = rng_below(rng, DIFFICULTY_COUNT + 1);
    }
    return settings;
}

static void keep_scores(void *context, const ScoreJob *job)
{
    Simulation *simulation = context;
    score_book_serve(&simulation->fair_play.book, simulation->testbed->server, job);
}

static void act_as_host(Simulation *simulation, const TestClient *target)
{
    Rng *rng = &simulation->rng;
    Testbed *testbed = simulation->testbed;
    const Session *session = test_client_session(target);
    int roll = rng_below(rng, 10);
    Error error;
    if (session && roll == 0) {
        Sanction ban = impose(target, SANCTION_BAN, 0);
        server_lift(testbed->server, &ban);
    }
    if (roll < 3) {
        ServerSettings settings = any_settings(rng);
        server_reconfigure(testbed->server, &settings, testbed->catalogue);
        server_say(testbed->server, "Reloaded.");
    } else if (session && roll < 5) {
        impose(target, SANCTION_MUTE, roll == 3 ? 60 : 1);
    } else if (session && roll < 6) {
        kick(testbed->server, session->id);
    } else if (session && session->room) {
        const Level *level =
            catalogue_at(testbed->catalogue, rng_below(rng, catalogue_count(testbed->catalogue)));
        server_change_level(testbed->server, session->room->settings.name, level->info.name,
                            &error);
    }
}

static void run_a_moment(Simulation *simulation)
{
    Rng *rng = &simulation->rng;
    Testbed *testbed = simulation->testbed;
    TestClient *test_client = &testbed->test_clients[rng_below(rng, PEOPLE_MAX)];
    if (!test_client->client) {
        arrive(simulation);
    } else if (rng_percent(rng, 5)) {
        act_as_host(simulation, test_client);
    } else {
        act_as_person(simulation, test_client);
    }
    for (int i = 0; i < testbed->test_client_count; i++) {
        const Visitor *person = &simulation->people[i];
        testbed->test_clients[i].conditions.loss_percent =
            testbed->now < person->outage_ends_at ? 100 : person->usual_loss;
    }
    // Often with no tick between, so that things happen at once.
    testbed_run(testbed, rng_percent(rng, 30) ? 0 : rng_below(rng, 1000) * MILLISECOND);
}

static void settle_and_leave(Simulation *simulation)
{
    Testbed *testbed = simulation->testbed;
    for (int i = 0; i < testbed->test_client_count; i++) {
        testbed->test_clients[i].conditions = (LinkConditions){0};
    }
    testbed_run(testbed, 25 * SECOND);
    for (int i = 0; i < testbed->test_client_count; i++) {
        TestClient *test_client = &testbed->test_clients[i];
        if (test_client->client && client_state(test_client->client) != CLIENT_CLOSED) {
            // A change may be on its way at any one instant, but not at two.
            const char *fault = settled_test_client_fault(test_client);
            testbed_run(testbed, fault ? 100 * MILLISECOND : 0);
            check(simulation, fault ? settled_test_client_fault(test_client) : NULL);
        }
    }
    for (int i = 0; i < testbed->test_client_count; i++) {
        test_client_leave(&testbed->test_clients[i]);
        forget_level(&simulation->people[i]);
    }
    testbed_run(testbed, (PLACE_HELD_SECONDS + 15) * SECOND);
    check(simulation, server_is_idle(testbed->server) ? NULL : "an empty server goes to sleep");

    FairPlay *fair_play = &simulation->fair_play;
    check(simulation, fair_play_final_fault(fair_play));
    simulation->games_stored += fair_play->games_stored;
    simulation->wounds_inherited += fair_play->wounds_inherited;
    score_book_clear(&fair_play->book);
    *fair_play = (FairPlay){0};
}

static void invariants_hold_whatever_happens(void **state)
{
    const Plan *plan = *state;
    Simulation simulation = {0};
    for (int seed = plan->first_seed; seed < plan->first_seed + plan->seeds; seed++) {
        print_message("seed %d\n", seed);
        simulation.seed = seed;
        simulation.rng = (Rng){(uint64_t)seed};
        Services services = {.context = &simulation, .scores = keep_scores};
        Testbed *testbed =
            testbed_new(&(TestbedOptions){.seed = (uint64_t)seed, .services = services});
        simulation.testbed = testbed;
        testbed->context = &simulation;
        testbed->after_tick = check_tick;
        while (testbed->ticks < (int64_t)plan->minutes * 60 * TICK_RATE) {
            run_a_moment(&simulation);
        }
        settle_and_leave(&simulation);
        testbed_free(testbed);
    }
    print_message("%d games stored, %d wounds inherited\n", simulation.games_stored,
                  simulation.wounds_inherited);
    assert_true(simulation.games_stored > 0 && simulation.wounds_inherited > 0);
    assert_true(simulation.votes_seen > 0);
    assert_int_equal(simulation.modes_run, (1 << MODE_COUNT) - 1);
    assert_int_equal(simulation.room_states, (1 << ROOM_STATE_COUNT) - 1);
}

int main(int argc, char **argv)
{
    Plan plan = {.first_seed = 1, .seeds = 3, .minutes = 6};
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
