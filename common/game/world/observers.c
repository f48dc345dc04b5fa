// Who hears of the world's events. This list is the only place that knows them.
#include "common/game/keeper/mission.h"
#include "common/game/modes/rules.h"
#include "common/game/world/exploration.h"
#include "common/game/world/lamp.h"
#include "common/game/world/score.h"
#include "common/game/world/special_lantern.h"
#include "common/game/world/tally.h"

// The rest of the buffer is kept for reliable events, which a flood of unreliable events must not
// push out.
enum { UNRELIABLE_EVENTS_MAX = VIEW_EVENTS_MAX * 3 / 4 };

static void mode_observe(World *world, const Event *event)
{
    if (world->rules->observe) {
        world->rules->observe(world, event);
    }
}

static void (*const OBSERVERS[])(World *world, const Event *event) = {
    score_observe, tally_observe,   lamps_observe,  exploration_observe, flame_observe,
    pack_observe,  mission_observe, keeper_observe, mode_observe,        charms_observe,
};

void world_emit(World *world, Event event)
{
    static const int ROOM_FOR[] = {[EVENT_DERIVED] = 0,
                                   [EVENT_UNRELIABLE] = UNRELIABLE_EVENTS_MAX,
                                   [EVENT_RELIABLE] = VIEW_EVENTS_MAX};
    if (world->event_count < ROOM_FOR[event_delivery(event.type)]) {
        world->events =
            memory_grow(world->events, world->event_count, &world->event_capacity, sizeof(Event));
        world->events[world->event_count++] = event;
    }
    for (int i = 0; i < COUNT_OF(OBSERVERS); i++) {
        OBSERVERS[i](world, &event);
    }
}

void world_report(World *world, EventType type, const Object *actor, const Object *target,
                  int value)
{
    const Object *scene = target ? target : actor;
    world_emit(world, (Event){.type = type,
                              .actor = actor ? actor->slot : NO_SLOT,
                              .target = target ? target->slot : NO_SLOT,
                              .at = scene ? scene->at : (Vec){0},
                              .value = value});
}
