#include "common/game/goals/twist.h"

#include <string.h>

#include "common/game/ghosts/director.h"
#include "common/game/ground/terrain.h"
#include "common/game/world/exploration.h"
#include "common/game/world/lamp.h"

enum { MEMORY_TICKS = 6 * TICK_RATE };

static int twisted(int percent, int twist)
{
    return percent * (100 + twist) / 100;
}

void twist_prepare(World *world)
{
    const Twist *twist = &world->twist;
    Difficulty *own = &world->twisted;
    world->twist = stage_twist(&world->setup.night);
    *own = *world->difficulty;
    own->clock = twisted(own->clock, twist->clock);
    own->lamp_burn = twisted(own->lamp_burn, twist->lamp_burn);
    own->ghost_speed = twisted(own->ghost_speed, twist->ghost_speed);
    own->pressure = twisted(own->pressure, twist->pressure);
    world->difficulty = own;
}

void twist_begin(World *world)
{
    const Flood *floor = &world->ground.floor;
    // Two twists that each take most of the embers still leave some.
    int barren = min_int(world->twist.barren, 85);
    for (int i = 0; barren > 0 && i < floor->tail; i++) {
        if (rng_percent(&world->rng, barren)) {
            ground_take_ember(world, flood_tile(floor, i));
        }
    }
}

static void forget(World *world)
{
    memset(world->ground.explored, 0, level_mask_size(world->level));
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        exploration_look_round(world, player);
    }
}

void twist_step(World *world)
{
    wind_blow(world, world->twist.gusts);
    if (world->twist.forgetting && world->ground.explored && world->tick % MEMORY_TICKS == 0) {
        forget(world);
    }
}

void twist_observe(World *world, const Event *event)
{
    if (event->type == EVENT_DASH && is_player_number(event->actor)) {
        lamp_burn(world, event->actor, LAMP_FUEL * world->twist.spill / 100);
    }
    if (event->type == EVENT_LANTERN_LIT && world->twist.tolling && world->tick > 0 &&
        world->status.mood != MOOD_CLIMAX) {
        director_set_mood(world, MOOD_PEAK);
        world_report(world, EVENT_TOLL, NULL, world_object(world, event->target), 0);
    }
}
