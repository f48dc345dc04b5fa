#include "common/avatar/body.h"

#include <stdlib.h>

// A body is steered into an opening even when its centre misses it by this much.
enum { EASE_REACH = TILE / 6 };

// Lets one piece of logic serve both axes: `x` is along the move and `y` across it.
static Vec turned(Vec v, bool is_vertical)
{
    return is_vertical ? (Vec){v.y, v.x} : v;
}

static bool is_wall_at(const Level *level, int along, int across, bool is_vertical)
{
    return level_is_wall(level, tile_of(turned((Vec){along, across}, is_vertical)));
}

// The outermost point of the body on the side that it moves to.
static int leading_edge(int centre, int move, int radius)
{
    return move > 0 ? centre + radius - 1 : centre - radius;
}

static int slide_axis(const Level *level, Vec at, int move, int radius, bool is_vertical)
{
    if (move == 0) {
        return 0;
    }
    at = turned(at, is_vertical);
    int edge = leading_edge(at.x, move, radius);
    if (!is_wall_at(level, edge + move, at.y - radius, is_vertical) &&
        !is_wall_at(level, edge + move, at.y + radius - 1, is_vertical)) {
        return move;
    }
    int wall = (edge + move) & ~(TILE - 1);
    return move > 0 ? max_int(wall - 1 - edge, 0) : min_int(wall + TILE - edge, 0);
}

Vec body_slide(const Level *level, Vec at, Vec move, int radius)
{
    int across = slide_axis(level, at, move.x, radius, false);
    at.x += across;
    return (Vec){across, slide_axis(level, at, move.y, radius, true)};
}

// The sideways move that lines the body up with a near opening ahead; 0 if there is none.
static int way_round(const Level *level, Vec at, int move, int radius, bool is_vertical)
{
    static const int OFFSETS[] = {0, -EASE_REACH, EASE_REACH};
    at = turned(at, is_vertical);
    int ahead = leading_edge(at.x, move, radius) + move;
    for (int i = 0; i < COUNT_OF(OFFSETS); i++) {
        int lane = (at.y + OFFSETS[i]) & ~(TILE - 1);
        if (!is_wall_at(level, ahead, lane, is_vertical) &&
            !is_wall_at(level, at.x, lane, is_vertical)) {
            return clamp_int(at.y, lane + radius, lane + TILE - radius) - at.y;
        }
    }
    return 0;
}

Vec body_ease(const Level *level, Vec at, Vec move, int radius)
{
    Vec moved = body_slide(level, at, move, radius);
    bool is_vertical = abs(move.y) > abs(move.x);
    Vec wanted = turned(move, is_vertical);
    int lost = abs(wanted.x - turned(moved, is_vertical).x);
    // Someone who pushes sideways in earnest is already steering.
    if (lost == 0 || abs(wanted.y) * 2 > abs(wanted.x)) {
        return moved;
    }
    int aside = clamp_int(way_round(level, at, wanted.x, radius, is_vertical), -lost, lost);
    if (aside == 0) {
        return moved;
    }
    return body_slide(level, at, turned((Vec){wanted.x, aside}, is_vertical), radius);
}
