#include "common/game/ghosts/hunt.h"

#include <stdlib.h>

#include "common/game/ghosts/pack_state.h"
#include "common/game/ghosts/senses.h"
#include "common/game/ghosts/steering.h"
#include "common/level/sight.h"

enum {
    CALL_TICKS = MS_TO_TICKS(1000),
    LEAST_REST_TICKS = MS_TO_TICKS(670), // Before which no call wakes a ghost.
    ANSWER_TICKS = MS_TO_TICKS(15000),   // For which one that answers tracks an open lamp.
    PATIENCE_TICKS = MS_TO_TICKS(10000), // After which it lies in wait no longer.
    POUNCE_RANGE = 7 * TILE / 2,         // From here every kind goes for the quarry itself.
    DOOR_STEPS = 3, // A way in is known by where it passes this near the quarry.
    DETOUR_STEPS_MAX = 20,
};

bool hunt_is_after(const Object *object, int player)
{
    int state = object->ghost.machine.state;
    return object->ghost.lead.player == player &&
           (state == GHOST_CHASING || state == GHOST_WARNING || state == GHOST_LUNGING);
}

static bool would_answer(const World *world, const Object *object)
{
    const Ghost *ghost = &object->ghost;
    return ghost->role == ROLE_HAUNT && ghost->lead.tick != world->tick &&
           machine_find(&GHOST_MACHINE, ghost->machine.state, MIND_QUARRY) &&
           !ghost_has_errand(world, object) && !hunt_fixed_on(world, object);
}

static Object *nearest_to_answer(const World *world, Vec at)
{
    Object *nearest = NULL;
    int range = CALL_RANGE;
    FOR_EACH_OBJECT (object, world, ENTITY_GHOST) {
        if (vec_within(object->at, at, range) && would_answer(world, object)) {
            nearest = object;
            range = vec_length(vec_sub(object->at, at));
        }
    }
    return nearest;
}

static bool would_wake(const World *world, const Object *object)
{
    const Ghost *ghost = &object->ghost;
    return ghost->role == ROLE_HAUNT && ghost->machine.state == GHOST_RESTING &&
           ghost->machine.age >= LEAST_REST_TICKS && ghost->machine.age < ghost->wait_ticks &&
           !ghost_has_errand(world, object);
}

// Returns how many woke.
static int rouse_sleepers(World *world, const Lead *lead, int wanted)
{
    int woken = 0;
    FOR_EACH_OBJECT (object, world, ENTITY_GHOST) {
        if (woken < wanted && would_wake(world, object) &&
            vec_within(object->at, lead->at, CALL_RANGE)) {
            object->ghost.wait_ticks = 0;
            hunt_fix(world, object, world_object(world, lead->player), ANSWER_TICKS);
            woken++;
        }
    }
    return woken;
}

// Those that are up and about answer first. Returns how many answered.
static int call_hunters(World *world, const Lead *lead, int wanted)
{
    int answered = 0;
    for (; answered < wanted; answered++) {
        Object *object = nearest_to_answer(world, lead->at);
        if (!object) {
            break;
        }
        Mind mind = mind_of(world, object);
        machine_settle(&mind.ghost->machine, &GHOST_MACHINE, &mind);
        mind.ghost->lead = *lead;
        hunt_fix(world, object, world_object(world, lead->player), ANSWER_TICKS);
        mind_signal(mind.ghost, MIND_QUARRY);
    }
    return answered + rouse_sleepers(world, lead, wanted - answered);
}

void hunt_report(World *world, const Object *spotter)
{
    Pack *pack = world->pack;
    const Lead *lead = &spotter->ghost.lead;
    if (pack->is_silent || world->tick < pack->report_after[lead->player]) {
        return;
    }
    pack->report_after[lead->player] = world->tick + THINK_TICKS;

    int hunters = 1;
    FOR_EACH_OBJECT (object, world, ENTITY_GHOST) {
        if (object != spotter && object->ghost.role == ROLE_HAUNT &&
            hunt_is_after(object, lead->player)) {
            object->ghost.lead = *lead;
            hunters++;
        }
    }
    // Nobody joins a hunt without a call that warns the quarry.
    if (world->tick >= pack->call_after[lead->player] && spotter->ghost.role == ROLE_HAUNT &&
        call_hunters(world, lead, director_pressure(world, lead->player).callers - hunters) > 0) {
        pack->call_after[lead->player] = world->tick + CALL_TICKS;
        world_emit(world, (Event){.type = EVENT_GHOST_CALL,
                                  .actor = spotter->slot,
                                  .target = lead->player,
                                  .at = spotter->at});
    }
}

const Object *hunt_fixed_on(const World *world, const Object *object)
{
    const Ghost *ghost = &object->ghost;
    const Object *player =
        world->tick < ghost->fixed_until ? world_object(world, ghost->fixed_on) : NULL;
    return player && senses_can_see(world, player) ? player : NULL;
}

bool hunt_track(const Mind *mind)
{
    const Object *player = hunt_fixed_on(mind->world, mind->object);
    Lead *lead = &mind->ghost->lead;
    // Dated a thought ago, since a fresher lead is one that it can see.
    int tick = mind->world->tick - THINK_TICKS;
    if (player && (lead->player != player->slot || lead->tick < tick)) {
        *lead = (Lead){player->slot, player->at, player->velocity, tick};
    }
    return player != NULL;
}

void hunt_fix(World *world, Object *object, const Object *player, int ticks)
{
    object->ghost.fixed_on = player->slot;
    object->ghost.fixed_until = world->tick + ticks;
}

bool hunt_is_turn_free(const World *world, int player)
{
    return world->tick >= world->pack->lunge_after[player];
}

void hunt_hold_back(World *world, int player, int ticks)
{
    world->pack->lunge_after[player] = world->tick + ticks;
}

void hunt_take_turn(const Mind *mind)
{
    World *world = mind->world;
    int player = mind->ghost->lead.player;
    int pause = director_pressure(world, player).pause_ticks;
    hunt_hold_back(world, player, GHOST_WARNING_TICKS + GHOST_LUNGE_TICKS + pause);
}

static int steps_apart(Vec tile, Vec other)
{
    return abs(tile.x - other.x) + abs(tile.y - other.y);
}

// Hunters choose their ways in this order: those that never go round, and then the nearest.
static int rank_of(const Object *object)
{
    const Ghost *ghost = &object->ghost;
    int steps = ghost->route.count > 0 ? ghost->route.steps : HUNT_STEPS_MAX;
    int turn = ghost_kind_at(ghost->kind)->takes_detours ? steps + HUNT_STEPS_MAX : steps;
    return turn * SLOTS_MAX + object->slot;
}

// The next hunter of the same quarry after `previous` (or NULL) that chooses before `hunter`.
static const Object *next_senior(const World *world, const Object *hunter, const Object *previous)
{
    const Object *senior = NULL;
    FOR_EACH_OBJECT (object, world, ENTITY_GHOST) {
        if (!world->pack->is_silent && hunt_is_after(object, hunter->ghost.lead.player) &&
            rank_of(object) < rank_of(senior ? senior : hunter) &&
            (!previous || rank_of(object) > rank_of(previous))) {
            senior = object;
        }
    }
    return senior;
}

static Vec door_of(const Object *hunter, Vec quarry)
{
    const Route *route = &hunter->ghost.route;
    Vec door = tile_of(hunter->at);
    for (int i = 0; i < route->count && steps_apart(door, quarry) > DOOR_STEPS; i++) {
        door = route_tile(route, i);
    }
    return door;
}

Vec hunt_way_out(const World *world, const Object *hunter)
{
    const Object *leader = next_senior(world, hunter, NULL);
    Vec quarry = tile_of(hunter->ghost.lead.at);
    return leader ? vec_sub(quarry, door_of(leader, quarry)) : (Vec){0};
}

static void avoid_ways_taken(const Mind *mind, Trip *trip)
{
    Vec quarry = tile_of(mind->ghost->lead.at);
    const Object *senior = NULL;
    while (trip->avoid_count < TRIP_AVOIDS_MAX &&
           (senior = next_senior(mind->world, mind->object, senior))) {
        trip->avoid[trip->avoid_count++] = door_of(senior, quarry);
    }
}

void hunt_plan(const Mind *mind)
{
    Ghost *ghost = mind->ghost;
    const GhostKind *kind = ghost_kind_at(ghost->kind);
    Vec from = tile_of(mind->object->at);
    Trip trip = {.goal = tile_of(ghost->lead.at)};
    if (!vec_within(mind->object->at, ghost->lead.at, POUNCE_RANGE) ||
        !sight_is_clear(mind->world->level, mind->object->at, ghost->lead.at)) {
        const GhostRules *rules = ghost_rules(ghost->kind);
        if (rules->mark && ghost->machine.age < PATIENCE_TICKS) {
            trip.goal = rules->mark(mind->world, mind->object);
        }
        if (kind->takes_detours) {
            avoid_ways_taken(mind, &trip);
        }
    }

    ghost->goal = trip.goal;
    // With no way of its own it is left only the goal, and drifts there by the shortest.
    int steps_max = min_int(steps_apart(from, trip.goal) + DETOUR_STEPS_MAX, HUNT_STEPS_MAX);
    Paths *paths = mind->world->pack->paths;
    if (paths_find(paths, from, &trip, steps_max, &ghost->route) == PATH_NONE) {
        steering_set_goal(ghost, trip.goal);
    }
}
