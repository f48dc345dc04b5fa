// Light the way east, station by station, ahead of a wall of fog that takes hearts.
#include "common/game/goals/rules.h"
#include "common/game/world/lamp.h"

enum {
    HEAD_START_TICKS = 6 * TICK_RATE,
    FOG_SPEED = 5,
    FOG_HURRY = 16,        // While it is further behind the team
    FOG_LAG = 15 * TILE,   // than this, so that it is never out of mind.
    FOG_MERCY = 12 * TILE, // It falls back so far behind one who respawns.
    CHOKE_TICKS = 4 * TICK_RATE,
    FOG_BURN = 600,
};

static void observe(World *world, GoalState *state, const Event *event)
{
    (void)world;
    if (event->type == EVENT_RESPAWN) {
        state->fog = clamp_int(event->at.x - FOG_MERCY, 0, state->fog);
    }
}

// The spawns are soon deep in the fog, so a newcomer starts at the last station.
static void bring_newcomers(World *world, GoalState *state)
{
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        bool is_new = state->seen_at[player->slot] < world->tick - 1;
        if (is_new && world->status.goal_done > 0 && player->at.x < state->fog &&
            player_is_active(world, player->slot)) {
            world->players[player->slot].avatar.at = state->place;
            world_place(world, player, state->place);
        }
        state->seen_at[player->slot] = world->tick;
    }
}

static void roll_on(World *world, GoalState *state)
{
    const Object *station = world_find(world, state->station);
    int hindmost = station ? station->at.x : 0;
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (!player_is_active(world, player->slot)) {
            continue;
        }
        hindmost = min_int(hindmost, player->at.x);
        int32_t *ticks = &state->fog_ticks[player->slot];
        *ticks = player->at.x < state->fog ? *ticks + 1 : 0;
        lamp_burn(world, player->slot, *ticks > 0 ? FOG_BURN : 0);
        if (*ticks >= CHOKE_TICKS && player_hurt(world, player, NULL, 0)) {
            *ticks = 0;
        }
    }
    if (world->tick > HEAD_START_TICKS) {
        state->fog += hindmost - state->fog > FOG_LAG ? FOG_HURRY : FOG_SPEED;
    }
    state->fog = min_int(state->fog, world->level->width * TILE - 1);
    world->status.fog = state->fog / FOG_STEP;
}

static bool step(World *world, GoalState *state)
{
    bring_newcomers(world, state);
    roll_on(world, state);
    return stations_reached(world, state) && stations_advance(world, state);
}

const GoalRules ESCAPE_GOAL_RULES = {step, stations_begin, observe};
