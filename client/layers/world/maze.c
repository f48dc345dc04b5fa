#include "client/layers/world/maze.h"

#include <stdlib.h>

#include "client/engine/raster.h"
#include "client/layers/world/camera.h"
#include "client/layers/world/explored.h"
#include "client/layers/world/light.h"
#include "client/layers/world/tiles.h"

enum {
    CHUNK_TILES = 4,
    CHUNK_SIDE = CHUNK_TILES * TILE_SIDE,
    // More than a view can touch, so no two chunks in view share a place.
    CHUNKS_ACROSS = CANVAS_WIDTH / CHUNK_SIDE + 2,
    CHUNKS_DOWN = CANVAS_HEIGHT / CHUNK_SIDE + 2,
    CHUNKS_A_SLICE = 8,
};

typedef struct {
    SDL_Texture *texture;
    int generation; // The canvas's, when the texture was made.
    Vec which;
} Chunk;

struct Chunks {
    Chunk places[CHUNKS_DOWN][CHUNKS_ACROSS];
};

Chunks *chunks_new(void)
{
    return NEW(Chunks);
}

void chunks_free(Chunks *chunks)
{
    for (int i = 0; chunks && i < CHUNKS_DOWN * CHUNKS_ACROSS; i++) {
        SDL_DestroyTexture(chunks->places[i / CHUNKS_ACROSS][i % CHUNKS_ACROSS].texture);
    }
    free(chunks);
}

static int wrap(int value, int count)
{
    return (value % count + count) % count;
}

static void paint(const Scene *scene, Chunk *chunk)
{
    Canvas *canvas = scene->canvas;
    if (!chunk->texture || chunk->generation != canvas->generation) {
        int side = canvas_pixels(canvas, CHUNK_SIDE) + 1;
        SDL_DestroyTexture(chunk->texture);
        // In the output's own format, software copies it whole rows at a time.
        uint32_t format =
            raster_is_software(canvas) ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
        chunk->texture =
            SDL_CreateTexture(canvas->renderer, format, SDL_TEXTUREACCESS_TARGET, side, side);
        chunk->generation = canvas->generation;
        SDL_SetTextureBlendMode(chunk->texture, SDL_BLENDMODE_NONE);
    }
    if (chunk->texture && SDL_SetRenderTarget(canvas->renderer, chunk->texture) == 0) {
        SDL_SetRenderDrawColor(canvas->renderer, 0, 0, 0, 0);
        SDL_RenderClear(canvas->renderer);
        Patch patch = {canvas, &scene->level, scene->theme, vec_scale(chunk->which, CHUNK_TILES, 1),
                       .side = CHUNK_TILES};
        tiles_paint_floor(patch);
        tiles_paint_walls(patch);
        SDL_SetRenderTarget(canvas->renderer, NULL);
    }
}

// Returns false if it stopped short, having painted `most`.
static bool draw_chunks(const Scene *scene, int most)
{
    Canvas *canvas = scene->canvas;
    Point corner = scene->round.camera.corner;
    Vec first = {(int)floorf(corner.x / CHUNK_SIDE), (int)floorf(corner.y / CHUNK_SIDE)};
    for (int i = 0; i < CHUNKS_DOWN * CHUNKS_ACROSS; i++) {
        Vec which = {first.x + i % CHUNKS_ACROSS, first.y + i / CHUNKS_ACROSS};
        Box box = {(float)which.x * CHUNK_SIDE, (float)which.y * CHUNK_SIDE, CHUNK_SIDE,
                   CHUNK_SIDE};
        if (box.x >= corner.x + scene->pane.size.x || box.y >= corner.y + scene->pane.size.y) {
            continue;
        }
        Chunk *chunk =
            &scene->maze->places[wrap(which.y, CHUNKS_DOWN)][wrap(which.x, CHUNKS_ACROSS)];
        if (!chunk->texture || chunk->generation != canvas->generation ||
            !vec_equal(chunk->which, which)) {
            if (most-- == 0) {
                return false;
            }
            chunk->which = which;
            paint(scene, chunk);
        }
        SDL_Rect to = canvas_rect(canvas, box);
        to.x -= canvas_pixels(canvas, corner.x);
        to.y -= canvas_pixels(canvas, corner.y);
        SDL_RenderCopy(canvas->renderer, chunk->texture, &(SDL_Rect){0, 0, to.w, to.h}, &to);
    }
    return true;
}

void maze_draw(const Scene *scene)
{
    draw_chunks(scene, CHUNKS_DOWN * CHUNKS_ACROSS);
}

// The first chunk brings most of the theme's art with it.
bool maze_prepare(const Scene *scene, int slice)
{
    return draw_chunks(scene, min_int(1 << min_int(slice, CHUNKS_A_SLICE), CHUNKS_A_SLICE)) ||
           slice > CHUNKS_DOWN * CHUNKS_ACROSS;
}

static void draw_ember(const Scene *scene, Vec tile)
{
    Vec at = tile_centre(tile);
    float phase = scene->round.time * 0.6F + (float)(tile.x + tile.y) * 0.13F;
    Stamp ember = {.parts = {"item/ember"}, .growth = 8 * wave_steps(phase, 1) - 8};
    // They glimmer on explored ground, and so show which way is still to be walked.
    stamp_draw(scene->canvas, ember, camera_place(&scene->round.camera, at),
               fmaxf(0.4F * explored_share(scene, tile), light_visibility(scene, at)));
}

void embers_draw(const Scene *scene)
{
    Vec first = camera_first_tile(&scene->round.camera);
    Vec tiles = camera_tiles(&scene->round.camera);
    bool has_use = scene->view.embers && !scene_is_haunters(scene);
    for (int y = 0; has_use && y < tiles.y; y++) {
        for (int x = 0; x < tiles.x; x++) {
            Vec tile = {first.x + x, first.y + y};
            if (!level_is_wall(&scene->level, tile) && embers_has(scene->view.embers, tile)) {
                draw_ember(scene, tile);
            }
        }
    }
}
