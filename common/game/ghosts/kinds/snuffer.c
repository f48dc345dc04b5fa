// The snuffer goes for lanterns, and is a slow hunter between them. The pack snuffs one lantern at
// a time, rests long between, and stops once the lamplighters are nearly done.
#include "common/defs/goal.h"
#include "common/game/ghosts/pack_state.h"
#include "common/game/ghosts/senses.h"
#include "common/game/ghosts/steering.h"
#include "common/game/world/lantern.h"

enum {
    LANTERNS_SPARED_FROM = 2, // With this many or fewer left to light.
    CHOOSE_TICKS = TICK_RATE / 2,
    ERRAND_PACE = 90,
    SHY_RANGE = 2 * TILE, // It leaves its work for a lamplighter this near.
};

// The one lantern that may be snuffed, and by whom.
typedef struct {
    ObjectId snuffer, lantern;
    int32_t ended_at;
} Errand;

_Static_assert(sizeof(Errand) <= sizeof(KindState), "the errand must fit the kind's state");

static Errand *errand_of(const World *world)
{
    return (Errand *)&world->pack->shared[GHOST_SNUFFER];
}

static bool is_free_to_snuff(const Object *object)
{
    return object->ghost.kind == GHOST_SNUFFER && object->ghost.role == ROLE_HAUNT &&
           object->ghost.machine.state == GHOST_PATROLLING;
}

// A lit lantern shines for all to see, so the pack needs no sighting of it.
static bool is_lit(const Object *lantern)
{
    return lantern->state == LANTERN_LIT;
}

static bool is_lit_and_small(const Object *lantern)
{
    return is_lit(lantern) && !(lantern->flags & FLAG_GREAT);
}

// Where flames are carried the length of a stage, one that is delivered stays so.
static void send_snuffer(World *world)
{
    FOR_EACH_OBJECT (object, world, ENTITY_GHOST) {
        if (is_free_to_snuff(object)) {
            const Object *lantern =
                world_nearest(world, ENTITY_LANTERN, object->at,
                              world->status.goal == GOAL_CARRY ? is_lit_and_small : is_lit);
            if (lantern) {
                errand_of(world)->snuffer = object_id(object);
                errand_of(world)->lantern = object_id(lantern);
                steering_set_goal(&object->ghost, tile_of(lantern->at));
            }
            return;
        }
    }
}

static bool is_allowed(const World *world)
{
    return world->mode->has_snuffing &&
           world->tick >= errand_of(world)->ended_at + SNUFFING_REST_TICKS &&
           lanterns_left_to_light(world) > LANTERNS_SPARED_FROM;
}

static void review_errand(World *world)
{
    Errand *errand = errand_of(world);
    const Object *snuffer = world_find(world, errand->snuffer);
    if (!snuffer) {
        if (world->tick % CHOOSE_TICKS == 0 && is_allowed(world)) {
            send_snuffer(world);
        }
        return;
    }
    // One that is drawn away before it begins costs the pack no rest.
    const Object *lantern = world_find(world, errand->lantern);
    bool is_at_it = is_free_to_snuff(snuffer) || snuffer->ghost.machine.state == GHOST_ACTING;
    if (!is_at_it || !is_allowed(world) || !lantern || !is_lit(lantern)) {
        errand->snuffer = (ObjectId){0};
    }
}

// The lantern that this ghost has been sent to, or NULL.
static Object *lantern_of(const World *world, const Object *object)
{
    const Errand *errand = errand_of(world);
    return world_find(world, errand->snuffer) == object ? world_find(world, errand->lantern) : NULL;
}

static bool has_errand(const World *world, const Object *object)
{
    return lantern_of(world, object) != NULL;
}

// Done or interrupted, the rest begins.
static void end_errand(World *world)
{
    errand_of(world)->snuffer = (ObjectId){0};
    errand_of(world)->ended_at = world->tick;
}

static void make_for_lantern(const Mind *mind)
{
    if (senses_spot(mind, SHY_RANGE)) {
        mind_signal(mind->ghost, MIND_QUARRY);
        return;
    }
    SteeringResult result = steering_advance(mind, ERRAND_PACE, UNREACHED);
    if (result == STEERING_ARRIVED) {
        mind_signal(mind->ghost, MIND_ACT);
    } else if (result == STEERING_NO_WAY) {
        end_errand(mind->world);
    }
}

static void begin_snuffing(void *owner)
{
    const Mind *mind = owner;
    world_report(mind->world, EVENT_SNUFFING, mind->object, lantern_of(mind->world, mind->object),
                 0);
}

static void snuff(void *owner)
{
    const Mind *mind = owner;
    Object *lantern = lantern_of(mind->world, mind->object);
    if (!lantern || senses_spot(mind, SHY_RANGE)) {
        mind_signal(mind->ghost, MIND_DONE);
    } else if (mind->ghost->machine.age >= GHOST_SNUFF_TICKS) {
        lantern_put_out(mind->world, lantern, mind->object);
        mind_signal(mind->ghost, MIND_DONE);
    }
}

static void end_snuffing(void *owner)
{
    const Mind *mind = owner;
    end_errand(mind->world);
}

const GhostRules SNUFFER_RULES = {
    .plan = review_errand,
    .has_errand = has_errand,
    .run_errand = make_for_lantern,
    .act = {.enter = begin_snuffing, .update = snuff, .exit = end_snuffing},
    .act_ticks = GHOST_SNUFF_TICKS,
};
