// A hazard. Its warning marks exactly the ground that it will strike, and fills as the moment
// nears.
#include "client/layers/paint/ring.h"
#include "client/layers/paint/streak.h"
#include "client/layers/world/entity_looks.h"
#include "common/defs/hazard_kind.h"
#include "common/view/ray.h"

#define DREAD RGB(0xFF4D79)
#define SPRING_SECONDS 0.12F

enum { PATCH_ART_RADIUS = 3 * TILE / 4 };

static Point ahead_of(const Actor *actor, int distance)
{
    return point_add(actor->at,
                     point_towards(radians_of(actor->entity.aim), (float)distance * WORLD_UNIT));
}

static const EntityState *stopper_of(const Scene *scene, const EntityState *ray)
{
    return ray->link ? view_find(&scene->view, ray->link) : NULL;
}

static Point end_of_ray(const Scene *scene, const Actor *actor)
{
    const EntityState *ray = &actor->entity;
    const EntityState *lantern = stopper_of(scene, ray);
    return ahead_of(actor, lantern ? ray_offset(ray->at, ray->aim, lantern->at).x
                                   : ray_length(&scene->level, ray->at, ray->aim));
}

// One that a lantern will throw back is gold.
static Colour colour_of_ray(const Scene *scene, const EntityState *ray)
{
    return stopper_of(scene, ray) ? RGB(0xFFD35C) : DREAD;
}

static void draw_patch(const Scene *scene, const Actor *actor, float radius)
{
    float filled = radius * (actor->entity.state == HAZARD_WARNING ? actor->progress : 1);
    ring_draw(scene->canvas,
              (Ring){actor->at, radius / 2, radius, .colour = colour_fade(RGB(0x2A1428), 0.3F)});
    ring_draw(scene->canvas,
              (Ring){actor->at, filled / 2, filled, .colour = colour_fade(DREAD, 0.55F)});
    ring_draw(scene->canvas, (Ring){actor->at, radius, 5, .colour = RGB(0x2A1428)});
    ring_draw(scene->canvas, (Ring){actor->at, radius, 2.5F, .colour = DREAD});
}

void hazard_draw_floor(const Scene *scene, const Actor *actor)
{
    const EntityState *hazard = &actor->entity;
    const HazardKind *kind = hazard_kind_at(hazard->variant);
    float radius = (float)kind->radius * WORLD_UNIT;
    if (kind->shape == SHAPE_PATCH) {
        draw_patch(scene, actor, radius);
    } else if (kind->shape == SHAPE_BOLT && hazard->state == HAZARD_WARNING) {
        streak_draw(scene->canvas, actor->at, ahead_of(actor, 3 * TILE), 8,
                    colour_fade(DREAD, actor->progress));
    } else if (kind->shape == SHAPE_RAY) {
        Point end = end_of_ray(scene, actor);
        Colour colour = colour_of_ray(scene, hazard);
        bool is_striking = hazard->state == HAZARD_STRIKING;
        streak_draw(scene->canvas, actor->at, end, 2.6F * radius,
                    colour_fade(colour, is_striking ? 1 : 0.2F + 0.3F * actor->progress));
        streak_draw(scene->canvas, actor->at, end, is_striking ? 1.3F * radius : 4,
                    is_striking ? RGB(0xFFFFFF) : colour);
    }
}

void hazard_draw_body(const Scene *scene, const Actor *actor)
{
    const EntityState *hazard = &actor->entity;
    const HazardKind *kind = hazard_kind_at(hazard->variant);
    ShortText art = short_text("hazard/%s", kind->name);
    Stamp stamp = {.parts = {art.text}};
    bool is_warning = hazard->state == HAZARD_WARNING;
    Point at = actor->at;
    if (kind->shape == SHAPE_BOLT) {
        stamp.turn = hazard->aim;
        stamp.growth = is_warning ? -35 : 0;
    } else if (kind->shape == SHAPE_RAY) {
        at = end_of_ray(scene, actor);
        stamp.growth = is_warning ? -40 : 70;
    } else {
        stamp.growth = is_warning ? -65 : 100 * kind->radius / PATCH_ART_RADIUS - 100;
        stamp.squash = !is_warning && actor->age < SPRING_SECONDS ? -20 : 0;
    }
    stamp_draw(scene->canvas, stamp, at, 1);
}
