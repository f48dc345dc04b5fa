#include "server/room/game.h"

#include "server/room/announce.h"
#include "server/room/bots.h"
#include "server/room/fairness.h"
#include "server/room/results.h"
#include "server/room/roles.h"
#include "server/room/round.h"

// A level that a reload has removed from a rotation gives way to the mode's own order.
static PendingLevel choose_level(Room *room)
{
    Server *server = room->server;
    const RoomSettings *settings = &room->settings;
    Level *level = room->next_level;
    if (level) {
        room->next_level = NULL;
        return (PendingLevel){.level = level};
    }
    if (settings->level_count > 0) {
        level = catalogue_find(server->catalogue,
                               settings->levels[room->stage % settings->level_count]);
    }
    if (level && level_allows_mode(level, room_mode(room)->name)) {
        return (PendingLevel){.level = level_retain(level)};
    }
    return catalogue_order(server->catalogue, room_mode(room)->name, room->stage,
                           rng_next(&server->rng));
}

static int stage_after(const Room *room)
{
    return room->stage < STAGE_MAX ? room->stage + 1 : room->first_stage;
}

static void end_round(Room *room)
{
    round_end(room);
    pending_level_cancel(&room->pending);
    if (room->has_roles) {
        roles_clear(room);
    }
    room_even_sides(room);
    bots_fill(room);
}

bool game_wants_choices(const Room *room)
{
    return room->settings.mode == MODE_NIGHT && !room->night.has_set_out;
}

void game_open_choices(Room *room)
{
    Night *night = &room->night;
    bool goes_on = night->has_run && night->run.phase == RUN_CHOOSING;
    if (!goes_on) {
        ranking_end(room);
    }
    end_round(room);
    room->rounds_made++;
    if (goes_on) {
        room->stage = night->run.stage;
    } else {
        results_forget(room);
        night_begin(room);
    }
}

static void order_stage(Room *room)
{
    NightStage stage = run_stage(&room->night.run);
    room->night.has_set_out = false;
    room->pending = stage_order(&stage);
}

void game_order_level(Room *room)
{
    if (room->night.has_run) {
        order_stage(room);
        return;
    }
    const World *last = room->round ? room->round->world : NULL;
    bool goes_on = last && world_status(last)->outcome == OUTCOME_ALL_LIT && !room->next_level;
    // A reload may have given the room a rotation in mid-game.
    if (!goes_on || room->settings.level_count > 0) {
        ranking_end(room);
    }
    room->carry = goes_on ? world_carry(last) : (Carry){0};
    room->stage = goes_on ? stage_after(room) : room->stage;
    end_round(room);
    room->pending = choose_level(room);
    if (!goes_on) {
        const Level *level = room->pending.level;
        room->game_difficulty = room->difficulty;
        results_forget(room);
        ranking_begin(room, room->settings.level_count == 0 && !(level && level->is_hosts_own));
    }
    room->rounds_made++;
}

void game_load_level(Room *room)
{
    Level *level = pending_level_advance(&room->pending);
    if (!level) {
        return;
    }
    log_write(room->server->log, LOG_INFO, "%s plays %s on %s", room->settings.name,
              room_mode(room)->name, level->info.name);
    // People hear of the new state before the level that belongs to it.
    announce_changes(room);
    round_begin(room, level);
    room->is_info_stale = true;
}

void game_return_to_lobby(Room *room)
{
    if (room->settings.mode == MODE_NIGHT) {
        ranking_end(room);
        night_forget(room);
        end_round(room);
        room->stage = 0;
        return;
    }
    if (!room->round && !room->pending.maze) {
        return;
    }
    ranking_end(room);
    end_round(room);
    // A contest moves on to its next level. Friends may try again where they fell, but a public
    // campaign starts afresh.
    if (mode_is_contest(room_mode(room)) || room->settings.level_count > 0) {
        room->stage = stage_after(room);
    } else if (!room->is_private) {
        room->stage = room->first_stage;
    }
}
