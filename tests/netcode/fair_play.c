#include "tests/netcode/fair_play.h"

#include "common/defs/haunt.h"
#include "common/game/world/state.h"
#include "server/room/directory.h"
#include "tests/netcode/invariants.h"

// Every earned score is stored, in the table of the game that was played.
static const char *ended_game_fault(FairPlay *watch, WatchedRoom *seen)
{
    const char *fault = NULL;
    const ScoreJob *saved = score_book_find(&watch->book, seen->game);
    int32_t earned = seen->players_most > 0 ? seen->score : 0;
    REQUIRE(seen->had_bots || (saved ? saved->row.score : 0) == earned);
    if (saved) {
        watch->games_stored++;
        REQUIRE(saved->row.score <= seen->score && saved->row.initials[0]);
        REQUIRE(saved->row.first_stage == seen->first_stage);
        REQUIRE(saved->key.mode == seen->mode && saved->key.difficulty == seen->difficulty);
        REQUIRE(saved->key.team_size >= seen->players_least);
        REQUIRE(saved->key.team_size <= max_int(seen->players_most, 1));
        REQUIRE(seen->had_bots || !saved->key.has_bots);
    }
    seen->game = 0;
    return fault;
}

static const char *game_fault(FairPlay *watch, WatchedRoom *seen, const Room *room)
{
    const char *fault = NULL;
    const World *world = room->round ? room->round->world : NULL;
    // The tick of a game's end also brings its last points.
    if (world && seen->round == room->rounds_made) {
        int players = player_count(room_players(room) & ~room->away);
        // A stage may open with points, such as for a lantern that starts lit. Play earns them.
        int32_t paid = room->night.run.phase == RUN_CHOOSING ? room->night.run.score : 0;
        seen->score =
            world->tick > 0 ? max_int(world->status.scores[TEAM_NONE], paid) : seen->score;
        seen->players_least = min_int(seen->players_least, players);
        seen->players_most = max_int(seen->players_most, players);
        seen->had_bots |= room->bots != 0;
    }
    if (seen->game && seen->game != room->ranking.game) {
        fault = ended_game_fault(watch, seen);
    }
    if (!seen->game) {
        *seen = (WatchedRoom){seen->number,
                              true,
                              seen->round,
                              seen->wounds,
                              room->ranking.game,
                              .mode = room->settings.mode,
                              .difficulty = room->game_difficulty,
                              .first_stage = room->stage,
                              .players_least = ROOM_PLAYERS_MAX};
    }
    REQUIRE(!world ||
            (world->setup.mode == seen->mode && world->setup.difficulty == seen->difficulty));
    bool is_ranked = room_mode(room)->has_high_scores && room->machine.state == ROOM_RUNNING;
    bool is_seeded = room->night.run.plan.kind == RUN_SEEDED;
    REQUIRE(is_seeded ? !seen->game : !is_ranked || seen->game);
    return fault;
}

static bool has_healing(const Mode *mode, const Event *events, int count)
{
    for (int i = 0; i < count; i++) {
        if (events[i].type == EVENT_REVIVED || events[i].type == EVENT_RESPAWN ||
            events[i].type == EVENT_CHEST_OPENED || events[i].type == EVENT_CHARM ||
            (events[i].type == EVENT_LANTERN_LIT && mode->has_haunters)) {
            return true;
        }
    }
    return false;
}

// Hearts beyond the usual are bought, and heal nothing.
static int wounds_at(int hearts)
{
    return max_int(HEARTS_FULL - hearts, 0);
}

// Nobody gains by rejoining: only the game's own cures lessen a room's wounds. And nobody plays for
// long in a world that does not allow for them.
static const char *world_fault(FairPlay *watch, WatchedRoom *seen, const Room *room)
{
    const char *fault = NULL;
    const World *world = room->round->world;
    int wounds = 0;
    int settled = 0;
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        const Vacancy *vacancy = &world->vacancies[player];
        // A haunter re-forms with no event, which would tell where.
        bool was_haunters = world->mode->has_haunters && vacancy->team == TEAM_HAUNTERS;
        wounds += vacancy->is_open && !was_haunters ? wounds_at(vacancy->hearts) : 0;
        if (world_avatar(world, player)) {
            int age = world->tick - room->seats[player]->entered_at;
            wounds +=
                player_is_haunter(world, player) ? 0 : wounds_at(world->players[player].hearts);
            settled += age > 10 * TICK_RATE;
            watch->wounds_inherited += age == 1 && world->players[player].hearts < HEARTS_FULL;
        }
    }
    const View *whole = &room->round->whole;
    bool may_heal = seen->round != room->rounds_made || room->settings.mode == MODE_TRAINING ||
                    has_healing(world->mode, world->events, world->event_count) ||
                    has_healing(world->mode, whole->events, whole->event_count);
    REQUIRE(may_heal || wounds >= seen->wounds);
    REQUIRE(world->status.outcome != OUTCOME_NONE || settled <= world->setup.team_size);
    // Before the first tick nobody has been hurt, though a charm may have cost them a heart.
    seen->wounds = world->tick > 0 ? wounds : 0;
    seen->round = room->rounds_made;
    return fault;
}

static WatchedRoom *find_room(FairPlay *watch, int number)
{
    for (int i = 0; i < WATCHED_ROOMS_MAX; i++) {
        if (watch->rooms[i].number == number) {
            return &watch->rooms[i];
        }
    }
    return NULL;
}

const char *fair_play_fault(FairPlay *watch, const Server *server)
{
    const char *fault = NULL;
    FOR_EACH_ROOM (room, server) {
        WatchedRoom *seen = find_room(watch, room->number);
        seen = seen ? seen : find_room(watch, 0);
        seen->number = room->number;
        seen->is_seen = true;
        fault = fault ? fault : game_fault(watch, seen, room);
        fault = fault || !room->round ? fault : world_fault(watch, seen, room);
    }
    for (WatchedRoom *seen = watch->rooms; seen < watch->rooms + WATCHED_ROOMS_MAX; seen++) {
        if (seen->number && !seen->is_seen) {
            fault = fault || !seen->game ? fault : ended_game_fault(watch, seen);
            *seen = (WatchedRoom){0};
        }
        seen->is_seen = false;
    }
    REQUIRE(server->bots <= max_int(server->settings.max_players, ROOM_PLAYERS_MAX));
    return fault;
}

// And is stored only once.
const char *fair_play_final_fault(const FairPlay *watch)
{
    const char *fault = NULL;
    REQUIRE(watch->book.count == watch->games_stored);
    return fault;
}
