#include "common/game/ghosts/glare.h"

#include "common/game/charms/charms.h"
#include "common/game/ghosts/director.h"
#include "common/game/ghosts/hunt.h"
#include "common/game/ghosts/muster.h"
#include "common/game/ghosts/senses.h"
#include "common/game/world/lamp.h"

enum {
    LURE_TICKS = MS_TO_TICKS(5000),
    HOLD_BACK_TICKS = MS_TO_TICKS(3000), // The rest of the pack, once a flash has dazzled any.
};

static bool is_by_wide_wick(const World *world, Vec point)
{
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (charm_is_working(world, player, CHARM_WIDE_WICK) && senses_can_see(world, player) &&
            vec_within(player->at, point, LANTERN_RADIUS) &&
            sight_is_clear(world->level, player->at, point)) {
            return true;
        }
    }
    return false;
}

Glare glare_at(const World *world, Vec point)
{
    if (!world_is_lit(world, point)) {
        return world->level->info.is_lit ? GLARE_LAMP : GLARE_NONE;
    }
    if (world->charms && is_by_wide_wick(world, point)) {
        return GLARE_WICK;
    }
    // Until the last lantern catches, no lantern is a refuge.
    bool is_refuge = world->status.mood != MOOD_CLIMAX && world_is_lantern_lit(world, point);
    return is_refuge ? GLARE_LANTERN : GLARE_LAMP;
}

void glare_update(const Mind *mind)
{
    if (!mind_is_due(mind, 2 * THINK_TICKS) || mind->ghost->machine.state == GHOST_RESTING) {
        return;
    }
    int before = mind->ghost->glare;
    mind->ghost->glare = glare_at(mind->world, mind->object->at);
    if (mind->ghost->glare != before && mind_rules(mind)->on_light) {
        mind_rules(mind)->on_light(mind);
    }
}

int glare_pace(const Ghost *ghost)
{
    static const int PACES[GLARE_COUNT] = {
        [GLARE_LANTERN] = 60, [GLARE_LAMP] = 100, [GLARE_NONE] = 135, [GLARE_WICK] = 60};
    return PACES[ghost->glare];
}

static void flash(World *world, const Object *player)
{
    // Or the flash would make straying safe.
    int dazzle_ticks = player->flags & FLAG_HUNTED ? DAZZLE_TICKS / 2 : DAZZLE_TICKS;
    bool has_dazzled = false;
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        if (!ghost_is_solid(ghost) || ghost->ghost.role == ROLE_BOSS ||
            !vec_within(ghost->at, player->at, LURE_RADIUS)) {
            continue;
        }
        if (vec_within(ghost->at, player->at, FLASH_RADIUS) &&
            sight_is_clear(world->level, player->at, ghost->at) &&
            ghost_dazzle(world, ghost, dazzle_ticks)) {
            has_dazzled = true;
            world_report(world, EVENT_GHOST_STUNNED, NULL, ghost, 0);
        }
        hunt_fix(world, ghost, player, LURE_TICKS);
    }
    if (has_dazzled && !director_pressure(world, player->slot).is_relentless) {
        hunt_hold_back(world, player->slot, HOLD_BACK_TICKS);
    }
}

// Nobody wins a battle, or wears a boss down, by falling.
static void burst(World *world, const Object *player)
{
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        if (!vec_within(ghost->at, player->at, BURST_RADIUS)) {
            continue;
        }
        if (!muster_commands(&ghost->ghost)) {
            ghost_dazzle(world, ghost, RISE_GRACE_TICKS);
        } else if (ghost_is_solid(ghost)) {
            ghost_disperse(world, ghost);
            world_report(world, EVENT_GHOST_SCATTERED, NULL, ghost, 0);
        }
    }
}

void glare_observe(World *world, const Event *event)
{
    if (event->type == EVENT_FLASH) {
        flash(world, world_object(world, event->actor));
    } else if (event->type == EVENT_RESPAWN) {
        burst(world, world_object(world, event->target));
    }
}
