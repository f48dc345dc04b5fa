#include "common/world/ground.h"

#include <limits.h>
#include <stdlib.h>

#include "common/world/state.h"

enum { HIDING_TRIES = 48, HIDING_TILES_AWAY = 12, TILES_WORTH_A_WALL = 4 };

static const Vec SIDES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static Vec floor_tile(const Ground *ground, const Level *level, int index)
{
    return (Vec){ground->floor[index] % level->width, ground->floor[index] / level->width};
}

static void reach(Ground *ground, const Level *level, uint64_t *reached, Vec tile)
{
    int index = tile.y * level->width + tile.x;
    if (!level_is_wall(level, tile) && !bits_has(reached, index)) {
        bits_add(reached, index);
        ground->floor[ground->floor_count++] = (uint16_t)index;
    }
}

void ground_open(Ground *ground, const Level *level)
{
    uint64_t *reached = NEW_ARRAY(uint64_t, BIT_WORDS(level->width * level->height));
    ground->floor = NEW_ARRAY(uint16_t, level->width * level->height);
    ground->spawns = NEW_ARRAY(const Placement *, level_count(level, "spawn"));
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        if (strcmp(placement->kind, "spawn") == 0) {
            ground->spawns[ground->spawn_count++] = placement;
            reach(ground, level, reached, placement->tile);
        }
    }
    for (int i = 0; i < ground->floor_count; i++) {
        for (int side = 0; side < COUNT_OF(SIDES); side++) {
            reach(ground, level, reached, vec_add(floor_tile(ground, level, i), SIDES[side]));
        }
    }
    free(reached);
}

void ground_close(Ground *ground)
{
    free(ground->floor);
    free(ground->spawns);
    free(ground->embers);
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
    const Ground *ground = &world->ground;
    return floor_tile(ground, world->level, rng_below(&world->rng, ground->floor_count));
}

static int walls_beside(const Level *level, Vec tile)
{
    int count = 0;
    for (int side = 0; side < COUNT_OF(SIDES); side++) {
        count += level_is_wall(level, vec_add(tile, SIDES[side]));
    }
    return count;
}

static bool is_bare(const World *world, Vec tile)
{
    return !store_fixtures(&world->store, world->level, tile);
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
        if (merit > best_merit && is_bare(world, tile)) {
            best_merit = merit;
            best = tile_centre(tile);
        }
    }
    return best;
}

void ground_lay_embers(World *world)
{
    Ground *ground = &world->ground;
    ground->embers = NEW(Embers);
    for (int i = 0; i < ground->floor_count; i++) {
        Vec tile = floor_tile(ground, world->level, i);
        embers_set(ground->embers, tile, is_bare(world, tile) && walls_beside(world->level, tile));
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
