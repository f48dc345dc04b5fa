#include "common/path/route.h"

#include "common/level/sight.h"

static void set_length(Route *route, int steps)
{
    route->steps = steps;
    route->count = min_int(steps + 1, ROUTE_TILES_MAX);
}

static void set_tile(Route *route, int index, Vec tile)
{
    route->x[index] = (uint8_t)tile.x;
    route->y[index] = (uint8_t)tile.y;
}

void route_to_origin(Route *route, const Flood *flood, Vec tile)
{
    set_length(route, flood_steps(flood, tile));
    for (int i = 0; i < route->count; i++) {
        set_tile(route, i, tile);
        tile = flood_descend(flood, tile);
    }
}

void route_from_origin(Route *route, const Flood *flood, Vec tile)
{
    set_length(route, flood_steps(flood, tile));
    for (int i = route->steps; i >= 0; i--) {
        if (i < route->count) {
            set_tile(route, i, tile);
        }
        tile = flood_descend(flood, tile);
    }
}

bool route_is_straight(const Level *level, Vec from, Vec to, int radius)
{
    // The two corners that stand out furthest from the line sweep its whole width.
    bool is_falling = (to.x > from.x) == (to.y > from.y);
    Vec corner = {radius, is_falling ? -radius : radius};
    return line_is_clear(level, vec_add(from, corner), vec_add(to, corner), BLOCKS_WALKING) &&
           line_is_clear(level, vec_sub(from, corner), vec_sub(to, corner), BLOCKS_WALKING);
}

static Vec point_at(const Route *route, int index)
{
    return tile_centre(route_tile(route, index));
}

static int nearest_index(const Route *route, Vec at)
{
    int nearest = 0;
    int64_t least = INT64_MAX;
    for (int i = 0; i < route->count; i++) {
        Vec gap = vec_sub(point_at(route, i), at);
        if (vec_dot(gap, gap) <= least) {
            least = vec_dot(gap, gap);
            nearest = i;
        }
    }
    return nearest;
}

bool route_waypoint(const Route *route, const Level *level, Vec at, int radius, int lookahead,
                    Vec *waypoint)
{
    int last = route->count - 1;
    int nearest = nearest_index(route, at);
    if (last < 0 || (nearest == last && route->steps > last)) {
        return false;
    }
    int furthest = nearest;
    int limit = min_int(nearest + lookahead, last);
    while (furthest < limit &&
           route_is_straight(level, at, point_at(route, furthest + 1), radius)) {
        furthest++;
    }
    *waypoint = point_at(route, furthest);
    return furthest > nearest || line_is_clear(level, at, *waypoint, BLOCKS_WALKING);
}
