// The simulation's players: they come and go, alone or on a couch, crash, lose their links and ask
// for everything.
#include <stdio.h>

#include "client/net/people.h"
#include "client/net/run.h"
#include "common/base/text.h"
#include "server/room/couch.h"
#include "tests/netcode/simulation.h"

// From the range set aside for benchmarks. There are fewer homes than devices, so some share one.
#define FIRST_HOME 0xC6130001U
enum { HOMES = 16 };

void visitors_set_up(Simulation *simulation)
{
    for (int i = 0; i < DEVICES_MAX; i++) {
        Device *device = &simulation->devices[i];
        *device = (Device){.secret = {{(uint8_t)(i + 1)}}, .host = FIRST_HOME + i % HOMES};
        device->key = player_key_at(&device->secret, &simulation->testbed->identity.key);
    }
    simulation->relay_returns_at = 0;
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

static LinkConditions any_link(Rng *rng)
{
    static const LinkConditions LINKS[] = {{.round_trip_ms = 5},
                                           {60, 10, 1, .duplicate_percent = 1},
                                           {150, 40, 5, .duplicate_percent = 2},
                                           {300, 60, 20, .duplicate_percent = 5}};
    LinkConditions link = LINKS[rng_below(rng, COUNT_OF(LINKS))];
    link.kbit_per_second = rng_percent(rng, 25) ? rng_between(rng, 8, 32) : 0;
    link.route =
        rng_percent(rng, 50) ? ROUTE_DATAGRAMS : rng_between(rng, ROUTE_STREAM, ROUTE_RELAYED);
    return link;
}

static Visitor *connect_device(Simulation *simulation, Device *device, int seat,
                               LinkConditions link, const JoinRequest *join)
{
    Rng *rng = &simulation->rng;
    Testbed *testbed = simulation->testbed;
    // Now and then they are away from home.
    testbed->next_host = rng_percent(rng, 90) ? device->host : FIRST_HOME + rng_below(rng, HOMES);
    TestClient *test_client = testbed_connect(
        testbed, (ClientOptions){.name = "Ada", .secret = device->secret, .seat = seat}, link);
    client_join(test_client->client, join);
    Visitor *person = test_client->context =
        &simulation->visitors[test_client - testbed->test_clients];
    forget_level(person);
    *person = (Visitor){device, .script.rng = {rng_next(rng)}, .usual_loss = link.loss_percent};
    test_client->steer = rng_percent(rng, 60) ? play_well : play_by_script;
    test_client->frame_time = SECOND / (rng_percent(rng, 20) ? 75 : 30);

    simulation->seen[SEEN_ARRIVAL]++;
    simulation->seen[SEEN_STREAM] += link.route == ROUTE_STREAM;
    simulation->seen[SEEN_RELAYED] += link.route == ROUTE_RELAYED;
    simulation->seen[SEEN_SLOW_LINK] += link.kbit_per_second > 0;
    simulation->seen[SEEN_BANNED_TRY] += device_is_sanctioned(simulation, device, SANCTION_BAN);
    return person;
}

static TestClient *any_test_client(Simulation *simulation)
{
    return &simulation->testbed->test_clients[rng_below(&simulation->rng, VISITORS_MAX)];
}

static bool is_in_room(const TestClient *test_client)
{
    return test_client->client && client_state(test_client->client) == CLIENT_IN_ROOM;
}

static JoinRequest join_room_of(const TestClient *test_client, JoinKind kind)
{
    JoinRequest join = {.kind = kind, .mode = ANY_MODE};
    TEXT_COPY(join.room, client_room(test_client->client)->summary.name);
    return join;
}

static LinkConditions usual_link(const TestClient *test_client)
{
    LinkConditions link = test_client->conditions;
    link.loss_percent = ((const Visitor *)test_client->context)->usual_loss;
    return link;
}

// A seat that is taken already stands for a second window.
static void arrive(Simulation *simulation)
{
    Rng *rng = &simulation->rng;
    const TestClient *mate = any_test_client(simulation);
    if (is_in_room(mate) && rng_percent(rng, 50)) {
        JoinRequest join = join_room_of(mate, JOIN_COUCH);
        connect_device(simulation, ((Visitor *)mate->context)->device, rng_below(rng, SEATS_MAX),
                       usual_link(mate), &join)
            ->is_joining_couch = true;
        return;
    }
    JoinRequest join = any_join(rng);
    join.companions = rng_percent(rng, 20) ? rng_below(rng, SEATS_MAX) : 0;
    Device *device = &simulation->devices[rng_below(rng, DEVICES_MAX)];
    connect_device(simulation, device, 0, any_link(rng), &join);
}

// No goodbye gets out, and the game that they start again has only their key.
static void crash(Simulation *simulation, TestClient *test_client)
{
    const Session *session = test_client_session(test_client);
    if (!session || !is_in_room(test_client)) {
        return;
    }
    JoinRequest join = join_room_of(test_client, JOIN_NAMED);
    LinkConditions link = usual_link(test_client);
    Device *device = ((Visitor *)test_client->context)->device;
    test_client->conditions.loss_percent = 100;
    test_client_leave(test_client);
    Visitor *person = connect_device(simulation, device, session->seat, link, &join);
    person->former_session = session->id;
    person->returns_at = simulation->testbed->now + rng_below(&simulation->rng, 20) * SECOND;
    simulation->testbed->test_clients[person - simulation->visitors].next_frame_at =
        person->returns_at;
    simulation->seen[SEEN_CRASH]++;
}

static void leave(Simulation *simulation, TestClient *test_client)
{
    const Session *session = test_client_session(test_client);
    simulation->seen[SEEN_SEAT_LEFT] +=
        session && session->room &&
        player_count(couch_members(session->room, session->room->people, session)) > 1;
    test_client_leave(test_client);
}

static void lose_link(Simulation *simulation, const TestClient *test_client)
{
    Rng *rng = &simulation->rng;
    Micros end = simulation->testbed->now +
                 rng_below(rng, rng_percent(rng, 25) ? 90000 : 15000) * MILLISECOND;
    if (test_client->conditions.route == ROUTE_RELAYED && rng_percent(rng, 50)) {
        simulation->relay_returns_at = end;
        simulation->seen[SEEN_RELAY_OUTAGE]++;
    } else {
        ((Visitor *)test_client->context)->outage_ends_at = end;
        simulation->seen[SEEN_OUTAGE]++;
    }
}

// Guests try the moderators' commands too.
static void chat(Simulation *simulation, const TestClient *test_client)
{
    static const char *const VERBS[] = {"ban",  "mute",  "unban",  "unmute",
                                        "kick", "admit", "dismiss"};
    Rng *rng = &simulation->rng;
    const Device *device = ((const Visitor *)test_client->context)->device;
    if (rng_percent(rng, device->role == ROLE_MODERATOR ? 70 : 15)) {
        KeyTag target = player_key_tag(&simulation->devices[rng_below(rng, DEVICES_MAX)].key);
        const char *verb = VERBS[rng_below(rng, COUNT_OF(VERBS))];
        client_ask_people(test_client->client);
        client_chat(test_client->client, short_text("/%s %s", verb, target.text).text);
    } else {
        simulation->seen[SEEN_MUTED_TRY] += device_is_sanctioned(simulation, device, SANCTION_MUTE);
        client_chat(test_client->client, "over here!");
    }
}

// Everyone on the couch has a go at the same setting.
static void vote(Simulation *simulation, const Device *device)
{
    RequestKind kind = setting_request((Setting)rng_below(&simulation->rng, SETTING_COUNT));
    for (int i = 0; i < simulation->testbed->test_client_count; i++) {
        const TestClient *mate = &simulation->testbed->test_clients[i];
        if (is_in_room(mate) && simulation->visitors[i].device == device) {
            client_request(mate->client, kind, rng_below(&simulation->rng, MODE_COUNT));
        }
    }
}

static void make_request(Simulation *simulation, const TestClient *test_client)
{
    Rng *rng = &simulation->rng;
    Client *client = test_client->client;
    int state = client_room(client) ? client_room(client)->summary.state : ROOM_STATE_COUNT;
    int roll = rng_below(rng, 100);
    if (state == ROOM_LOBBY && roll < 50) {
        vote(simulation, ((const Visitor *)test_client->context)->device);
    } else if (state == ROOM_CHOOSING && roll < 75) {
        ChoiceKind kind = rng_below(rng, CHOICE_KIND_COUNT);
        client_choose(client, (Choice){kind, rng_below(rng, 4)});
        client_choose(client, (Choice){CHOICE_CHARM, 0});
        client_choose(client, (Choice){CHOICE_WAY, rng_below(rng, RUN_WAYS)});
    } else if (rng_percent(rng, 35)) {
        client_request(client, rng_percent(rng, 50) ? REQUEST_RESUME : REQUEST_START, 0);
    } else {
        RequestKind kind = (RequestKind)rng_below(rng, REQUEST_COUNT);
        client_request(client, kind, rng_below(rng, 5));
    }
}

static void act(Simulation *simulation, TestClient *test_client)
{
    Rng *rng = &simulation->rng;
    Client *client = test_client->client;
    int roll = rng_below(rng, 100);
    if (client_state(client) == CLIENT_CLOSED || roll < 3) {
        leave(simulation, test_client);
    } else if (client_state(client) == CLIENT_BROWSING) {
        JoinRequest join = any_join(rng);
        client_ask_rooms(client);
        client_join(client, &join);
    } else if (roll < 5) {
        crash(simulation, test_client);
    } else if (roll < 8) {
        lose_link(simulation, test_client);
    } else if (roll < 11) {
        client_rename(client, roll < 10 ? "Ada" : "Wick");
        int mode = rng_below(rng, MODE_COUNT);
        client_card(client, (CardKey){mode, rng_below(rng, 12)});
    } else if (roll < 21) {
        chat(simulation, test_client);
    } else if (roll < 24) {
        client_ask_scores(client, (ScoreKey){.mode = rng_below(rng, MODE_COUNT), .team_size = 1});
        client_send_initials(client, "ADA");
    } else {
        make_request(simulation, test_client);
    }
}

void visitors_act(Simulation *simulation)
{
    TestClient *test_client = any_test_client(simulation);
    if (!test_client->client) {
        arrive(simulation);
    } else if (simulation->testbed->now > ((Visitor *)test_client->context)->returns_at) {
        act(simulation, test_client);
    }
}

static void note_place(Simulation *simulation, Visitor *person, const Session *session)
{
    simulation->seen[SEEN_SEAT_JOINED] += person->is_joining_couch;
    simulation->seen[SEEN_BACK_BY_KEY] += person->former_session == session->id;
    simulation->seen[SEEN_BACK_FROM_RESTART] += person->awaits_restart;
    person->is_joining_couch = person->awaits_restart = false;
    person->former_session = 0;
}

void visitors_update(Simulation *simulation)
{
    Testbed *testbed = simulation->testbed;
    for (int i = 0; i < testbed->test_client_count; i++) {
        TestClient *test_client = &testbed->test_clients[i];
        Visitor *person = &simulation->visitors[i];
        bool is_out = testbed->now < person->outage_ends_at ||
                      (test_client->conditions.route == ROUTE_RELAYED &&
                       testbed->now < simulation->relay_returns_at);
        test_client->conditions.loss_percent = is_out ? 100 : person->usual_loss;
        if (is_in_room(test_client) && test_client_session(test_client)) {
            note_place(simulation, person, test_client_session(test_client));
        } else if (test_client->client) {
            person->awaits_restart = client_problem(test_client->client)->is_restart;
            person->is_joining_couch &= !client_problem(test_client->client)->error.text[0];
        }
    }
}

void visitors_leave(Simulation *simulation)
{
    for (int i = 0; i < simulation->testbed->test_client_count; i++) {
        test_client_leave(&simulation->testbed->test_clients[i]);
        forget_level(&simulation->visitors[i]);
    }
}
