#include "common/game/world/ground.h"

#include <limits.h>
#include <stdlib.h>

#include "common/game/world/state.h"

enum { HIDING_TRIES = 48, HIDING_TILES_AWAY = 12, TILES_WORTH_A_WALL = 4 };

void ground_measure_floor(Ground *ground)
{
    flood_begin(&ground->floor, ground->spawns[0]->tile);
    flood_spread(&ground->floor, INT32_MAX);
}

const Level *ground_open(Ground *ground, const Level *level)
{
    ground->changed = level->can_change ? NEW(TileMask) : NULL;
    level = level_overlay(level, ground->changed, &ground->overlaid);
    if (memchr(level->walls, TILE_WATER, (size_t)level->width * level->height)) {
        ground->dry = level_recast(level, tile_to_ghost);
    }
    ground->to_ghosts = ground->dry ? ground->dry : level;
    ground->spawns = NEW_ARRAY(const Placement *, level_count(level, "spawn"));
    for (int i = 0; i < level->placement_count; i++) {
        if (strcmp(level->placements[i].kind, "spawn") == 0) {
            ground->spawns[ground->spawn_count++] = &level->placements[i];
        }
    }
    // The builder has seen to it that the spawns are all connected.
    ground->opened = level->can_change ? level_recast(level, tile_opened) : NULL;
    flood_init(&ground->floor, ground->opened ? ground->opened : level);
    ground_measure_floor(ground);
    flood_forget_steps(&ground->floor);
    return level;
}

void ground_close(Ground *ground)
{
    flood_free(&ground->floor);
    level_release(ground->dry);
    level_release(ground->opened);
    free(ground->spawns);
    free(ground->embers);
    free(ground->explored);
    free(ground->changed);
}

bool ground_change_tile(World *world, Vec tile)
{
    TileTypeId type = level_tile(world->level, tile);
    if (TILE_TYPES[type].becomes == type) {
        return false;
    }
    mask_set(world->ground.changed, tile, true);
    return true;
}

Vec ground_next_spawn(World *world, Team team)
{
    const Ground *ground = &world->ground;
    const Team choices[] = {team, TEAM_NONE};
    int first = world->spawnings[team];
    for (int choice = 0; choice < COUNT_OF(choices); choice++) {
        for (int i = 0; i < ground->spawn_count; i++) {
            int index = (first + i) % ground->spawn_count;
            if (ground->spawns[index]->team == choices[choice]) {
                world->spawnings[team] = index + 1;
                return tile_centre(ground->spawns[index]->tile);
            }
        }
    }
    return tile_centre(ground->spawns[ground->spawn_count - 1]->tile);
}

Vec ground_any_tile(World *world)
{
    const Flood *floor = &world->ground.floor;
    Vec tile;
    do {
        tile = flood_tile(floor, rng_below(&world->rng, floor->tail));
    } while (level_is_wall(world->level, tile));
    return tile;
}

static int walls_beside(const Level *level, Vec tile)
{
    int count = 0;
    for (int side = 0; side < COUNT_OF(NEIGHBOUR_STEPS); side++) {
        count += level_is_wall(level, vec_add(tile, NEIGHBOUR_STEPS[side]));
    }
    return count;
}

Vec ground_hiding_place(World *world, Vec from)
{
    Vec best = from;
    int best_merit = INT_MIN;
    for (int i = 0; i < HIDING_TRIES; i++) {
        Vec tile = ground_any_tile(world);
        int tiles_away = vec_length(vec_sub(tile, tile_of(from)));
        int merit = walls_beside(world->level, tile) * TILES_WORTH_A_WALL -
                    abs(tiles_away - HIDING_TILES_AWAY);
        if (merit > best_merit && object_pool_is_bare(&world->pool, tile)) {
            best_merit = merit;
            best = tile_centre(tile);
        }
    }
    return best;
}

void ground_lay_embers(World *world)
{
    Ground *ground = &world->ground;
    ground->embers = level_mask_new(world->level);
    for (int i = 0; i < ground->floor.tail; i++) {
        Vec tile = flood_tile(&ground->floor, i);
        embers_set(ground->embers, tile,
                   object_pool_is_bare(&world->pool, tile) && walls_beside(world->level, tile) &&
                       level_tile(world->level, tile) != TILE_WATER);
    }
    for (int i = 0; i < ground->spawn_count; i++) {
        embers_set(ground->embers, ground->spawns[i]->tile, false);
    }
}

bool ground_take_ember(World *world, Vec tile)
{
    Embers *embers = world->ground.embers;
    if (!embers || !embers_has(embers, tile)) {
        return false;
    }
    embers_set(embers, tile, false);
    return true;
}
