#include "common/game/ghosts/ghost.h"

#include "common/game/ghosts/glare.h"
#include "common/game/ghosts/steering.h"

enum {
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
        Mind mind = mind_of(world, object);
        machine_start(&object->ghost.machine, &GHOST_MACHINE, GHOST_RESTING, &mind);
    }
    return object;
}

void ghost_update(World *world, Object *object)
{
    if (world->flare_ticks > 0 && ghost_is_solid(object) && !ghost_is_fleeing(object)) {
        interrupt(world, object, MIND_FRIGHTENED);
    }
    Mind mind = mind_of(world, object);
    glare_update(&mind);
    machine_step(&object->ghost.machine, &GHOST_MACHINE, &mind);
    if (mind_rules(&mind)->update) {
        mind_rules(&mind)->update(&mind);
    }
    steering_move(&mind);
}

void ghost_show(const Object *object, EntityState *entity)
{
    const Machine *machine = &object->ghost.machine;
    entity->variant = object->ghost.kind;
    entity->state = machine->state;
    entity->progress = is_in(object, GHOST_ACTING)
                           ? min_int(machine->age * PROGRESS_FULL /
                                         max_int(ghost_rules(object->ghost.kind)->act_ticks, 1),
                                     PROGRESS_FULL)
                           : 0;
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
    return rules->has_errand && rules->has_errand(world, object);
}

static void disperse(World *world, Object *object)
{
    interrupt(world, object, MIND_SCATTERED);
    object->ghost.wounds = 0;
    object->ghost.fixed_until = 0;
    if (object->ghost.role != ROLE_HAUNT) {
        world_destroy(world, object);
    }
}

static void knock(World *world, Object *object, int ticks, Vec push)
{
    interrupt(world, object, MIND_STUNNED);
    object->ghost.wait_ticks = ticks;
    object->ghost.course = push;
}

static bool take_blow(World *world, Object *object, Blow blow, int ticks, Vec push)
{
    Mind mind = mind_of(world, object);
    const GhostRules *rules = mind_rules(&mind);
    if (!ghost_is_solid(object) || (rules->on_hit && !rules->on_hit(&mind, blow))) {
        return false;
    }
    int health = ghost_kind_at(mind.ghost->kind)->health;
    if (health > 1 ? ++mind.ghost->wounds == health : blow == BLOW_SCATTER) {
        disperse(world, object);
        return true;
    }
    knock(world, object, health > 1 ? WOUND_STUN_TICKS : ticks, push);
    return blow != BLOW_SCATTER;
}

bool ghost_scatter(World *world, Object *object)
{
    return take_blow(world, object, BLOW_SCATTER, 0, (Vec){0});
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
    if (!ghost_is_solid(object) || ghost_is_fleeing(object)) {
        return false;
    }
    knock(world, object, ticks, (Vec){0});
    return true;
}

void ghost_resurface(World *world, Object *object, Vec at)
{
    Mind mind = mind_of(world, object);
    world_place(world, object, at);
    object->generation++; // To a client it is a new ghost, not one that slid there.
    machine_start(&mind.ghost->machine, &GHOST_MACHINE, GHOST_RESTING, &mind);
    mind.ghost->wait_ticks = RESURFACE_TICKS;
    world_report(world, EVENT_GHOST_RISES, object, NULL, 0);
}

void ghost_recoil(World *world, Object *object)
{
    if (ghost_is_solid(object)) {
        knock(world, object, RECOIL_STUN_TICKS, vec_from_angle(object->aim, -RECOIL_SPEED));
    }
}
