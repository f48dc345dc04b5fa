#include "common/game/ghosts/hazard.h"

#include <stdlib.h>

#include "common/game/world/ghost_contact.h"
#include "common/game/world/lantern.h"
#include "common/level/sight.h"
#include "common/view/ray.h"

enum {
    AIM_STEP = 4, // A snapshot carries no finer aim, and a warning must show the truth.
    LANTERN_SHADE = 3 * TILE / 4, // A lit lantern this near a ray stops it.
};

// A volley makes one sound.
static void report_once(World *world, EventType type, const Object *hazard)
{
    for (int i = 0; i < world->event_count; i++) {
        if (world->events[i].type == (int32_t)type) {
            return;
        }
    }
    world_report(world, type, hazard, NULL, 0);
}

void hazard_place(const Mind *mind, HazardKindId kind, Vec at, int angle, int delay)
{
    World *world = mind->world;
    bool is_open = at.x > 0 && at.y > 0 && !level_is_wall(world->level, tile_of(at));
    Object *hazard = is_open ? world_spawn(world, ENTITY_HAZARD, at) : NULL;
    if (hazard) {
        hazard->variant = kind;
        hazard->aim = angle_wrap(angle + AIM_STEP / 2) / AIM_STEP * AIM_STEP;
        hazard->hazard = (Hazard){.owner = object_id(mind->object),
                                  .warning_ticks = hazard_kind_at(kind)->warning_ticks + delay};
        report_once(world, EVENT_HAZARD_WARNING, hazard);
    }
}

void hazard_fan(const Mind *mind, HazardKindId kind, int distance, int angle, int count, int gap)
{
    for (int i = 0; i < count; i++) {
        int way = angle + (2 * i + 1 - count) * gap / 2;
        hazard_place(mind, kind, vec_add(mind->object->at, vec_from_angle(way, distance)), way, 0);
    }
}

void hazard_ring(const Mind *mind, HazardKindId kind, int distance, int angle, int count)
{
    hazard_fan(mind, kind, distance, angle, count, (ANGLE_STEPS + count / 2) / count);
}

void hazards_clear(World *world)
{
    FOR_EACH_OBJECT (hazard, world, ENTITY_HAZARD) {
        world_destroy(world, hazard);
    }
}

static void trace_ray(const World *world, Object *ray)
{
    Hazard *own = &ray->hazard;
    own->length = ray_length(world->level, ray->at, ray->aim);
    own->lantern = 0;
    FOR_EACH_OBJECT (lantern, world, ENTITY_LANTERN) {
        Vec offset = ray_offset(ray->at, ray->aim, lantern->at);
        if (lantern_is_lit(lantern) && offset.x > 0 && offset.x < own->length &&
            abs(offset.y) <= LANTERN_SHADE) {
            own->length = offset.x;
            own->lantern = lantern->slot;
        }
    }
}

static bool covers(const Object *hazard, Vec point)
{
    const HazardKind *kind = hazard_kind_at(hazard->variant);
    if (kind->shape != SHAPE_RAY) {
        return vec_within(hazard->at, point, kind->radius);
    }
    // Standing on the lantern is shelter enough.
    int length = hazard->hazard.length - (hazard->hazard.lantern ? LANTERN_SHADE : 0);
    Vec offset = ray_offset(hazard->at, hazard->aim, point);
    return offset.x >= 0 && offset.x < length && abs(offset.y) <= kind->radius;
}

static void strike(World *world, Object *hazard)
{
    bool is_bolt = hazard_kind_at(hazard->variant)->shape == SHAPE_BOLT;
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (!player_is_active(world, player->slot) || !covers(hazard, player->at)) {
            continue;
        }
        int angle = is_bolt ? hazard->aim : vec_angle(vec_sub(player->at, hazard->at));
        if (is_bolt && player_blocks(world, player, angle)) {
            world_report(world, EVENT_BLOCK, hazard, player, 0);
            world_destroy(world, hazard);
            return;
        }
        ghost_contact_maul(world, player, world_find(world, hazard->hazard.owner), angle);
    }
}

static void warn(World *world, Object *hazard)
{
    Hazard *own = &hazard->hazard;
    const HazardKind *kind = hazard_kind_at(hazard->variant);
    if (kind->shape == SHAPE_RAY) {
        trace_ray(world, hazard);
    }
    hazard->progress = own->age * PROGRESS_FULL / own->warning_ticks;
    if (own->age == own->warning_ticks) {
        hazard->state = HAZARD_STRIKING;
        hazard->velocity = vec_from_angle(hazard->aim, kind->speed);
        report_once(world, EVENT_HAZARD_STRIKES, hazard);
    }
}

void hazard_update(World *world, Object *hazard)
{
    Hazard *own = &hazard->hazard;
    own->age++;
    Vec next = vec_add(hazard->at, hazard->velocity);
    if (hazard->state == HAZARD_WARNING) {
        warn(world, hazard);
    } else if (own->age > own->warning_ticks + hazard_kind_at(hazard->variant)->strike_ticks ||
               !line_is_clear(world->level, hazard->at, next, BLOCKS_ARROWS)) {
        world_destroy(world, hazard);
    } else {
        hazard->at = next;
        strike(world, hazard);
    }
}

void hazard_show(const World *world, const Object *hazard, EntityState *entity)
{
    (void)world;
    entity->link = hazard->hazard.lantern;
}
