#include "tests/client/studio.h"

#include <stdlib.h>

#include "client/layers/state/scene_state.h"
#include "client/layers/world/camera.h"
#include "common/base/hash.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"

enum { WIDTH = 480, HEIGHT = 270, SETTLING_FRAMES = 2 };

int studio_open(void **state)
{
    Studio *studio = NEW(Studio);
    Error error;
    studio->canvas = canvas_new_offscreen(WIDTH, HEIGHT, &error);
    assert_non_null(studio->canvas);
    studio->scene = scene_new(studio->canvas);
    studio->level = sketch_level("........#...............................\n"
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
    studio->view = (View){.level = studio->level, .viewer = STUDIO_VIEWER, .has_avatar = true};
    studio->input =
        (SceneInput){.view = &studio->view, .roster = &studio->roster, .seconds = 0.05F};
    studio_add(studio, KIND_PLAYER, (Vec){5, 4});
    *state = studio;
    return 0;
}

int studio_close(void **state)
{
    Studio *studio = *state;
    assert_string_equal(studio->canvas->problem.text, "");
    scene_free(studio->scene);
    canvas_free(studio->canvas);
    view_free(&studio->view);
    level_release(studio->level);
    free(studio);
    return 0;
}

Figure *studio_add(Studio *studio, Kind kind, Vec tile)
{
    int slot = studio->view.figure_count + (kind == KIND_PLAYER ? 0 : ROOM_PLAYERS_MAX);
    if (kind == KIND_PLAYER) {
        studio->roster.members[slot] = (Member){.is_present = true, .name = "Wick"};
    }
    Figure *figure = view_add_figure(&studio->view);
    *figure = (Figure){.slot = slot, .kind = kind, .at = tile_centre(tile), .hearts = HEARTS_FULL};
    return figure;
}

void studio_remove(Studio *studio)
{
    studio->view.figure_count--;
}

void studio_play(Studio *studio, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        scene_update(studio->scene, &studio->input);
        studio->view.event_count = 0;
    }
}

static uint64_t hash_canvas(const Studio *studio)
{
    SDL_RenderFlush(studio->canvas->renderer);
    const uint32_t *pixels = studio->canvas->surface->pixels;
    uint64_t hash = HASH_START;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        hash = hash_byte(hash + (pixels[i] & 0xFFFFFF), 0);
    }
    return hash;
}

uint64_t studio_picture(Studio *studio)
{
    canvas_begin(studio->canvas);
    scene_draw(studio->scene);
    return hash_canvas(studio);
}

uint64_t studio_silhouette(Studio *studio, const char *art)
{
    canvas_begin(studio->canvas);
    stamp_draw(studio->canvas, (Stamp){.parts = {art}, .is_flashing = true},
               box_centre(WHOLE_CANVAS), 1);
    return hash_canvas(studio);
}

uint64_t studio_shoot(Studio *studio)
{
    studio->view.tick -= TICK_RATE;
    studio_play(studio, SETTLING_FRAMES);
    return studio_picture(studio);
}

int studio_brightness(const Studio *studio, Vec tile)
{
    const Canvas *canvas = studio->canvas;
    Point centre = camera_place(&studio->scene->round.camera, tile_centre(tile));
    SDL_Rect rect = canvas_rect(canvas, box_around(centre, TILE_SIDE, TILE_SIDE));
    const uint32_t *pixels = canvas->surface->pixels;
    uint32_t sum = 0;
    for (int i = 0; i < rect.w * rect.h; i++) {
        uint32_t pixel = pixels[(rect.y + i / rect.w) * WIDTH + rect.x + i % rect.w];
        sum += 3 * (pixel >> 16 & 0xFF) + 6 * (pixel >> 8 & 0xFF) + (pixel & 0xFF);
    }
    return (int)sum / (10 * rect.w * rect.h);
}
