#include "common/game/weapons/melee.h"

#include <stdlib.h>

#include "common/game/charms/charms.h"
#include "common/level/sight.h"

// Bodies that overlap this much have no telling angle between them.
enum { POINT_BLANK = TILE / 4 };
enum { REBOUND_TICKS = 30 };

static const Weapon *weapon_of(const World *world, const Object *attacker)
{
    return avatar_weapon(&world->players[attacker->slot].avatar);
}

static int reach_of(const World *world, const Object *attacker)
{
    return charm_is_working(world, attacker, CHARM_WHIRLWIND) ? charm_at(CHARM_WHIRLWIND)->radius
                                                              : weapon_of(world, attacker)->reach;
}

bool melee_covers(const World *world, const Object *attacker, Vec point, int *angle)
{
    const Weapon *weapon = weapon_of(world, attacker);
    if (!vec_within(attacker->at, point, reach_of(world, attacker))) {
        return false;
    }
    bool is_point_blank = vec_within(attacker->at, point, POINT_BLANK);
    *angle = is_point_blank ? attacker->aim : vec_angle(vec_sub(point, attacker->at));
    return (abs(angle_turn(attacker->aim, *angle)) <= weapon->arc ||
            charm_is_working(world, attacker, CHARM_WHIRLWIND)) &&
           sight_is_clear(world->level, attacker->at, point);
}

static bool can_meet(const World *world, const Object *attacker, const Object *target)
{
    if (target->type == ENTITY_GHOST) {
        return ghost_is_solid(target);
    }
    return player_is_foe(world, target, attacker) && !player_is_protected(world, target);
}

// A ghost that is bigger than most, seen at `at`, is met that much sooner.
static Vec nearest_edge(const Object *attacker, const Object *target, Vec at)
{
    int excess = target->type == ENTITY_GHOST ? target->radius - GHOST_RADIUS : 0;
    Vec gap = vec_sub(attacker->at, at);
    return excess > 0 ? vec_add(at, vec_resize(gap, min_int(excess, vec_length(gap)))) : at;
}

static void sweep_type(World *world, const Strike *strike, EntityType kind, MeleeHit hit)
{
    Object *attacker = strike->attacker;
    Player *own = &world->players[attacker->slot];
    int seen_tick = world->tick - strike->lag;
    int reach = reach_of(world, attacker);
    FOR_EACH_OBJECT (target, world, kind) {
        Vec at = nearest_edge(attacker, target, lag_history_at(&world->pool, target, seen_tick));
        int angle;
        // A block may have ended the strike.
        if (vec_within(attacker->at, at, reach) && own->avatar.action.state == AVATAR_STRIKE &&
            !bits_has(own->struck, target->slot) && can_meet(world, attacker, target) &&
            melee_covers(world, attacker, at, &angle)) {
            bits_add(own->struck, target->slot);
            hit(world, attacker, target, angle);
        }
    }
}

void melee_sweep(World *world, const Strike *strike, MeleeHit hit_player, MeleeHit hit_ghost)
{
    sweep_type(world, strike, ENTITY_PLAYER, hit_player);
    if (hit_ghost) {
        sweep_type(world, strike, ENTITY_GHOST, hit_ghost);
    }
}

void melee_cut(World *world, Object *attacker, Object *target, int angle)
{
    if (player_blocks(world, target, angle)) {
        player_stagger(world, attacker, angle + ANGLE_STEPS / 2, REBOUND_TICKS);
        world_report(world, EVENT_BLOCK, attacker, target, 0);
    } else {
        player_hurt(world, target, attacker, angle);
    }
}
