#include "client/layers/world/objects.h"

#include <stdlib.h>

#include "client/layers/world/camera.h"
#include "client/layers/world/entity_looks.h"
#include "client/layers/world/explored.h"
#include "client/layers/world/light.h"
#include "common/defs/ghost_kind.h"

#define FLASH_SECONDS 0.1F
#define DAZZLE_SECONDS 0.4F
#define FADE_SECONDS 0.12F
#define OFF_CANVAS_MARGIN 70.0F

// An entity that aims nearly straight up or down keeps the side that it last faced.
enum { TURN_SLACK = ANGLE_STEPS / 32 };

static float visibility_of(const Scene *scene, const EntityState *entity)
{
    if (entity->flags & (FLAG_MARKED | FLAG_SPOTTED) || entity_is_friend(scene, entity)) {
        return 1;
    }
    // A replay holds a banished haunter, which no light shows to a lamplighter.
    if (entity_is_haunter(entity) && entity_is_down(entity) && scene->self) {
        return 0;
    }
    const EntityLook *look = entity_look(entity->type);
    float recalled = look->recalled * explored_share(scene, tile_of(entity->at));
    return fmaxf(fmaxf(look->least_opacity, recalled), light_visibility(scene, entity->at));
}

static void animate(Actor *actor, const EntityState *entity, float seconds)
{
    Point moved = camera_ground(vec_sub(entity->at, actor->entity.at));
    actor->stride = fmodf(actor->stride + hypotf(moved.x, moved.y) / TILE_SIDE, 1000);
    actor->roll = fmodf(actor->roll + (moved.x + moved.y / 2) / TILE_SIDE, 1000);
    actor->age = entity->state == actor->entity.state ? actor->age + seconds : 0;
    actor->flash = approach(actor->flash, 0, seconds);
    actor->progress =
        mix(actor->progress, (float)entity->progress / PROGRESS_FULL, clamp_unit(seconds * 14));
    int from_right = abs(angle_turn(0, entity->aim));
    if (abs(from_right - ANGLE_STEPS / 4) > TURN_SLACK) {
        actor->is_facing_left = from_right > ANGLE_STEPS / 4;
    }
    actor->entity = *entity;
}

static bool is_lit_by(const Scene *scene, const EntityState *source, int radius, Vec at)
{
    return vec_within(source->at, at, radius) && sight_is_clear(&scene->level, source->at, at);
}

// The view does not say what light is doing to a ghost, but it holds the lights.
static void feel_light(const Scene *scene, Actor *actor)
{
    const EntityState *ghost = &actor->entity;
    actor->is_in_glare = false;
    // The viewer's own flash is predicted, and so is over before the stun arrives.
    actor->dazzle = approach(actor->dazzle, 0, ghost->state == GHOST_STUNNED ? 0 : scene->seconds);
    FOR_EACH_ENTITY(entity, &scene->view)
    {
        if (entity->type == ENTITY_LANTERN && entity->state == LANTERN_LIT) {
            actor->is_in_glare |= is_lit_by(scene, entity, LANTERN_RADIUS, ghost->at);
        } else if (entity->flags & FLAG_FLASHING &&
                   is_lit_by(scene, entity, FLASH_RADIUS + TILE, ghost->at)) {
            actor->dazzle = DAZZLE_SECONDS;
        }
    }
    actor->is_in_glare &= scene->view.status.mood != MOOD_CLIMAX;
}

static void update_actor(Scene *scene, const EntityState *entity)
{
    Cast *cast = &scene->round.cast;
    Actor *actor = &cast->actors[entity->slot];
    float visibility = visibility_of(scene, entity);
    bool is_same = actor->frame != 0 && actor->frame + 1 == cast->frame &&
                   actor->entity.generation == entity->generation &&
                   actor->entity.type == entity->type;
    if (!is_same) {
        // It is old enough not to replay the start of whatever it is doing.
        *actor = (Actor){.entity = *entity, .opacity = visibility, .age = 1};
    }
    animate(actor, entity, scene->seconds);
    actor->frame = cast->frame;
    actor->at = camera_place(&scene->round.camera, entity->at);
    actor->opacity = approach(actor->opacity, visibility, scene->seconds / FADE_SECONDS);
    // A ray reaches far from where it starts.
    if (!camera_covers(&scene->round.camera, entity->at, OFF_CANVAS_MARGIN) &&
        entity->type != ENTITY_HAZARD) {
        actor->opacity = 0;
    }
    if (entity->type == ENTITY_GHOST && actor->opacity > 0) {
        feel_light(scene, actor);
    }
}

static int compare_depth(const void *first, const void *second)
{
    const EntityState *a = &(*(const Actor *const *)first)->entity;
    const EntityState *b = &(*(const Actor *const *)second)->entity;
    // A boss would hide whoever stands behind it.
    if (entity_is_boss(a) != entity_is_boss(b)) {
        return entity_is_boss(a) ? -1 : 1;
    }
    return a->at.y != b->at.y ? a->at.y - b->at.y : b->slot - a->slot;
}

void objects_update(Scene *scene, const SceneInput *input)
{
    (void)input;
    Cast *cast = &scene->round.cast;
    cast->frame++;
    cast->shown_count = 0;
    FOR_EACH_ENTITY(entity, &scene->view)
    {
        update_actor(scene, entity);
        if (entity != scene->self && cast->actors[entity->slot].opacity > 0) {
            cast->shown[cast->shown_count++] = &cast->actors[entity->slot];
        }
    }
    qsort(cast->shown, cast->shown_count, sizeof(const Actor *), compare_depth);
    // Nothing may hide the viewer.
    if (scene->self) {
        cast->shown[cast->shown_count++] = &cast->actors[scene->self->slot];
    }
}

static void draw_goal(const Scene *scene, const Actor *actor)
{
    float bounce = 5 * fabsf(wave(scene->round.time * 0.8F));
    Point top = point_moved(actor->at, 0, -entity_look(actor->entity.type)->height - 4 - bounce);
    stamp_draw(scene->canvas, STAMP("mark/goal"), top, 1);
}

bool actor_is_threat(const Scene *scene, const Actor *actor)
{
    const EntityState *entity = &actor->entity;
    bool is_own_pack = entity->type == ENTITY_GHOST && scene_is_haunters(scene);
    return entity_look(entity->type)->can_hurt && !entity_is_friend(scene, entity) && !is_own_pack;
}

static bool is_fighter(const Scene *scene, const Actor *actor)
{
    return actor_is_threat(scene, actor) || actor->entity.slot == scene->view.viewer;
}

static void draw_parts(const Scene *scene, bool is_of_fighters)
{
    const Cast *cast = &scene->round.cast;
    for (int part = 0; part < PART_COUNT; part++) {
        for (int i = 0; i < cast->shown_count; i++) {
            const Actor *actor = cast->shown[i];
            const EntityLook *look = entity_own_look(&actor->entity);
            if (is_fighter(scene, actor) != is_of_fighters) {
                continue;
            }
            // The goal's mark goes under a ghost's warning, which matters more.
            if (part == PART_SIGNS && actor->entity.flags & FLAG_MARKED &&
                !entity_is_boss(&actor->entity) && !entity_is_haunter(&actor->entity)) {
                draw_goal(scene, actor);
            }
            if (look->draw[part]) {
                look->draw[part](scene, actor);
            }
        }
    }
}

void objects_draw(const Scene *scene)
{
    draw_parts(scene, false);
}

void fighters_draw(const Scene *scene)
{
    draw_parts(scene, true);
}

float cast_opacity(const Cast *cast, int slot)
{
    bool is_present = slot >= 0 && slot < SLOTS_MAX && cast->actors[slot].frame == cast->frame;
    return is_present ? cast->actors[slot].opacity : 0;
}

void cast_flash(Cast *cast, int slot)
{
    if (cast_opacity(cast, slot) > 0) {
        cast->actors[slot].flash = FLASH_SECONDS;
    }
}
