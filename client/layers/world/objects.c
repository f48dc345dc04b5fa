#include "client/layers/world/objects.h"

#include <stdlib.h>

#include "client/layers/world/camera.h"
#include "client/layers/world/figures.h"
#include "client/layers/world/light.h"

#define FLASH_SECONDS 0.1F
#define FADE_SECONDS 0.12F
#define OFF_CANVAS_MARGIN 70.0F

// A figure that aims nearly straight up or down keeps the side that it last faced.
enum { TURN_SLACK = ANGLE_STEPS / 32 };

static float visibility_of(const Scene *scene, const Figure *figure)
{
    bool is_known = kind_look(figure->kind)->is_landmark || figure->flags & FLAG_MARKED ||
                    figure_is_friend(scene, figure);
    return is_known ? 1 : light_visibility(scene, figure->at);
}

static void animate(Actor *actor, const Figure *figure, float seconds)
{
    Point moved = camera_ground(vec_sub(figure->at, actor->figure.at));
    actor->stride = fmodf(actor->stride + hypotf(moved.x, moved.y) / TILE_SIDE, 1000);
    actor->roll = fmodf(actor->roll + (moved.x + moved.y / 2) / TILE_SIDE, 1000);
    actor->age = figure->state == actor->figure.state ? actor->age + seconds : 0;
    actor->flash = approach(actor->flash, 0, seconds);
    actor->progress =
        mix(actor->progress, (float)figure->progress / PROGRESS_FULL, clamp_unit(seconds * 14));
    int from_right = abs(angle_turn(0, figure->aim));
    if (abs(from_right - ANGLE_STEPS / 4) > TURN_SLACK) {
        actor->is_facing_left = from_right > ANGLE_STEPS / 4;
    }
    actor->figure = *figure;
}

static void update_actor(Scene *scene, const Figure *figure)
{
    Cast *cast = &scene->round.cast;
    Actor *actor = &cast->actors[figure->slot];
    float visibility = visibility_of(scene, figure);
    bool is_same = actor->frame != 0 && actor->frame + 1 == cast->frame &&
                   actor->figure.generation == figure->generation &&
                   actor->figure.kind == figure->kind;
    if (!is_same) {
        // It is old enough not to replay the start of whatever it is doing.
        *actor = (Actor){.figure = *figure, .opacity = visibility, .age = 1};
    }
    animate(actor, figure, scene->seconds);
    actor->frame = cast->frame;
    actor->at = camera_place(&scene->round.camera, figure->at);
    actor->opacity = approach(actor->opacity, visibility, scene->seconds / FADE_SECONDS);
    if (!camera_covers(&scene->round.camera, figure->at, OFF_CANVAS_MARGIN)) {
        actor->opacity = 0;
    }
}

static int compare_depth(const void *first, const void *second)
{
    const Figure *a = &(*(const Actor *const *)first)->figure;
    const Figure *b = &(*(const Actor *const *)second)->figure;
    return a->at.y != b->at.y ? a->at.y - b->at.y : b->slot - a->slot;
}

void objects_update(Scene *scene, const SceneInput *input)
{
    (void)input;
    Cast *cast = &scene->round.cast;
    cast->frame++;
    cast->shown_count = 0;
    FOR_EACH_FIGURE (figure, &scene->view) {
        update_actor(scene, figure);
        if (figure != scene->self && cast->actors[figure->slot].opacity > 0) {
            cast->shown[cast->shown_count++] = &cast->actors[figure->slot];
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
    Point top = point_moved(actor->at, 0, -kind_look(actor->figure.kind)->height - 4 - bounce);
    stamp_draw(scene->canvas, STAMP("mark/goal"), top, 1);
}

void objects_draw(const Scene *scene)
{
    const Cast *cast = &scene->round.cast;
    for (int part = 0; part < PART_COUNT; part++) {
        for (int i = 0; i < cast->shown_count; i++) {
            const Actor *actor = cast->shown[i];
            const KindLook *look = kind_look(actor->figure.kind);
            if (look->draw[part]) {
                look->draw[part](scene, actor);
            }
            if (part == PART_SIGNS && actor->figure.flags & FLAG_MARKED) {
                draw_goal(scene, actor);
            }
        }
    }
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
