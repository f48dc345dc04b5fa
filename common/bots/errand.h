// Where a bot is going: it surveys the maze from where it stands, takes the cheapest errand, and
// follows the route there.
#pragma once

#include "common/bots/brain.h"

// The most tiles that one bot searches in one tick. A longer survey spans several.
enum { BOT_TILES_A_TICK = 512 };

// What a mode makes worth going to.
typedef struct {
    // The cost of going to `figure`, which is `steps` away: at least `steps`, or UNREACHED to leave
    // it be.
    int (*price)(const Turn *turn, const EntityState *entity, int steps);
    // Optional. Whether routes should give it a wide berth.
    bool (*avoids)(const EntityState *entity);
} Strategy;

void errand_choose(const Turn *turn, const Strategy *strategy);
void errand_drop(Bot *bot);
// Each sets the turn's command to get on with the errand.
void errand_walk(Turn *turn);
void errand_roll(Turn *turn);
