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

static float on_pixel(const Scene *scene, float length)
{
    float scale = scene->canvas->scale * scene->pane.zoom;
    return floorf(length * scale + 0.5F) / scale;
}

// A pane that is smaller than the view moves about within it, to keep its subject in the middle.
// At the level's edge it goes a little beyond, so that they are not under the HUD.
static int follow(const Scene *scene, int subject, int view_centre, int view_size, float pane_size)
{
    int slack = max_int(view_size - (int)lroundf(pane_size / WORLD_UNIT), 0) / 2;
    slack += scene_is_split(scene) ? 2 * TILE : 0;
    return clamp_int(subject, view_centre - slack, view_centre + slack);
}

void camera_update(Scene *scene, const SceneInput *input)
{
    Camera *camera = &scene->round.camera;
    camera->size = scene->pane.size;
    Vec subject = subject_of(scene);
    Vec view = sight_view_centre(&scene->level, subject);
    camera->centre =
        (Vec){follow(scene, subject.x, view.x, min_int(scene->level.width * TILE, VIEW_WIDTH),
                     camera->size.x),
              follow(scene, subject.y, view.y, min_int(scene->level.height * TILE, VIEW_HEIGHT),
                     camera->size.y)};
    camera->shake =
        input->is_motion_reduced ? 0 : approach(camera->shake, 0, SHAKE_FADE * scene->seconds);

    float time = scene->round.time;
    Point centre = point_moved(camera_ground(camera->centre), camera->shake * wave(time * 17),
                               camera->shake * wave(time * 23 + 0.3F));
    if (!input->is_motion_reduced) {
        Point tilt = scene->round.lighting.tilt;
        centre = point_moved(centre, -TILT_SWAY * tilt.x, -TILT_SWAY * tilt.y);
    }
    camera->corner = (Point){on_pixel(scene, centre.x - camera->size.x / 2),
                             on_pixel(scene, centre.y - camera->size.y / 2)};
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
    Box pane = {0, 0, camera->size.x, camera->size.y};
    return box_holds(box_inset(pane, -margin), camera_place(camera, at));
}

Vec camera_first_tile(const Camera *camera)
{
    return (Vec){(int)floorf(camera->corner.x / TILE_SIDE),
                 (int)floorf(camera->corner.y / TILE_SIDE)};
}

Vec camera_tiles(const Camera *camera)
{
    return (Vec){(int)ceilf(camera->size.x / TILE_SIDE) + 1,
                 (int)ceilf(camera->size.y / TILE_SIDE) + 1};
}
