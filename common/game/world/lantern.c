#include "common/game/world/lantern.h"

#include "common/game/world/state.h"

void lantern_reset(World *world, Object *lantern)
{
    world->status.lanterns[lantern->team] -= lantern->state == LANTERN_LIT;
    lantern->state = LANTERN_DARK;
    lantern->team = TEAM_NONE;
}

void lantern_light(World *world, Object *lantern, const Object *by, Team team)
{
    if (lantern->state == LANTERN_LIT && lantern->team == (int32_t)team) {
        return;
    }
    lantern_reset(world, lantern);
    lantern->state = LANTERN_LIT;
    lantern->team = team;
    world->status.lanterns[team]++;
    world_report(world, EVENT_LANTERN_LIT, by, lantern, team);
}

void lantern_put_out(World *world, Object *lantern, const Object *by)
{
    if (lantern->state == LANTERN_LIT) {
        lantern_reset(world, lantern);
        world_report(world, EVENT_LANTERN_OUT, by, lantern, 0);
    }
}

bool lantern_is_dark(const Object *lantern)
{
    return lantern->state == LANTERN_DARK;
}

bool lantern_is_lit(const Object *lantern)
{
    return lantern->state == LANTERN_LIT;
}

int lanterns_left_to_light(const World *world)
{
    int left = world->status.lantern_total;
    for (int team = 0; team < TEAM_COUNT; team++) {
        left -= world->status.lanterns[team];
    }
    return left;
}
