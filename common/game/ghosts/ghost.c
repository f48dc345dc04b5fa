#include "common/game/ghosts/ghost.h"

#include "common/game/ghosts/boss.h"
#include "common/game/ghosts/glare.h"
#include "common/game/ghosts/steering.h"

enum {
    ELDER_HEALTH = 3,
    SHOVE_SPEED = 56,
    SHOVE_STUN_TICKS = MS_TO_TICKS(1500),
    WOUND_STUN_TICKS = MS_TO_TICKS(300),
    RESURFACE_TICKS = MS_TO_TICKS(700),
    RECOIL_SPEED = 24,
    RECOIL_STUN_TICKS = MS_TO_TICKS(800),
};

static bool is_in(const Object *object, GhostState state)
{
    return object->ghost.machine.state == (int32_t)state;
}

// What is done to a ghost overrides what it had in mind, and takes effect at once.
static void interrupt(World *world, Object *object, MindSignal signal)
{
    Mind mind = mind_of(world, object);
    machine_settle(&mind.ghost->machine, &GHOST_MACHINE, &mind);
    mind_signal(mind.ghost, signal);
    machine_settle(&mind.ghost->machine, &GHOST_MACHINE, &mind);
}

Object *ghost_raise(World *world, Vec at, int kind, GhostRole role)
{
    Object *object = world_spawn(world, ENTITY_GHOST, tile_centre(tile_of(at)));
    if (object) {
        object->ghost =
            (Ghost){.kind = kind, .role = role, .home = object->at, .lead.player = NO_PLAYER};
        object->radius = ghost_kind_at(kind)->radius;
        steering_note_place(world, object);
        Mind mind = mind_of(world, object);
        machine_start(&object->ghost.machine, &GHOST_MACHINE, GHOST_RESTING, &mind);
    }
    return object;
}

static bool is_boss(const Object *object)
{
    return object->ghost.role == ROLE_BOSS;
}

// 0 for one that is no elder. Each 100 of the twist raises every common ghost a rank.
static int rank_of(const World *world, const Object *object)
{
    enum { SPREAD = 37 }; // Deals slots evenly over the per cents.
    int rank = (world->twist.elders + object->slot * SPREAD % 100) / 100;
    bool is_common = rank > 0 && !is_boss(object) &&
                     ghost_kind_at(object->ghost.kind)->health <= 1 &&
                     !ghost_rules(object->ghost.kind)->on_hit;
    return is_common ? rank : 0;
}

bool ghost_is_elder(const World *world, const Object *object)
{
    return rank_of(world, object) > 0;
}

static int health_of(const World *world, const Object *object)
{
    int rank = rank_of(world, object);
    return rank > 0 ? min_int(ELDER_HEALTH + rank - 1 + world->twist.tough, HEARTS_MAX)
                    : ghost_kind_at(object->ghost.kind)->health;
}

void ghost_update(World *world, Object *object)
{
    Mind mind = mind_of(world, object);
    if (is_boss(object)) {
        boss_update(&mind);
        steering_move(&mind);
        return;
    }
    if (world->flare_ticks > 0 && ghost_is_solid(object) && !ghost_is_fleeing(object)) {
        interrupt(world, object, MIND_FRIGHTENED);
    }
    glare_update(&mind);
    machine_step(&object->ghost.machine, &GHOST_MACHINE, &mind);
    if (mind_rules(&mind)->update) {
        mind_rules(&mind)->update(&mind);
    }
    steering_move(&mind);
}

void ghost_show(const World *world, const Object *object, EntityState *entity)
{
    const Machine *machine = &object->ghost.machine;
    entity->variant = object->ghost.kind;
    entity->state = machine->state;
    entity->progress = is_in(object, GHOST_ACTING)
                           ? min_int(machine->age * PROGRESS_FULL /
                                         max_int(ghost_rules(object->ghost.kind)->act_ticks, 1),
                                     PROGRESS_FULL)
                           : 0;
    if (is_boss(object)) {
        boss_show(world, entity);
        return;
    }
    int health = health_of(world, object);
    entity->hearts = health > 1 ? health - object->ghost.wounds : 0;
    entity->flags |= world->tick < object->ghost.spurred_until ? FLAG_CHARGED : 0;
}

bool ghost_is_solid(const Object *object)
{
    return ghost_state_is_solid(object->ghost.machine.state);
}

bool ghost_is_harmful(const Object *object)
{
    return is_in(object, GHOST_LUNGING) && object->ghost.role != ROLE_TARGET;
}

bool ghost_is_fleeing(const Object *object)
{
    return is_in(object, GHOST_FLEEING);
}

bool ghost_has_errand(const World *world, const Object *object)
{
    const GhostRules *rules = ghost_rules(object->ghost.kind);
    return is_boss(object) || (rules->has_errand && rules->has_errand(world, object));
}

void ghost_report_trick(World *world, const Object *object)
{
    world_report(world, EVENT_GHOST_TRICK, object, NULL, object->ghost.kind);
}

void ghost_disperse(World *world, Object *object)
{
    if (ghost_is_solid(object)) {
        interrupt(world, object, MIND_SCATTERED);
    }
    object->ghost.wounds = 0;
    object->ghost.fixed_until = 0;
    if (object->ghost.role != ROLE_HAUNT) {
        world_destroy(world, object);
    }
}

static void knock(World *world, Object *object, int ticks, Vec push)
{
    interrupt(world, object, MIND_STUNNED);
    object->ghost.wait_ticks = ticks * 100 / (100 + world->twist.hardy);
    object->ghost.course = push;
}

static bool take_blow(World *world, Object *object, Blow blow, int ticks, Vec push)
{
    Mind mind = mind_of(world, object);
    const GhostRules *rules = mind_rules(&mind);
    if (is_boss(object)) {
        return ghost_is_solid(object) && boss_take_blow(&mind, blow) && blow != BLOW_SCATTER;
    }
    if (!ghost_is_solid(object) || (rules->on_hit && !rules->on_hit(&mind, blow))) {
        return false;
    }
    int health = ghost_is_fleeing(object) ? 1 : health_of(world, object);
    if (health > 1 ? ++mind.ghost->wounds == health : blow == BLOW_SCATTER) {
        ghost_disperse(world, object);
        if (rules->on_fall) {
            rules->on_fall(&mind);
        }
        return true;
    }
    knock(world, object, health > 1 ? WOUND_STUN_TICKS : ticks, push);
    if (blow == BLOW_SCATTER) {
        world_report(world, EVENT_GHOST_STUNNED, NULL, object, 0);
    }
    return blow != BLOW_SCATTER;
}

bool ghost_scatter(World *world, Object *object)
{
    return take_blow(world, object, BLOW_SCATTER, 0, (Vec){0});
}

bool ghost_graze(World *world, Object *object)
{
    if (object->ghost.wounds + 1 == health_of(world, object)) {
        return ghost_scatter(world, object);
    }
    object->ghost.wounds++;
    return false;
}

bool ghost_stun(World *world, Object *object, int ticks)
{
    return take_blow(world, object, BLOW_STUN, ticks, (Vec){0});
}

bool ghost_shove(World *world, Object *object, int angle)
{
    return take_blow(world, object, BLOW_SHOVE, SHOVE_STUN_TICKS,
                     vec_from_angle(angle, SHOVE_SPEED));
}

bool ghost_dazzle(World *world, Object *object, int ticks)
{
    if (!ghost_is_solid(object) || ghost_is_fleeing(object) || is_boss(object)) {
        return false;
    }
    knock(world, object, ticks, (Vec){0});
    return true;
}

void ghost_restart(World *world, Object *object, GhostState state, int ticks)
{
    Mind mind = mind_of(world, object);
    machine_start(&mind.ghost->machine, &GHOST_MACHINE, state, &mind);
    mind.ghost->wait_ticks = ticks;
}

void ghost_resurface(World *world, Object *object, Vec at)
{
    world_place(world, object, at);
    object->generation++; // To a client it is a new ghost, not one that slid there.
    ghost_restart(world, object, GHOST_RESTING, RESURFACE_TICKS);
    world_report(world, EVENT_GHOST_RISES, object, NULL, 0);
}

void ghost_recoil(World *world, Object *object)
{
    if (ghost_is_solid(object) && !is_boss(object)) {
        knock(world, object, RECOIL_STUN_TICKS, vec_from_angle(object->aim, -RECOIL_SPEED));
    }
}
