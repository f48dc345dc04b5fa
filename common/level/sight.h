// What light reaches, and how much of a level one view covers.
#pragma once

#include "common/level/level.h"

enum {
    // The same for every window, so a bigger screen gives no advantage.
    VIEW_WIDTH = 32 * TILE,
    VIEW_HEIGHT = 18 * TILE,
    LAMP_RADIUS = 6 * TILE, // Well fed, and alone.
    LAMP_RADIUS_MAX = 9 * TILE,
    SHUTTERED_RADIUS = TILE,
    WISP_RADIUS = 5 * TILE / 2,
    FLASH_RADIUS = 4 * TILE, // Within which ghosts are dazzled.
    BURST_RADIUS = 5 * TILE, // Within which a respawn scatters them.
    LANTERN_RADIUS = 5 * TILE,
};

// True when no tile on the straight line between two points has any of `blocks`.
bool line_is_clear(const Level *level, Vec from, Vec to, int blocks);

static inline bool sight_is_clear(const Level *level, Vec from, Vec to)
{
    return line_is_clear(level, from, to, BLOCKS_SIGHT);
}

// The middle of the view of someone at `at`: on them, but never showing beyond the level's edge.
Vec sight_view_centre(const Level *level, Vec at);

// Whether a wall is near enough upwind to keep a gust, blowing towards a Facing, off a lamp.
bool sight_is_sheltered(const Level *level, Vec at, int facing);
