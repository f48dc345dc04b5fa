#include "server/room/game.h"

#include "server/room/announce.h"
#include "server/room/round.h"
#include "server/session/handlers.h"

// A level that a reload has removed from a rotation gives way to the mode's own order.
static Level *choose_level(Room *room)
{
    Server *server = room->server;
    const RoomSettings *settings = &room->settings;
    Level *level = room->next_level;
    if (level) {
        room->next_level = NULL;
        return level;
    }
    if (settings->level_count > 0) {
        level = catalogue_find(server->catalogue,
                               settings->levels[room->stage % settings->level_count]);
    }
    if (level && level_allows_mode(level, room_mode(room)->name)) {
        return level_retain(level);
    }
    return catalogue_pick(server->catalogue, room_mode(room)->name, room->stage,
                          rng_next(&server->rng));
}

static int stage_after(const Room *room)
{
    return room->stage < STAGE_MAX ? room->stage + 1 : room->first_stage;
}

void game_load_level(Room *room)
{
    const World *last = room->round ? room->round->world : NULL;
    if (last && world_status(last)->outcome == OUTCOME_ALL_LIT && !room->next_level) {
        room->game.carry = world_carry(last);
        room->stage = stage_after(room);
    } else {
        room->game = (Game){0};
    }
    Level *level = choose_level(room);
    room->game.had_own_levels |= level->is_hosts_own;
    log_write(room->server->log, LOG_INFO, "%s plays %s on %s", room->settings.name,
              room_mode(room)->name, level->info.name);
    // People hear of the new state before the level that belongs to it.
    round_end(room);
    room->rounds_made++;
    announce_changes(room);
    round_begin(room, level);
    room->is_info_stale = true;
}

// The team has one score, so one of them names it: whoever did most.
static Session *best_person(const Room *room)
{
    int best = NO_PLAYER;
    uint64_t players = room_people_playing(room);
    FOR_EACH_PLAYER (player, players & ~room->away ? players & ~room->away : players) {
        const Member *members = room->roster.members;
        best = best == NO_PLAYER || members[player].score > members[best].score ? player : best;
    }
    return best == NO_PLAYER ? NULL : room->seats[best]->session;
}

void game_finish(Room *room)
{
    const Game *game = &room->game;
    int32_t score = world_status(room->round->world)->scores[TEAM_NONE];
    Session *session = best_person(room);
    if (session && score > 0 && room_mode(room)->has_high_scores && !game->had_own_levels) {
        ScoreJob job = {.key = {room->settings.mode, room_mode(room)->score_rules,
                                max_int(game->team_size, 1), game->had_bots},
                        .game = rng_next(&room->server->rng) | 1,
                        .row = {.score = score, .stage = room->stage}};
        session_initials(session, job.row.initials);
        scores_save(room->server, &job, session);
    }
}

void game_return_to_lobby(Room *room)
{
    if (!room->round) {
        return;
    }
    round_end(room);
    // A contest moves on to its next level. Friends may try again where they fell, but a public
    // campaign starts afresh.
    if (room_mode(room)->has_sides || room->settings.level_count > 0) {
        room->stage = stage_after(room);
    } else if (!room->is_private) {
        room->stage = room->first_stage;
    }
}
