#include "common/game/world/exploration.h"

#include "common/game/world/lamp.h"
#include "common/game/world/state.h"

// Everyone's finds are noted on one tick, so that a row of the map is sent once for them all.
enum { SURVEY_TICKS = 8 };

// A wall is never lit through, so it is found from the floor beside it.
static void uncover_tile(TileMask *explored, const Level *level, Vec tile)
{
    mask_set(explored, tile, true);
    for (int i = 0; i < 9; i++) {
        Vec beside = vec_add(tile, (Vec){i % 3 - 1, i / 3 - 1});
        if (level_contains(level, beside) && level_blocks(level, beside, BLOCKS_SIGHT)) {
            mask_set(explored, beside, true);
        }
    }
}

static void uncover(World *world, Vec from, int radius)
{
    TileMask *explored = world->ground.explored;
    const Level *level = world->level;
    Vec low = tile_of(vec_sub(from, (Vec){radius, radius}));
    Vec high = tile_of(vec_add(from, (Vec){radius, radius}));
    low = (Vec){max_int(low.x, 0), max_int(low.y, 0)};
    high = (Vec){min_int(high.x, level->width - 1), min_int(high.y, level->height - 1)};
    for (Vec tile = low; tile.y <= high.y; tile.y++) {
        for (tile.x = low.x; tile.x <= high.x; tile.x++) {
            if (!mask_has(explored, tile) && vec_within(from, tile_centre(tile), radius) &&
                !level_blocks(level, tile, BLOCKS_SIGHT) &&
                sight_is_clear(level, from, tile_centre(tile))) {
                uncover_tile(explored, level, tile);
            }
        }
    }
}

void exploration_update(World *world)
{
    if (!world->ground.explored || world->tick % SURVEY_TICKS != 0) {
        return;
    }
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        exploration_look_round(world, player);
    }
}

void exploration_look_round(World *world, const Object *player)
{
    if (world->ground.explored) {
        uncover(world, player->at, world_lamp_radius(world, player));
    }
}

void exploration_observe(World *world, const Event *event)
{
    if (world->ground.explored && event->type == EVENT_LANTERN_LIT) {
        uncover(world, event->at, LANTERN_RADIUS);
    }
}
