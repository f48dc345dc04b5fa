// Tilt: roll an orb into lanterns to toggle them, and clear the floor's fields against the clock.
#include "common/avatar/movement.h"
#include "common/game/modes/rules.h"
#include "common/game/modes/tilt_hazards.h"
#include "common/game/world/lantern.h"

enum {
    POINTS_PER_FIELD = 250, // Times the number of fields cleared so far.
    FIELDS_A_FLOOR = 3,
    CLOCK_PERCENT_A_STAGE = 7, // Less, down to the least.
    CLOCK_PERCENT_LEAST = 25,
    STAGE_MAX = 100,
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

static int stage_of(const World *world)
{
    return min_int(world->setup.stage, STAGE_MAX);
}

// An orb has no use for anything but lanterns.
static void begin(World *world)
{
    for (int slot = 0; slot < world_slot_limit(world); slot++) {
        Object *object = world_object(world, slot);
        if (object && object->type != ENTITY_LANTERN) {
            world_destroy(world, object);
        }
    }
    int percent = max_int(100 - stage_of(world) * CLOCK_PERCENT_A_STAGE, CLOCK_PERCENT_LEAST);
    world_set_clock(
        world,
        max_int(world_full_clock(world) * percent * world->difficulty->clock / (100 * 100), 1));
    tilt_hazards_begin(world);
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

// Away from the orbs, and with room to reach it without brushing another, a pit or a bumper.
static bool suits_lantern(const World *world, Vec tile)
{
    for (int y = tile.y - 1; y <= tile.y + 1; y++) {
        for (int x = tile.x - 1; x <= tile.x + 1; x++) {
            TileTypeId type = level_tile(world->level, (Vec){x, y});
            if (type == TILE_PIT || type == TILE_BUMPER ||
                world_object_on(world, (Vec){x, y}, ENTITY_LANTERN)) {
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

// The players' orbs each feel their own tilt; the floor shows the mean.
static void show_tilt(World *world)
{
    Vec sum = {0};
    int orbs = 0;
    FOR_EACH_OBJECT (orb, world, ENTITY_PLAYER) {
        if (player_is_active(world, orb->slot)) {
            sum =
                vec_add(sum, command_clamp((Command){.move = world->players[orb->slot].move}).move);
            orbs++;
        }
    }
    world->status.tilt = vec_scale(sum, TILT_MAX, max_int(orbs, 1) * MOVE_MAX);
}

static void step(World *world)
{
    show_tilt(world);
    tilt_hazards_step(world);
    if (lanterns_left_to_light(world) > 0) {
        return;
    }
    Tilt *tilt = world->mode_state;
    int fields = stage_of(world) * FIELDS_A_FLOOR + ++tilt->fields_cleared;
    int reward = min_int(fields * POINTS_PER_FIELD, EVENT_VALUE_MAX);
    world_report(world, EVENT_FIELD_CLEARED, world_object(world, tilt->last_lighter), NULL, reward);
    if (tilt->fields_cleared == FIELDS_A_FLOOR) {
        world_end(world, OUTCOME_ALL_LIT, TEAM_NONE);
        return;
    }
    FOR_EACH_OBJECT (lantern, world, ENTITY_LANTERN) {
        lay_afresh(world, lantern);
    }
}

// At game over the physics change: the lanterns come loose, and gravity points down the screen.
static void observe(World *world, const Event *event)
{
    tilt_hazards_observe(world, event);
    if (event->type != EVENT_ENDED || event->value == OUTCOME_ALL_LIT) {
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
    .tend_fallen = tilt_hazards_tend_fallen,
    .observe = observe,
};
