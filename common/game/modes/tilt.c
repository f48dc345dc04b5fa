// Tilt: roll an orb into lanterns to toggle them, and clear as many fields as the clock allows.
#include "common/avatar/movement.h"
#include "common/game/modes/rules.h"
#include "common/game/world/lantern.h"

enum {
    POINTS_PER_FIELD = 250, // Times the number of fields cleared so far.
    LAYING_TRIES = 16,
    CLEAR_OF_ORBS = 2 * TILE,
    TUMBLE_TICKS = 8 * TICK_RATE,
    TUMBLE_KICK = 40 * MOMENTUM_FINE,
    TUMBLE_PULL = 24,
};

typedef struct {
    int32_t fields_cleared;
    int32_t last_lighter;
} Tilt;

// An orb has no use for anything but lanterns.
static void begin(World *world)
{
    for (int slot = 0; slot < world_slot_limit(world); slot++) {
        Object *object = world_object(world, slot);
        if (object && object->type != ENTITY_LANTERN) {
            world_destroy(world, object);
        }
    }
}

static void touch_lantern(const Contact *contact)
{
    if (!contact->is_arrival) {
        return;
    }
    Tilt *tilt = contact->world->mode_state;
    if (contact->other->state == LANTERN_LIT) {
        lantern_put_out(contact->world, contact->other, contact->mover);
    } else {
        tilt->last_lighter = contact->mover->slot;
        lantern_light(contact->world, contact->other, contact->mover, TEAM_NONE);
    }
}

// Away from the orbs, and with room to reach it without brushing another.
static bool suits_lantern(const World *world, Vec tile)
{
    for (int y = tile.y - 1; y <= tile.y + 1; y++) {
        for (int x = tile.x - 1; x <= tile.x + 1; x++) {
            if (world_object_on(world, (Vec){x, y}, ENTITY_LANTERN)) {
                return false;
            }
        }
    }
    const Object *orb = world_nearest(world, ENTITY_PLAYER, tile_centre(tile), NULL);
    return !orb || !vec_within(orb->at, tile_centre(tile), CLEAR_OF_ORBS);
}

static void lay_afresh(World *world, Object *lantern)
{
    lantern_reset(world, lantern);
    for (int i = 0; i < LAYING_TRIES; i++) {
        Vec tile = ground_any_tile(world);
        if (suits_lantern(world, tile)) {
            world_place(world, lantern, tile_centre(tile));
            lantern->generation++; // To a client it is a new lantern, not one that slid there.
            return;
        }
    }
}

static void step(World *world)
{
    if (lanterns_left_to_light(world) > 0) {
        return;
    }
    Tilt *tilt = world->mode_state;
    int reward = min_int(++tilt->fields_cleared * POINTS_PER_FIELD, EVENT_VALUE_MAX);
    world_report(world, EVENT_FIELD_CLEARED, world_object(world, tilt->last_lighter), NULL, reward);
    FOR_EACH_OBJECT (lantern, world, ENTITY_LANTERN) {
        lay_afresh(world, lantern);
    }
}

// At game over the physics change: the lanterns come loose, and gravity points down the screen.
static void observe(World *world, const Event *event)
{
    if (event->type != EVENT_ENDED) {
        return;
    }
    FOR_EACH_OBJECT (lantern, world, ENTITY_LANTERN) {
        int upwards = ANGLE_STEPS / 2 + rng_below(&world->rng, ANGLE_STEPS / 2);
        lantern->flags |= FLAG_ROLLING;
        lantern->lantern.momentum = vec_from_angle(upwards, TUMBLE_KICK);
        lantern->lantern.tumble_ticks = TUMBLE_TICKS;
        world_wake(world, lantern);
    }
}

static void tumble(World *world, Object *object)
{
    Lantern *lantern = &object->lantern;
    if (lantern->tumble_ticks-- == 0) {
        object->velocity = (Vec){0};
        return;
    }
    object->velocity =
        movement_roll(world->level, object->at, &lantern->momentum, (Vec){0, TUMBLE_PULL});
    object->aim = angle_wrap(object->aim + object->velocity.x / 2);
    world_place(world, object, vec_add(object->at, object->velocity));
    world_wake(world, object);
}

const ModeRules TILT_RULES = {
    .clock_seconds = 120,
    .movement = MOVEMENT_ROLL,
    .scenario = SCENARIO_TREASURE_HUNT,
    .state_size = sizeof(Tilt),
    .begin = begin,
    .step = step,
    .touch_lantern = touch_lantern,
    .update_lantern = tumble,
    .observe = observe,
};
