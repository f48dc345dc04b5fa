#include "common/game/world/lamp.h"

#include "common/game/world/state.h"

static bool reaches(const World *world, Vec from, int radius, Vec point)
{
    return vec_within(from, point, radius) && sight_is_clear(world->level, from, point);
}

int world_lamp_radius(const World *world, const Object *player)
{
    EntityState entity = {0};
    player_show(world, player, &entity);
    return lamp_radius(&entity);
}

bool world_is_lantern_lit(const World *world, Vec point)
{
    FOR_EACH_OBJECT (lantern, world, ENTITY_LANTERN) {
        if (lantern->state == LANTERN_LIT && reaches(world, lantern->at, LANTERN_RADIUS, point)) {
            return true;
        }
    }
    return false;
}

bool world_is_lit(const World *world, Vec point)
{
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (!(player->flags & FLAG_AWAY) && vec_within(player->at, point, LAMP_RADIUS_MAX) &&
            reaches(world, player->at, world_lamp_radius(world, player), point)) {
            return true;
        }
    }
    return world_is_lantern_lit(world, point);
}
