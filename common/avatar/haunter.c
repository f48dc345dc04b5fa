#include "common/avatar/haunter.h"

const Weapon CLAWS = {
    .name = "claws",
    .reach = TILE,
    .arc = 52,
    .wind_up_ticks = 10,
    .wind_up_pace = 70,
    .strike_ticks = 11,
    .lunge_speed = 62,
    .recover_ticks = 30,
};

static bool is_clear(const Level *level, Vec at)
{
    for (int corner = 0; corner < 4; corner++) {
        Vec offset = {corner & 1 ? AVATAR_RADIUS - 1 : -AVATAR_RADIUS,
                      corner & 2 ? AVATAR_RADIUS - 1 : -AVATAR_RADIUS};
        if (level_is_wall(level, tile_of(vec_add(at, offset)))) {
            return false;
        }
    }
    return true;
}

// Only the body's middle counts as entering a wall, so that brushing one spends nothing.
int pass_ticks(const Level *level, Vec at, int heading)
{
    Vec step = vec_from_angle(heading, PASS_SPEED);
    bool has_entered = false;
    for (int ticks = 1; ticks <= (has_entered ? PASS_LENGTH_MAX : PASS_RUN_UP) / PASS_SPEED;
         ticks++) {
        at = vec_add(at, step);
        if (!level_contains(level, tile_of(at))) {
            return 0;
        }
        if (has_entered && is_clear(level, at)) {
            return ticks;
        }
        has_entered |= level_is_wall(level, tile_of(at));
    }
    return 0;
}
