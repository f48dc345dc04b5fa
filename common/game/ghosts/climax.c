#include "common/game/ghosts/climax.h"

#include "common/game/ghosts/pack_state.h"
#include "common/game/world/lantern.h"
#include "common/level/sight.h"

enum {
    HOLD_SECONDS_FIRST = 7, // And one more for each stage.
    HOLD_SECONDS_MAX = 12,
    HOLD_SECONDS_DIRECTED = 15,
    DRAIN_EVERY = 2, // Left alone, it loses one tick in so many.
};

static int hold_ticks(const World *world)
{
    if (world->pack->climax.is_directed) {
        return HOLD_SECONDS_DIRECTED * TICK_RATE;
    }
    int later = min_int(world->setup.stage, HOLD_SECONDS_MAX - HOLD_SECONDS_FIRST);
    return (HOLD_SECONDS_FIRST + later) * TICK_RATE;
}

bool climax_is_over(const World *world)
{
    const Pack *pack = world->pack;
    return !pack->director.is_on || pack->climax.held_ticks >= hold_ticks(world);
}

static bool is_held(const World *world, const Object *lantern)
{
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (player_is_active(world, player->slot) &&
            vec_within(player->at, lantern->at, HOLD_RADIUS) &&
            sight_is_clear(world->level, player->at, lantern->at)) {
            return true;
        }
    }
    return false;
}

static void unmark(World *world, Object *lantern)
{
    lantern->flags &= ~FLAG_MARKED;
    lantern->progress = 0;
    world->status.hold_seconds = 0;
}

void climax_update(World *world)
{
    Climax *climax = &world->pack->climax;
    Object *lantern = world_find(world, climax->lantern);
    if (!lantern || world->status.mood != MOOD_CLIMAX) {
        return;
    }
    if (is_held(world, lantern)) {
        climax->held_ticks++;
        // The clock stands still, so a lantern lit in the last second is in time.
        world->clock_ticks += world->clock_ticks > 0;
    } else if (world->tick % DRAIN_EVERY == 0) {
        climax->held_ticks = max_int(climax->held_ticks - 1, 0);
    }
    lantern->progress = climax->held_ticks * PROGRESS_FULL / hold_ticks(world);
    world->status.hold_seconds = whole_seconds(hold_ticks(world) - climax->held_ticks);
    if (climax_is_over(world)) {
        unmark(world, lantern);
    }
}

void climax_leave_to_goal(World *world)
{
    world->pack->climax.is_directed = true;
}

void climax_begin(World *world, Object *lantern)
{
    Climax *climax = &world->pack->climax;
    climax->lantern = object_id(lantern);
    climax->held_ticks = 0;
    lantern->flags |= FLAG_MARKED;
    director_set_mood(world, MOOD_CLIMAX);
    world_report(world, EVENT_HOWL, NULL, lantern, 0);
}

void climax_observe(World *world, const Event *event)
{
    const Climax *climax = &world->pack->climax;
    bool is_under_way = world->status.mood == MOOD_CLIMAX;
    if (event->type == EVENT_LANTERN_OUT && is_under_way &&
        (!climax->is_directed || event->target == climax->lantern.slot)) {
        unmark(world, world_find(world, climax->lantern));
        director_set_mood(world, MOOD_BUILD);
    } else if (event->type == EVENT_LANTERN_LIT && !is_under_way && !climax->is_directed &&
               !climax_is_over(world) && lanterns_left_to_light(world) == 0) {
        climax_begin(world, world_object(world, event->target));
    }
}
