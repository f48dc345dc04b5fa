#include "client/layers/world/scenery.h"

#include "client/layers/world/camera.h"
#include "client/layers/world/explored.h"
#include "client/layers/world/ground_look.h"
#include "client/layers/world/light.h"
#include "client/layers/world/stage_look.h"

#define RECALLED_OPACITY 0.5F

// A landmark may stand on a block of wall, so it shows by the ground within this many tiles.
enum { LANDMARK_REACH = 2 };

void scenery_take(Scenery *scenery, const Level *level)
{
    scenery->count = 0;
    for (int i = 0; i < level->placement_count && scenery->count < LANDMARKS_MAX; i++) {
        const Placement *placement = &level->placements[i];
        int picture =
            strcmp(placement->kind, "landmark") == 0 ? landmark_find(placement->detail) : -1;
        if (picture >= 0) {
            scenery->landmarks[scenery->count++] = (Landmark){placement->tile, picture};
        }
    }
}

static float opacity_at(const Scene *scene, Vec tile)
{
    return fmaxf(RECALLED_OPACITY * explored_share(scene, tile),
                 light_visibility(scene, tile_centre(tile)));
}

static void draw_landmark(const Scene *scene, const Landmark *landmark)
{
    Vec at = tile_centre(landmark->tile);
    float opacity = 0;
    for (int y = -LANDMARK_REACH; y <= LANDMARK_REACH; y++) {
        for (int x = -LANDMARK_REACH; x <= LANDMARK_REACH; x++) {
            opacity = fmaxf(opacity, opacity_at(scene, vec_add(landmark->tile, (Vec){x, y})));
        }
    }
    if (camera_covers(&scene->round.camera, at, 4 * TILE_SIDE)) {
        ShortText name = short_text("landmark/%s", landmark_name(landmark->picture));
        stamp_draw(scene->canvas, STAMP(name.text), camera_place(&scene->round.camera, at),
                   opacity);
    }
}

void scenery_draw(const Scene *scene)
{
    Vec first = camera_first_tile(&scene->round.camera);
    Vec tiles = camera_tiles(&scene->round.camera);
    for (int y = 0; y < tiles.y; y++) {
        for (int x = 0; x < tiles.x; x++) {
            Vec tile = {first.x + x, first.y + y};
            ground_draw_tile(scene, tile, opacity_at(scene, tile));
        }
    }
    for (int i = 0; i < scene->scenery.count; i++) {
        draw_landmark(scene, &scene->scenery.landmarks[i]);
    }
    ground_draw_beams(scene);
    stage_look_draw(scene);
}
