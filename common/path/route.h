// The next stretch of a way through the maze. A seeker keeps one, so it searches once in many
// tiles rather than every tick.
#pragma once

#include "common/level/flood.h"

enum { ROUTE_TILES_MAX = 48 };

typedef struct {
    int32_t count; // 0 for no route.
    int32_t steps; // To the goal, which may lie beyond the last tile here.
    uint8_t x[ROUTE_TILES_MAX], y[ROUTE_TILES_MAX];
} Route;

static inline Vec route_tile(const Route *route, int index)
{
    return (Vec){route->x[index], route->y[index]};
}

// In both, the flood must have reached `tile`.
void route_to_origin(Route *route, const Flood *flood, Vec tile);
void route_from_origin(Route *route, const Flood *flood, Vec tile);

// Whether a body that reaches `radius` from its centre can go straight from one point to another.
bool route_is_straight(const Level *level, Vec from, Vec to, int radius);

// Finds the furthest point, at most `lookahead` tiles along, to which a body at `at` can go
// straight. False when the route is used up or the body has strayed from it.
bool route_waypoint(const Route *route, const Level *level, Vec at, int radius, int lookahead,
                    Vec *waypoint);
