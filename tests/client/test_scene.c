#include "tests/client/test_scene.h"

#include <stdlib.h>

#include "client/layers/state/scene_state.h"
#include "client/layers/world/camera.h"
#include "common/base/hash.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"

enum { WIDTH = 480, HEIGHT = 270, SETTLING_FRAMES = 2 };

int test_scene_open(void **state)
{
    TestScene *test_scene = NEW(TestScene);
    Error error;
    test_scene->canvas = canvas_new_offscreen(WIDTH, HEIGHT, &error);
    assert_non_null(test_scene->canvas);
    test_scene->scene = scene_new(test_scene->canvas);
    test_scene->level = sketch_level("........#...............................\n"
                                     "........#...............................\n"
                                     "........#...............................\n"
                                     "........#...............................\n"
                                     ".....P..#...L...........................\n"
                                     "........#...............................\n"
                                     "........#...............................\n"
                                     "........................................\n"
                                     "........................................\n"
                                     "........................................\n"
                                     "........................................\n"
                                     "........................................\n"
                                     "........................................\n");
    test_scene->view =
        (View){.level = test_scene->level, .viewer = TEST_SCENE_VIEWER, .has_avatar = true};
    test_scene->input =
        (SceneInput){.view = &test_scene->view, .roster = &test_scene->roster, .seconds = 0.05F};
    test_scene_add(test_scene, ENTITY_PLAYER, (Vec){5, 4});
    *state = test_scene;
    return 0;
}

int test_scene_close(void **state)
{
    TestScene *test_scene = *state;
    assert_string_equal(test_scene->canvas->problem.text, "");
    scene_free(test_scene->scene);
    canvas_free(test_scene->canvas);
    view_free(&test_scene->view);
    level_release(test_scene->level);
    free(test_scene);
    return 0;
}

EntityState *test_scene_add(TestScene *test_scene, EntityType kind, Vec tile)
{
    int slot = test_scene->view.entity_count + (kind == ENTITY_PLAYER ? 0 : ROOM_PLAYERS_MAX);
    if (kind == ENTITY_PLAYER) {
        test_scene->roster.members[slot] = (Member){.is_present = true, .name = "Wick"};
    }
    EntityState *entity = view_add_entity(&test_scene->view);
    *entity =
        (EntityState){.slot = slot, .type = kind, .at = tile_centre(tile), .hearts = HEARTS_FULL};
    return entity;
}

void test_scene_remove(TestScene *test_scene)
{
    test_scene->view.entity_count--;
}

void test_scene_play(TestScene *test_scene, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        scene_update(test_scene->scene, &test_scene->input);
        test_scene->view.event_count = 0;
    }
}

static uint64_t hash_canvas(const TestScene *test_scene)
{
    SDL_RenderFlush(test_scene->canvas->renderer);
    const uint32_t *pixels = test_scene->canvas->surface->pixels;
    uint64_t hash = HASH_START;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        hash = hash_byte(hash + (pixels[i] & 0xFFFFFF), 0);
    }
    return hash;
}

uint64_t test_scene_picture(TestScene *test_scene)
{
    canvas_begin(test_scene->canvas);
    scene_draw(test_scene->scene);
    return hash_canvas(test_scene);
}

uint64_t test_scene_silhouette(TestScene *test_scene, const char *art)
{
    canvas_begin(test_scene->canvas);
    stamp_draw(test_scene->canvas, (Stamp){.parts = {art}, .is_flashing = true},
               box_centre(WHOLE_CANVAS), 1);
    return hash_canvas(test_scene);
}

uint64_t test_scene_shoot(TestScene *test_scene)
{
    test_scene->view.tick -= TICK_RATE;
    test_scene_play(test_scene, SETTLING_FRAMES);
    return test_scene_picture(test_scene);
}

int test_scene_brightness(const TestScene *test_scene, Vec tile)
{
    const Canvas *canvas = test_scene->canvas;
    Point centre = camera_place(&test_scene->scene->round.camera, tile_centre(tile));
    SDL_Rect rect = canvas_rect(canvas, box_around(centre, TILE_SIDE, TILE_SIDE));
    const uint32_t *pixels = canvas->surface->pixels;
    uint32_t sum = 0;
    for (int i = 0; i < rect.w * rect.h; i++) {
        uint32_t pixel = pixels[(rect.y + i / rect.w) * WIDTH + rect.x + i % rect.w];
        sum += 3 * (pixel >> 16 & 0xFF) + 6 * (pixel >> 8 & 0xFF) + (pixel & 0xFF);
    }
    return (int)sum / (10 * rect.w * rect.h);
}
