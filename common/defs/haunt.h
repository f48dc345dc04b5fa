// The numbers of Haunt that its rules, its bots, the room and the screen share.
#pragma once

#include "common/base/limits.h"
#include "common/base/vec.h"
#include "common/defs/team.h"

// The lamplighters are TEAM_NONE, as in co-op.
#define TEAM_HAUNTERS TEAM_MOON

enum {
    HAUNT_PLAYERS_MAX = 10,
    LAMPLIGHTERS_A_HAUNTER = 4,

    TEND_RADIUS = 3 * TILE / 2, // Within which a lantern is kindled or snuffed.
    // A lamplighter is warned of a haunter within these, walls or no walls.
    HAUNTER_NEAR = 8 * TILE,
    HAUNTER_CLOSE = 9 * TILE / 2,
    // A client is told of a haunter this far beyond the edge of the light.
    HAUNTER_MARGIN = TILE / 2,
    WAIT_STEPS = 8, // In which a haunter's entity shows its two waits.
};

// How many of so many players haunt.
static inline int haunters_among(int players)
{
    return (players + LAMPLIGHTERS_A_HAUNTER - 1) / (LAMPLIGHTERS_A_HAUNTER + 1);
}
