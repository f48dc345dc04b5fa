#include "tests/netcode/invariants.h"

#include "client/net/state.h"
#include "common/game/world/state.h"
#include "common/view/haunter.h"
#include "server/room/announce.h"
#include "server/room/directory.h"
#include "server/room/fairness.h"

static const char *seat_fault(const Room *room, int player)
{
    const char *fault = NULL;
    const Seat *seat = room->seats[player];
    const Session *session = seat->session;
    const SeatRound *part = &seat->round;
    uint64_t bit = player_bit(player);
    bool is_watching = room_is_watching(room, player);
    REQUIRE(seat_name(seat)[0]);
    REQUIRE(!session == !!(room->bots & bit));
    bool haunts = room->has_roles && seat->team == TEAM_HAUNTERS;
    REQUIRE((seat->team != TEAM_NONE) == ((room_mode(room)->has_sides || haunts) && !is_watching));
    REQUIRE(!session || (session->room == room && session->player == player));
    REQUIRE(!session || (session->machine.state == SESSION_DROPPED) == !!(room->away & bit));
    REQUIRE(!session || (session->peer == NO_PEER) == !!(room->away & bit));
    REQUIRE(part->input.applied <= part->input.received && part->input.credit <= CREDIT_MAX);

    const Avatar *avatar = room->round ? world_avatar(room->round->world, player) : NULL;
    REQUIRE(!avatar || !is_watching);
    REQUIRE(avatar || is_watching || !part->is_loaded);
    REQUIRE(!avatar || avatar_is_haunter(avatar) == haunts);
    REQUIRE(!avatar || (haunts && avatar->action.state == AVATAR_PASS) ||
            !level_is_wall(room->round->world->level, tile_of(avatar->at)));
    FOR_EACH_PLAYER (other, session && !is_watching ? room_people_playing(room) : 0) {
        const Seat *mate = room->seats[other];
        REQUIRE(mate->team == seat->team || !player_key_equal(&mate->session->key, &session->key));
    }
    return fault;
}

static const char *world_fault(const Room *room)
{
    const char *fault = NULL;
    const View *whole = &room->round->whole;
    int lit = 0;
    FOR_EACH_ENTITY(entity, whole)
    {
        lit += entity->type == ENTITY_LANTERN && entity->state == LANTERN_LIT;
        REQUIRE(entity->type != ENTITY_PLAYER ||
                (entity->hearts == 0) == (entity->state == AVATAR_DOWN));
        REQUIRE(entity->type != ENTITY_GHOST || !level_is_wall(whole->level, tile_of(entity->at)));
    }
    const int32_t *counted = whole->status.lanterns;
    REQUIRE(lit == counted[TEAM_NONE] + counted[TEAM_SUN] + counted[TEAM_MOON]);
    return fault;
}

static bool holds_own_and_loans(const Run *run, int runner, CharmSet held)
{
    CharmSet own = run->runners[runner].charms;
    return (held & own) == own && charm_set_count(held & ~own) <= run_charms_owed(run, runner);
}

static int count_keys(const Room *room, uint64_t among)
{
    int count = 0;
    FOR_EACH_PLAYER (player, among) {
        bool is_first = true;
        FOR_EACH_PLAYER (earlier, among & (player_bit(player) - 1)) {
            is_first &= !player_key_equal(&room->seats[earlier]->session->key,
                                          &room->seats[player]->session->key);
        }
        count += is_first;
    }
    return count;
}

// A key has one vote at most, however many seats it has.
static const char *vote_fault(const Room *room)
{
    const char *fault = NULL;
    REQUIRE(room_count_votes(room, room_voters(room)) <= count_keys(room, room_voters(room)));
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        uint64_t cast = 0;
        FOR_EACH_PLAYER (player, room_voters(room)) {
            cast |= room->seats[player]->votes[setting] != NO_VOTE ? player_bit(player) : 0;
        }
        REQUIRE(player_count(cast) == count_keys(room, cast));
    }
    return fault;
}

static const char *room_fault(const Room *room)
{
    const char *fault = vote_fault(room);
    REQUIRE(!(room->people & room->bots) && (room->people || !room->bots));
    REQUIRE(room->people || room->is_standing);
    bool is_between = room->machine.state == ROOM_LOBBY || room->machine.state == ROOM_CHOOSING;
    bool is_making = room->pending.maze || room->pending.stage;
    REQUIRE(is_between == (!room->round && !is_making));
    REQUIRE(room->has_roles == (room->round && room_mode(room)->has_haunters));
    REQUIRE(!is_making || room->machine.state == ROOM_LOADING);
    REQUIRE(player_count(room_players(room)) <= room_mode(room)->players_max);
    REQUIRE(!room->round || level_allows_mode(room->round->level, room_mode(room)->name));
    REQUIRE(!room->is_standing || !room->settings.fixed_difficulty ||
            room->difficulty == room->settings.fixed_difficulty - 1);
    REQUIRE((room->owner != NO_PLAYER) == room->is_private);
    REQUIRE(room->owner == NO_PLAYER || (room->people & player_bit(room->owner)));
    FOR_EACH_PLAYER (player, room->people | room->bots) {
        fault = fault ? fault : seat_fault(room, player);
    }
    FOR_EACH_PLAYER (player, room->night.has_run ? room->spectators : 0) {
        REQUIRE(run_runner_of(&room->night.run, player) == NO_RUNNER);
    }
    const World *world = room->round ? room->round->world : NULL;
    // Bots may choose their next charms while a stage that has ended is still shown.
    bool is_in_stage = room->night.has_run && world && room->night.run.phase != RUN_CHOOSING;
    FOR_EACH_PLAYER (player, is_in_stage ? room_players(room) : 0) {
        int runner = run_runner_of(&room->night.run, player);
        REQUIRE(!world_avatar(world, player) ||
                (runner != NO_RUNNER &&
                 holds_own_and_loans(&room->night.run, runner, world_charms(world, player))));
    }
    return fault || !room->round ? fault : world_fault(room);
}

const char *server_fault(const Server *server)
{
    const char *fault = NULL;
    int people = 0;
    int seated = 0;
    int bots = 0;
    FOR_EACH_SESSION (session, server) {
        people += session->is_welcomed;
        seated += session->room != NULL;
        REQUIRE(session->peer == NO_PEER || server->session_of_peer[session->peer] == session);
    }
    FOR_EACH_ROOM (room, server) {
        fault = fault ? fault : room_fault(room);
        seated -= player_count(room->people);
        bots += player_count(room->bots);
    }
    REQUIRE(people == server->people && bots == server->bots && seated == 0);
    REQUIRE(server->refusals[REFUSAL_MALFORMED] == 0);
    return fault;
}

// The server's record of the moment that the client heard of last, if it still has it.
static const View *moment_behind(const TestClient *test_client, const View *heard)
{
    const Session *session = test_client_session(test_client);
    const Client *client = test_client->client;
    if (!session || !session->room || session->stream != client->download.start.stream) {
        return NULL;
    }
    const SnapshotSource *source = session->room->seats[session->player]->round.source;
    bool is_same_round = source && session->room->rounds_made == client->room.round;
    return is_same_round
               ? history_at(source->history, heard->tick / client->download.start.interval)
               : NULL;
}

static bool may_know_of(const View *truth, const View *heard, const EntityState *haunter)
{
    const EntityState *viewer = view_find(truth, heard->viewer);
    return (heard->has_avatar && viewer && entity_is_haunter(viewer)) ||
           haunter_exposure(truth->level, truth, haunter, HAUNTER_MARGIN) != EXPOSURE_NONE;
}

const char *test_client_fault(const TestClient *test_client)
{
    const char *fault = NULL;
    const Client *client = test_client->client;
    REQUIRE(!strstr(client->problem.error.text, "The server sent"));
    const View *heard = client->stream ? stream_latest(client->stream) : NULL;
    const View *truth = heard ? moment_behind(test_client, heard) : NULL;
    if (!truth) {
        return fault;
    }
    REQUIRE(memcmp(&heard->status, &truth->status, sizeof(Status)) == 0);
    REQUIRE(!heard->has_avatar || view_find(heard, heard->viewer));
    FOR_EACH_ENTITY(entity, heard)
    {
        const EntityState *true_entity = view_find(truth, entity->slot);
        REQUIRE(true_entity && memcmp(entity, true_entity, sizeof *entity) == 0);
        REQUIRE(!entity_is_haunter(entity) || may_know_of(truth, heard, entity));
    }
    return fault;
}

const char *settled_test_client_fault(const TestClient *test_client)
{
    const char *fault = NULL;
    const Room *room = test_client_room(test_client);
    const RoomInfo *info = client_state(test_client->client) == CLIENT_IN_ROOM
                               ? client_room(test_client->client)
                               : NULL;
    REQUIRE(!room == !info);
    if (!room || !info) {
        return fault;
    }
    REQUIRE(info->owner == room->owner && info->summary.bots == player_count(room->bots));
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        const Member *told = &client_roster(test_client->client)->members[player];
        Member member = room_member(room, player);
        REQUIRE(strcmp(told->name, member.name) == 0 && told->team == member.team);
        REQUIRE(told->colour == member.colour);
        REQUIRE(told->is_away == member.is_away && told->is_spectator == member.is_spectator);
    }
    return fault;
}
