#include "common/game/modes/tilt_hazards.h"

#include "common/avatar/movement.h"
#include "common/game/ghosts/hunt.h"

enum {
    HUNTERS_MAX = 4,
    STAGES_A_HUNTER = 2,
    TILES_A_HUNTER = 80, // A smaller floor leaves no room to get away.
    TRACK_TICKS = TICK_RATE,
};

// They rise as far from the start as the floor allows.
void tilt_hazards_begin(World *world)
{
    static const GhostKindId KINDS[HUNTERS_MAX] = {GHOST_CHASER, GHOST_AMBUSHER, GHOST_FLANKER,
                                                   GHOST_CHASER};
    const Flood *floor = &world->ground.floor;
    int count = min_int(1 + world->setup.stage / STAGES_A_HUNTER,
                        min_int(floor->tail / TILES_A_HUNTER, HUNTERS_MAX));
    for (int i = 0; i < count; i++) {
        ghost_raise(world, tile_centre(flood_tile(floor, floor->tail - 1 - i)), KINDS[i],
                    ROLE_HAUNT);
    }
}

static void feel_floor(World *world, Object *orb)
{
    Vec bumper;
    if (level_tile(world->level, tile_of(orb->at)) == TILE_PIT) {
        world->players[orb->slot].hearts = 0;
        player_fall(world, orb);
        world_report(world, EVENT_FELL_IN, orb, orb, 0);
    } else if (world->players[orb->slot].commanded_at == world->tick - 1 &&
               movement_touches_bumper(world->level, orb->at, &bumper)) {
        world_emit(world, (Event){EVENT_BUMPED, orb->slot, NO_SLOT, bumper, 0});
    }
}

static void meet_hunter(World *world, const Object *orb, Object *ghost)
{
    bool is_ramming = !vec_within(orb->velocity, (Vec){0}, RAM_SPEED - 1) &&
                      vec_dot(orb->velocity, vec_sub(ghost->at, orb->at)) > 0;
    if (is_ramming && vec_within(orb->at, ghost->at, orb->radius + ghost->radius) &&
        ghost_scatter(world, ghost)) {
        world_report(world, EVENT_GHOST_CAUGHT, orb, ghost, POINTS_RAM);
    }
}

void tilt_hazards_step(World *world)
{
    FOR_EACH_OBJECT (orb, world, ENTITY_PLAYER) {
        if (player_is_active(world, orb->slot)) {
            feel_floor(world, orb);
        }
    }
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        const Object *orb = world_nearest(world, ENTITY_PLAYER, ghost->at, NULL);
        if (orb && player_is_active(world, orb->slot)) {
            hunt_fix(world, ghost, orb, TRACK_TICKS);
            meet_hunter(world, orb, ghost);
        }
    }
}

void tilt_hazards_observe(World *world, const Event *event)
{
    if (event->type == EVENT_HIT) {
        world->players[event->target].hearts = HEARTS_FULL;
        world->clock_ticks = max_int(world->clock_ticks - HIT_COSTS_TICKS, 1);
        // The hunter is spent, or one idle orb would drain the whole team's clock.
        ghost_scatter(world, world_object(world, event->actor));
    }
}

void tilt_hazards_tend_fallen(World *world, Object *orb, int ticks_down)
{
    if (ticks_down >= PIT_TICKS) {
        player_respawn(world, orb);
    }
}
