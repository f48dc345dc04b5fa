#include "common/level/reachable.h"

#include <string.h>

void reachable_init(Reachable *reach, const Level *level)
{
    reach->level = level;
    reach->ground = level_recast(level, tile_to_planner);
    flood_init(&reach->flood, reach->ground);
}

void reachable_free(Reachable *reach)
{
    flood_free(&reach->flood);
    level_release(reach->ground);
}

bool reachable_has(const Reachable *reach, Vec tile)
{
    return flood_steps(&reach->flood, tile) != UNREACHED;
}

// Returns whether any gate was still shut.
static bool open_gates(Level *ground, Vec lever)
{
    bool has_opened = false;
    for (int y = lever.y - LEVER_REACH; y <= lever.y + LEVER_REACH; y++) {
        for (int x = lever.x - LEVER_REACH; x <= lever.x + LEVER_REACH; x++) {
            if (level_tile(ground, (Vec){x, y}) == TILE_GATE) {
                ground->walls[y * ground->width + x] = TILE_FLOOR;
                has_opened = true;
            }
        }
    }
    return has_opened;
}

void reachable_from(Reachable *reach, Vec tile)
{
    const Level *level = reach->level;
    for (bool has_opened = true; has_opened;) {
        flood_begin(&reach->flood, tile);
        flood_spread(&reach->flood, INT32_MAX);
        has_opened = false;
        for (int i = 0; i < level->placement_count; i++) {
            const Placement *lever = &level->placements[i];
            if (strcmp(lever->kind, "lever") == 0 && reachable_has(reach, lever->tile)) {
                has_opened |= open_gates(reach->ground, lever->tile);
            }
        }
    }
}
