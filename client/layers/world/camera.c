#include "client/layers/world/camera.h"

#define TILT_SWAY 9.0F   // How far a tilted board slides downhill.
#define SHAKE_FADE 26.0F // Canvas units a second.

// A view of the whole world follows the first player.
static Vec subject_of(const Scene *scene)
{
    const View *view = &scene->view;
    if (scene->self) {
        return scene->self->at;
    }
    if (view->entity_count > 0 && view->entities[0].type == ENTITY_PLAYER) {
        return view->entities[0].at;
    }
    return (Vec){scene->level.width * TILE / 2, scene->level.height * TILE / 2};
}

static float on_pixel(const Canvas *canvas, float length)
{
    return (float)canvas_pixels(canvas, length) / canvas->scale;
}

void camera_update(Scene *scene, const SceneInput *input)
{
    Camera *camera = &scene->round.camera;
    camera->centre = sight_view_centre(&scene->level, subject_of(scene));
    camera->shake =
        input->is_motion_reduced ? 0 : approach(camera->shake, 0, SHAKE_FADE * scene->seconds);

    float time = scene->round.time;
    Point centre = point_moved(camera_ground(camera->centre), camera->shake * wave(time * 17),
                               camera->shake * wave(time * 23 + 0.3F));
    if (!input->is_motion_reduced) {
        Point tilt = scene->round.lighting.tilt;
        centre = point_moved(centre, -TILT_SWAY * tilt.x, -TILT_SWAY * tilt.y);
    }
    camera->corner = (Point){on_pixel(scene->canvas, centre.x - CANVAS_WIDTH / 2.0F),
                             on_pixel(scene->canvas, centre.y - CANVAS_HEIGHT / 2.0F)};
}

void camera_shake(Camera *camera, float swing)
{
    camera->shake = fmaxf(camera->shake, swing);
}

Point camera_ground(Vec at)
{
    return (Point){(float)at.x * WORLD_UNIT, (float)at.y * WORLD_UNIT};
}

Point camera_place(const Camera *camera, Vec at)
{
    return point_moved(camera_ground(at), -camera->corner.x, -camera->corner.y);
}

bool camera_covers(const Camera *camera, Vec at, float margin)
{
    return box_holds(box_inset(WHOLE_CANVAS, -margin), camera_place(camera, at));
}

Vec camera_first_tile(const Camera *camera)
{
    return (Vec){(int)floorf(camera->corner.x / TILE_SIDE),
                 (int)floorf(camera->corner.y / TILE_SIDE)};
}
