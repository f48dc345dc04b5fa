// Where a bot is going: it surveys the maze from where it stands, takes the cheapest errand, and
// follows the route there.
#pragma once

#include "common/bots/goal.h"

// The most tiles that one bot searches in one tick. A longer survey spans several.
enum { BOT_TILES_A_TICK = 512 };

// What a mode makes worth going to.
struct Strategy {
    // Both lists end with NULL. Any duty, however far, comes before every goal. It may have none.
    const Goal *const *duties;
    const Goal *const *goals;
    // Optional. Whether routes should give it a wide berth.
    bool (*avoids)(const EntityState *entity);
};

void errand_choose(const Turn *turn, const Strategy *strategy);
void errand_drop(Bot *bot);
// Walks to a point, round any walls, whatever the errand.
void travel_to(Turn *turn, Vec point);
// Each sets the turn's command to get on with the errand.
void errand_walk(Turn *turn);
void errand_roll(Turn *turn);
