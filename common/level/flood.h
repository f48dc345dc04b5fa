// A breadth-first search over a level's floor that can stop and go on later, so that its owner
// decides how much of it any one tick pays for.
#pragma once

#include "common/level/level.h"

enum { UNREACHED = INT32_MAX / 2 };

typedef struct {
    const Level *level;
    uint16_t *marks; // For each tile, one more than its steps from the origin; 0 until reached.
    uint16_t *queue; // Packed; read it with `flood_tile`.
    int head, tail, capacity;
    Vec origin;
    bool is_frontier_only; // The queue drops the tiles that it has spread from.
} Flood;

// Takes nothing until it begins, and then two bytes a tile, and two more for each that it reaches.
void flood_init(Flood *flood, const Level *level);
// The same with a far smaller queue, for those who do not ask for `flood_tile`.
void flood_init_frontier(Flood *flood, const Level *level);
void flood_free(Flood *flood);
// Frees all but the list that `flood_tile` reads, until it begins again.
void flood_forget_steps(Flood *flood);

// Forgets the last search. From a wall, nothing is reached.
void flood_begin(Flood *flood, Vec origin);
// Closes the square that reaches `radius` tiles from `centre`, bar what is already reached.
void flood_close(Flood *flood, Vec centre, int radius);
// Spreads from at most `budget` more tiles, and returns from how many.
int flood_spread(Flood *flood, int budget);

// The tiles in the order reached; `index` is below `tail`.
Vec flood_tile(const Flood *flood, int index);
// The steps from the origin to any tile, or UNREACHED.
int flood_steps(const Flood *flood, Vec tile);
// Every tile within this many steps has been reached. UNREACHED once nothing is left to reach.
int flood_radius(const Flood *flood);
// The neighbour of a reached tile that is one step nearer the origin.
Vec flood_descend(const Flood *flood, Vec tile);
