// What is drawn straight on the pixels is what SDL would have drawn.
#include <stdlib.h>

#include "client/engine/raster.h"
#include "common/base/rng.h"
#include "tests/support/test.h"

enum { WIDTH = 128, HEIGHT = 72, CELLS = 24 };

// Both are grey, with a viewport that reaches past the output's right edge.
static void open_pair(Canvas *pair[2])
{
    for (int i = 0; i < 2; i++) {
        pair[i] = canvas_new_offscreen(WIDTH, HEIGHT, &(Error){{0}});
        canvas_fill(pair[i], WHOLE_CANVAS, RGB(0xC0A080));
        canvas_set_viewport(pair[i], (Box){200, 100, 1200, 500}, 1);
    }
}

// Returns how many pixels differ by more than rounding.
static int close_pair(Canvas *pair[2])
{
    int differing = 0;
    int untouched = 0;
    SDL_RenderFlush(pair[1]->renderer);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        uint32_t ours = ((uint32_t *)pair[0]->surface->pixels)[i];
        uint32_t theirs = ((uint32_t *)pair[1]->surface->pixels)[i];
        int most = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            most = max_int(most, abs((int)(ours >> shift & 0xFF) - (int)(theirs >> shift & 0xFF)));
        }
        differing += most > 5;
        untouched += (ours & 0xFFFFFF) == 0xC0A080;
    }
    assert_in_range(untouched, WIDTH * HEIGHT / 3, WIDTH * HEIGHT * 2 / 3);
    canvas_free(pair[0]);
    canvas_free(pair[1]);
    return differing;
}

static void light_is_stretched_and_multiplied_within_the_viewport(void **state)
{
    (void)state;
    Canvas *pair[2];
    open_pair(pair);
    Rng rng = {1};
    uint32_t cells[CELLS * CELLS];
    for (int i = 0; i < COUNT_OF(cells); i++) {
        cells[i] = (uint32_t)rng_below(&rng, 0xF00000);
    }
    SDL_Rect to = {-7, -13, 5 * CELLS, 5 * CELLS};
    assert_true(raster_multiply(pair[0], (Bitmap){cells, CELLS, CELLS, CELLS}, to));

    SDL_Texture *texture = SDL_CreateTexture(pair[1]->renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, CELLS, CELLS);
    SDL_UpdateTexture(texture, NULL, cells, CELLS * sizeof *cells);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_MOD);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    SDL_RenderCopy(pair[1]->renderer, texture, NULL, &to);
    assert_int_equal(close_pair(pair), 0);
}

static void part_of_a_sprite_is_tinted_and_blended(void **state)
{
    (void)state;
    Canvas *pair[2];
    Sprite sprites[2];
    open_pair(pair);
    for (int i = 0; i < 2; i++) {
        Rng rng = {1};
        SDL_Surface *surface =
            SDL_CreateRGBSurfaceWithFormat(0, 2 * WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_ARGB8888);
        for (int pixel = 0; pixel < 2 * WIDTH * HEIGHT; pixel++) {
            ((uint32_t *)surface->pixels)[pixel] = (uint32_t)rng_next(&rng);
        }
        sprites[i] = canvas_upload(pair[i], surface);
    }
    SDL_Rect part = {9, 2, 107, 66};
    SDL_Rect to = {-4, -3, part.w, part.h};
    Colour tint = {255, 200, 90, 220};
    assert_true(raster_copy(pair[0], &sprites[0], part, to, tint));
    sprite_prepare(&sprites[1], tint, SDL_BLENDMODE_BLEND);
    SDL_RenderCopy(pair[1]->renderer, sprites[1].texture, &part, &to);
    assert_int_equal(close_pair(pair), 0);
}

static void triangles_fade_and_meet_without_a_seam(void **state)
{
    (void)state;
    static const SDL_Vertex VERTICES[] = {{{-9, -20}, {0, 40, 255, 60}, {0, 0}},
                                          {{140, -20}, {0, 40, 255, 200}, {0, 0}},
                                          {{-9, 70}, {0, 40, 255, 60}, {0, 0}},
                                          {{140, 70}, {0, 40, 255, 120}, {0, 0}}};
    static const int INDICES[] = {0, 1, 2, 3, 1, 2};
    Canvas *pair[2];
    open_pair(pair);
    raster_triangles(pair[0], VERTICES, COUNT_OF(VERTICES), INDICES, COUNT_OF(INDICES));
    SDL_SetRenderDrawBlendMode(pair[1]->renderer, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(pair[1]->renderer, NULL, VERTICES, COUNT_OF(VERTICES), INDICES,
                       COUNT_OF(INDICES));
    assert_int_equal(close_pair(pair), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_is_stretched_and_multiplied_within_the_viewport),
        cmocka_unit_test(part_of_a_sprite_is_tinted_and_blended),
        cmocka_unit_test(triangles_fade_and_meet_without_a_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
