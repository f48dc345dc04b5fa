#include "common/avatar/movement.h"

#include <stdlib.h>

#include "common/avatar/body.h"

enum {
    TILT_PULL = 16,
    ROLL_DRAG = 44, // A ball loses one part in this many of its speed each tick.
    BUMPER_KICK = 52 * MOMENTUM_FINE,
    BOUNCE_PERCENT = 45,
    BOUNCE_LEAST = 4 * MOMENTUM_FINE, // Any slower and it settles against the wall.
};

// A move as a vector that is at most `full` long, so that a diagonal gains nothing.
static Vec scale_move(Vec move, int full)
{
    bool is_partial = vec_within(move, (Vec){0}, MOVE_MAX);
    return is_partial ? vec_scale(move, full, MOVE_MAX) : vec_resize(move, full);
}

// Rounded up, so that it always gets there.
static int approach(int from, int to, int percent)
{
    int step = (abs(to - from) * percent + 99) / 100;
    return from + (to > from ? step : -step);
}

static Vec walk(Avatar *avatar, Vec move, int pace, const Level *level)
{
    const TileType *ground = &TILE_TYPES[level_tile(level, tile_of(avatar->at))];
    Vec wanted = scale_move(move, WALK_SPEED * pace * ground->pace / (100 * 100));
    Vec step = {approach(avatar->velocity.x, wanted.x, ground->grip),
                approach(avatar->velocity.y, wanted.y, ground->grip)};
    return body_ease(level, avatar->at, step, AVATAR_RADIUS);
}

static int bounce(int momentum)
{
    return abs(momentum) < BOUNCE_LEAST ? 0 : -momentum * BOUNCE_PERCENT / 100;
}

bool movement_touches_bumper(const Level *level, Vec at, Vec *bumper)
{
    for (int corner = 0; corner < 4; corner++) {
        Vec offset = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1};
        Vec tile = tile_of(vec_add(at, vec_scale(offset, AVATAR_RADIUS + 1, 1)));
        if (level_tile(level, tile) == TILE_BUMPER) {
            *bumper = tile_centre(tile);
            return true;
        }
    }
    return false;
}

Vec movement_roll(const Level *level, Vec at, Vec *momentum, Vec pull)
{
    *momentum = vec_add(vec_scale(*momentum, ROLL_DRAG - 1, ROLL_DRAG), pull);
    Vec wanted = vec_scale(*momentum, 1, MOMENTUM_FINE);
    Vec moved = body_ease(level, at, wanted, AVATAR_RADIUS);
    bool is_rounding_corner = !vec_equal(moved, body_slide(level, at, wanted, AVATAR_RADIUS));
    if (!is_rounding_corner) {
        momentum->x = moved.x == wanted.x ? momentum->x : bounce(momentum->x);
        momentum->y = moved.y == wanted.y ? momentum->y : bounce(momentum->y);
    }
    Vec bumper;
    if (movement_touches_bumper(level, vec_add(at, moved), &bumper)) {
        *momentum = vec_resize(vec_sub(vec_add(at, moved), bumper), BUMPER_KICK);
    }
    return moved;
}

static Vec roll(Avatar *avatar, Vec move, int pace, const Level *level)
{
    Vec pull = scale_move(move, TILT_PULL * pace / 100);
    return movement_roll(level, avatar->at, &avatar->momentum, pull);
}

const Movement *movement_at(int movement)
{
    static const Movement MOVEMENTS[MOVEMENT_COUNT] = {
        [MOVEMENT_WALK] = {.has_hands = true, .steer = walk},
        [MOVEMENT_ROLL] = {.flags = FLAG_ROLLING, .steer = roll},
        [MOVEMENT_HAUNT] = {.has_hands = true, .flags = FLAG_HAUNTER, .steer = walk},
    };
    return &MOVEMENTS[movement];
}
