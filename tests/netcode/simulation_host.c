// The simulation's host, who reloads, restarts, bans, mutes and appoints, and does what moderators
// type. It calls the game server as server/admin does, with no database.
#include <stdio.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/game/world/state.h"
#include "server/handlers/community.h"
#include "server/handlers/restart.h"
#include "tests/netcode/invariants.h"
#include "tests/netcode/simulation.h"

static Device *device_of(Simulation *simulation, const PlayerKey *key)
{
    Device *device = simulation->devices;
    while (!player_key_equal(&device->key, key)) {
        assert_true(++device < simulation->devices + DEVICES_MAX);
    }
    return device;
}

bool device_is_sanctioned(const Simulation *simulation, const Device *device, SanctionKind kind)
{
    return 1 + simulation->testbed->now / SECOND < device->sanctioned_until[kind];
}

const char *standing_fault(Simulation *simulation)
{
    const char *fault = NULL;
    const Server *server = simulation->testbed->server;
    int sessions = 0;
    FOR_EACH_SESSION (session, server) {
        sessions += session->person != NULL;
        if (session->is_welcomed) {
            const Device *device = device_of(simulation, &session->key);
            REQUIRE(!device_is_sanctioned(simulation, device, SANCTION_BAN));
            REQUIRE(!server->settings.is_members_only || device->role != ROLE_GUEST);
            REQUIRE(session->person && session->person->role == device->role);
            REQUIRE(session->peer == NO_PEER || session->told_role == device->role);
        }
    }
    for (int i = 0; i < server->persons.count; i++) {
        sessions -= server->persons.by_key[i]->sessions;
    }
    REQUIRE(sessions == 0);
    return fault;
}

// --- Services

static void keep_scores(void *context, const ScoreJob *job)
{
    Simulation *simulation = context;
    score_book_serve(&simulation->fair_play.book, simulation->testbed->server, job);
}

static void hear_chat(void *context, const ChatRecord *record)
{
    Simulation *simulation = context;
    const char *fault = NULL;
    REQUIRE(!device_is_sanctioned(simulation, device_of(simulation, &record->key), SANCTION_MUTE));
    REQUIRE(record->text[0] != '/');
    simulation_check(simulation, fault);
    simulation->seen[SEEN_LINE]++;
}

Services simulated_host_services(Simulation *simulation)
{
    return (Services){.context = simulation, .scores = keep_scores, .log_chat = hear_chat};
}

// --- Acts on a person

static void impose_on(Simulation *simulation, const Person *person, SanctionKind kind)
{
    Server *server = simulation->testbed->server;
    int64_t now = server_date(server);
    Sanction sanction = {kind, person->key, .range = address_range_of(person->address),
                         .since = now, .expires = now + rng_between(&simulation->rng, 1, 180)};
    device_of(simulation, &person->key)->sanctioned_until[kind] = sanction.expires;
    server_spare_bystanders(server, &sanction);
    server_impose(server, &sanction);
    simulation->seen[kind == SANCTION_BAN ? SEEN_BAN : SEEN_MUTE]++;
}

static void lift_from(Simulation *simulation, const Person *person, SanctionKind kind)
{
    device_of(simulation, &person->key)->sanctioned_until[kind] = 0;
    server_lift(simulation->testbed->server, &(Sanction){.kind = kind, .key = person->key});
}

static void appoint(Simulation *simulation, Person person, Role role)
{
    device_of(simulation, &person.key)->role = person.role = role;
    server_appoint(simulation->testbed->server, &person);
    simulation->seen[SEEN_APPOINTMENT]++;
}

static void carry_out(Simulation *simulation, const char *verb, const char *wanted)
{
    Server *server = simulation->testbed->server;
    PersonReport target;
    if (!server_find_person(server, wanted, false, &target, &(Error){0})) {
        return;
    }
    for (SanctionKind kind = 0; kind < SANCTION_KIND_COUNT; kind++) {
        if (strcmp(verb, sanction_kind_name(kind)) == 0) {
            impose_on(simulation, &target.person, kind);
        } else if (strcmp(verb, short_text("un%s", sanction_kind_name(kind)).text) == 0) {
            lift_from(simulation, &target.person, kind);
        }
    }
    static const char *const APPOINTMENTS[ROLE_COUNT] = {"dismiss", "admit", "promote"};
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (strcmp(verb, APPOINTMENTS[role]) == 0) {
            appoint(simulation, target.person, role);
        }
    }
    if (strcmp(verb, "kick") == 0) {
        server_kick_person(server, &target, "Goodbye.");
    }
}

void simulated_host_take_commands(Simulation *simulation)
{
    Server *server = simulation->testbed->server;
    for (SlashCommand command; server_take_command(server, &command);) {
        const char *fault = NULL;
        REQUIRE(device_of(simulation, &command.key)->role == ROLE_MODERATOR);
        simulation_check(simulation, fault);
        char *space = strchr(command.line, ' ');
        *space = '\0';
        carry_out(simulation, command.line, space + 1);
        server_answer_command(server, &command, "Done.");
        simulation->seen[SEEN_COMMAND]++;
    }
}

// --- Acts on the server

static RoomSettings any_standing_room(Rng *rng, int number)
{
    RoomSettings room = {.mode = rng_below(rng, MODE_COUNT)};
    snprintf(room.name, sizeof room.name, "room %d", number);
    room.size = rng_below(rng, 5);
    room.fill_to = rng_below(rng, 4);
    room.fixed_difficulty = rng_below(rng, DIFFICULTY_COUNT + 1);
    room.modes.count = rng_percent(rng, 70) ? 3 : 0;
    for (int i = 0; i < room.modes.count; i++) {
        do {
            room.modes.items[i] = rng_below(rng, MODE_COUNT);
        } while (room.modes.items[i] == MODE_TRAINING);
        room.mode = room.modes.items[0];
        room.size = room.size == 1 ? 0 : room.size;
    }
    return room;
}

static void choose_standing_rooms(Rng *rng, ServerSettings *settings, int count)
{
    settings->room_count = count;
    for (int i = 0; i < count; i++) {
        settings->rooms[i] = any_standing_room(rng, i + 1);
    }
}

ServerSettings simulated_host_settings(Simulation *simulation)
{
    ServerSettings settings = testbed_settings();
    settings.logs_chat = true;
    choose_standing_rooms(&simulation->rng, &settings, 2);
    return settings;
}

// Most leave the standing rooms alone, so that rotations get on.
static void reload(Simulation *simulation)
{
    Rng *rng = &simulation->rng;
    Testbed *testbed = simulation->testbed;
    ServerSettings settings = testbed->server->settings;
    settings.max_players = rng_between(rng, VISITORS_MAX - 2, 2 * VISITORS_MAX);
    settings.snapshot_rate = rng_percent(rng, 20) ? 60 : 30;
    settings.is_members_only = rng_percent(rng, 15);
    if (rng_percent(rng, 25)) {
        choose_standing_rooms(rng, &settings, rng_below(rng, 4));
    }
    settings.has_only_standing_rooms = settings.room_count > 0 && rng_percent(rng, 20);
    server_reconfigure(testbed->server, &settings, testbed->catalogue);
    server_say(testbed->server, "Reloaded.");
    simulation->seen[SEEN_RELOAD]++;
}

typedef struct {
    Token token;
    char room[NAME_SIZE];
    int mode;
} Place;

static bool is_held(const Server *server, const Place *place)
{
    FOR_EACH_SESSION (session, server) {
        if (memcmp(&session->token, &place->token, sizeof(Token)) == 0) {
            const Room *room = session->room;
            return strcmp(room->settings.name, place->room) == 0 &&
                   (room->is_standing || room->settings.mode == place->mode);
        }
    }
    return false;
}

// Every place that the settings still allow is held by the next server.
static void restart(Simulation *simulation)
{
    Testbed *testbed = simulation->testbed;
    const Server *old = testbed->server;
    Place *places = NEW_ARRAY(Place, old->people + 1);
    int count = 0;
    FOR_EACH_SESSION (session, old) {
        const Room *room = session->room;
        if (room && old->people <= old->settings.max_players &&
            (room->is_standing || !old->settings.has_only_standing_rooms)) {
            places[count] = (Place){session->token, .mode = room->settings.mode};
            TEXT_COPY(places[count].room, room->settings.name);
            count++;
        }
    }
    testbed_restart_server(testbed, rng_between(&simulation->rng, 100, 8000) * MILLISECOND);
    const char *fault = NULL;
    for (int i = 0; i < count; i++) {
        REQUIRE(is_held(testbed->server, &places[i]));
    }
    free(places);
    simulation_check(simulation, fault);
    // Their games have ended, and the next server gives out the same numbers.
    memset(simulation->fair_play.rooms, 0, sizeof simulation->fair_play.rooms);
    simulation->seen[SEEN_RESTART]++;
}

static void change_level(Simulation *simulation, const Room *room)
{
    const Testbed *testbed = simulation->testbed;
    int index = rng_below(&simulation->rng, catalogue_count(testbed->catalogue));
    server_change_level(testbed->server, room->settings.name,
                        catalogue_at(testbed->catalogue, index)->info.name, &(Error){0});
}

// Few games would otherwise reach their end, and what follows it.
static void run_clock_down(Simulation *simulation, const Room *room)
{
    World *world = room->round ? room->round->world : NULL;
    if (world && world->clock_ticks > 0) {
        world->clock_ticks = min_int(world->clock_ticks, rng_between(&simulation->rng, 1, 120));
    }
}

void simulated_host_act(Simulation *simulation)
{
    static const char *const VERBS[] = {"ban",     "ban",     "mute",    "mute",
                                        "mute",    "unban",   "kick",    "admit",
                                        "promote", "promote", "promote", "dismiss"};
    Rng *rng = &simulation->rng;
    Testbed *testbed = simulation->testbed;
    const TestClient *target = &testbed->test_clients[rng_below(rng, VISITORS_MAX)];
    const Room *room = target->client ? test_client_room(target) : NULL;
    int roll = rng_below(rng, 100);
    if (roll < 2) {
        restart(simulation);
    } else if (roll < 3) {
        server_plan_restart(testbed->server, testbed->now + 15 * SECOND, "New levels!");
    } else if (roll < 20) {
        reload(simulation);
    } else if (roll < 45 && room) {
        run_clock_down(simulation, room);
    } else if (roll < 58 && room) {
        change_level(simulation, room);
    } else if (target->client) {
        carry_out(simulation, VERBS[rng_below(rng, COUNT_OF(VERBS))],
                  player_key_tag(&((const Visitor *)target->context)->device->key).text);
    }
    if (testbed->server->restart_at && server_may_stop(testbed->server)) {
        restart(simulation);
    }
}
