#include "common/game/ghosts/ghost.h"

#include "common/game/ghosts/steering.h"

enum {
    SHOVE_SPEED = 56,
    SHOVE_STUN_TICKS = MS_TO_TICKS(1500),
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
    machine_step(&object->ghost.machine, &GHOST_MACHINE, &mind);
    steering_move(&mind);
}

void ghost_show(const Object *object, EntityState *entity)
{
    const Machine *machine = &object->ghost.machine;
    entity->variant = object->ghost.kind;
    entity->state = machine->state;
    entity->progress =
        is_in(object, GHOST_SNUFFING) ? machine->age * PROGRESS_FULL / GHOST_SNUFF_TICKS : 0;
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

bool ghost_scatter(World *world, Object *object)
{
    if (!ghost_is_solid(object)) {
        return false;
    }
    interrupt(world, object, MIND_SCATTERED);
    if (object->ghost.role != ROLE_HAUNT) {
        world_destroy(world, object);
    }
    return true;
}

static bool knock(World *world, Object *object, int ticks, Vec push)
{
    if (!ghost_is_solid(object)) {
        return false;
    }
    interrupt(world, object, MIND_STUNNED);
    object->ghost.wait_ticks = ticks;
    object->ghost.course = push;
    return true;
}

bool ghost_stun(World *world, Object *object, int ticks)
{
    return knock(world, object, ticks, (Vec){0});
}

bool ghost_shove(World *world, Object *object, int angle)
{
    return knock(world, object, SHOVE_STUN_TICKS, vec_from_angle(angle, SHOVE_SPEED));
}

void ghost_recoil(World *world, Object *object)
{
    knock(world, object, RECOIL_STUN_TICKS, vec_from_angle(object->aim, -RECOIL_SPEED));
}
