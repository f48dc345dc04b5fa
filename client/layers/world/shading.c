#include "client/layers/world/shading.h"

#include <stdlib.h>

#include "client/engine/raster.h"
#include "client/layers/world/camera.h"
#include "client/layers/world/explored.h"
#include "client/layers/world/light.h"
#include "common/defs/mode.h"

enum {
    SHADES = 640,
    // Shades rise from black to the theme's night, which explored ground keeps a part of.
    NIGHT_SHADE = 24,
    EXPLORED_WALL_SHADE = 28,
    EXPLORED_FLOOR_SHADE = 11,
    TILT_SHADE = 120,
    CELL_SIDE = TILE_SIDE / CELLS_PER_TILE,
};

#define DAWN 0xD8B8B0
#define HAUNTERS_DARK 0x27566A

// The colours that light passes through as it brightens, after the dark itself.
static const struct {
    int brightness;
    uint32_t colours[GLOW_COUNT];
} RAMP[] = {
    {60, {0x745484, 0x465CA4}},  {115, {0xC8887C, 0x7498E0}},    {185, {0xF6C088, 0xA0C4FA}},
    {290, {0xFFE2A8, 0xC4E0FF}}, {SHADES, {0xFFF6D8, 0xE8F6FF}},
};

struct Shading {
    uint32_t pixels[LIGHT_ROWS][LIGHT_COLUMNS];
    SDL_Texture *texture;
    int generation; // The canvas's, when the texture was made.
};

Shading *shading_new(void)
{
    return NEW(Shading);
}

void shading_free(Shading *shading)
{
    if (shading) {
        SDL_DestroyTexture(shading->texture);
        free(shading);
    }
}

static int green_of(uint32_t hex)
{
    return hex >> 8 & 0xFF;
}

// A gamma curve: dim things grow plainer, and black stays black.
static uint32_t brightened(uint32_t hex, float brightness)
{
    uint32_t result = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        float channel = powf((float)(hex >> shift & 0xFF) / 255, exp2f(-0.8F * brightness));
        result |= (uint32_t)lroundf(channel * 255) << shift;
    }
    return result;
}

// Where there are sides, warm and cool light tell them apart, and so stay as they are.
static uint32_t ramp_colour(const Scene *scene, int stop, Glow glow)
{
    const uint32_t *colours = RAMP[stop].colours;
    float chill = mode_at(scene->view.mode)->has_sides ? 0 : scene->theme->chill;
    return hex_mix(colours[glow], colours[GLOW_COOL], chill);
}

// Where the dark is already pale, a stop of the ramp may be dimmer; light then passes it by.
static void mix_shades(const Scene *scene, Glow glow, uint32_t *shades)
{
    const Lighting *lighting = &scene->round.lighting;
    bool has_dark = light_has_dark(scene);
    uint32_t from = has_dark ? scene->theme->night : scene->theme->dusk;
    from = scene_is_haunters(scene) ? HAUNTERS_DARK : from;
    from = brightened(hex_mix(from, DAWN, lighting->dawn * 0.6F), scene->brightness);
    int shade = 0;
    for (; has_dark && shade < NIGHT_SHADE; shade++) {
        shades[shade] = hex_mix(0, hex_mix(from, lighting->wash, lighting->wash_share),
                                mix((float)shade / NIGHT_SHADE, 1, lighting->dawn));
    }
    for (int i = 0; i < COUNT_OF(RAMP); i++) {
        uint32_t to = brightened(ramp_colour(scene, i, glow), scene->brightness);
        if (green_of(to) < green_of(from) + 0x14 && i < COUNT_OF(RAMP) - 1) {
            continue;
        }
        for (int start = shade; shade < RAMP[i].brightness; shade++) {
            float share = (float)(shade - start) / (float)(RAMP[i].brightness - start);
            shades[shade] = hex_mix(hex_mix(from, to, share), lighting->wash, lighting->wash_share);
        }
        from = to;
    }
}

// Channel by channel, since a blend of warm and cool is grey. A floor under the green makes their
// meeting lilac rather than magenta.
static uint32_t brighter_of(uint32_t a, uint32_t b)
{
    int red = (int)(SDL_max(a, b) >> 16);
    int blue = max_int(a & 0xFF, b & 0xFF);
    int green = max_int(max_int(green_of(a), green_of(b)), min_int(red, blue) - 0x20);
    return (uint32_t)(red << 16 | green << 8 | blue);
}

// The least of the tiles around it, so that the picture fades out inside what has been explored.
static float corner_known(const Scene *scene, Vec tile)
{
    float least = 1;
    for (int i = 0; i < 4; i++) {
        least = fminf(least, explored_share(scene, (Vec){tile.x - i % 2, tile.y - i / 2}));
    }
    return least;
}

// A tilted floor lifts its high side into the light.
static void tilt_tile(const Scene *scene, Vec place, int ambient[CELLS_PER_TILE][CELLS_PER_TILE])
{
    Point tilt = scene->round.lighting.tilt;
    Vec cells = vec_scale(scene->round.lighting.tiles, CELLS_PER_TILE, 1);
    for (int y = 0; y < CELLS_PER_TILE; y++) {
        float down = 2 * (float)(place.y * CELLS_PER_TILE + y) / (float)cells.y - 1;
        for (int x = 0; x < CELLS_PER_TILE; x++) {
            float across = 2 * (float)(place.x * CELLS_PER_TILE + x) / (float)cells.x - 1;
            float height = -across * tilt.x - down * tilt.y;
            ambient[y][x] = (int)fmaxf(TILT_SHADE * (0.25F + height), 0);
        }
    }
}

static void recall_tile(const Scene *scene, Vec tile, int ambient[CELLS_PER_TILE][CELLS_PER_TILE])
{
    float known = light_has_dark(scene) ? explored_share(scene, tile) : 0;
    if (known <= 0) {
        return;
    }
    known *= level_blocks(&scene->level, tile, BLOCKS_SIGHT) ? EXPLORED_WALL_SHADE
                                                             : EXPLORED_FLOOR_SHADE;
    float corners[4];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = known * corner_known(scene, (Vec){tile.x + i % 2, tile.y + i / 2});
    }
    for (int y = 0; y < CELLS_PER_TILE; y++) {
        float left = mix(corners[0], corners[2], ((float)y + 0.5F) / CELLS_PER_TILE);
        float right = mix(corners[1], corners[3], ((float)y + 0.5F) / CELLS_PER_TILE);
        for (int x = 0; x < CELLS_PER_TILE; x++) {
            ambient[y][x] = (int)mix(left, right, ((float)x + 0.5F) / CELLS_PER_TILE);
        }
    }
}

typedef struct {
    uint32_t shades[GLOW_COUNT][SHADES];
} Shader;

// `place` counts tiles from the corner of the lighting.
static void shade_tile(const Scene *scene, const Shader *shader, Vec place)
{
    const Lighting *lighting = &scene->round.lighting;
    int ambient[CELLS_PER_TILE][CELLS_PER_TILE] = {0};
    if (scene->view.mode == MODE_TILT && !light_has_dark(scene)) {
        tilt_tile(scene, place, ambient);
    }
    recall_tile(scene, vec_add(lighting->first_tile, place), ambient);
    for (int down = 0; down < CELLS_PER_TILE; down++) {
        int y = place.y * CELLS_PER_TILE + down;
        for (int across = 0; across < CELLS_PER_TILE; across++) {
            int x = place.x * CELLS_PER_TILE + across;
            int warm =
                min_int(lighting->cells[GLOW_WARM][y][x] + ambient[down][across], SHADES - 1);
            int cool = min_int(lighting->cells[GLOW_COOL][y][x], SHADES - 1);
            uint32_t shade = shader->shades[GLOW_WARM][warm];
            scene->shading->pixels[y][x] =
                cool ? brighter_of(shade, shader->shades[GLOW_COOL][cool]) : shade;
        }
    }
}

static void shade_cells(const Scene *scene)
{
    Shader shader;
    mix_shades(scene, GLOW_WARM, shader.shades[GLOW_WARM]);
    mix_shades(scene, GLOW_COOL, shader.shades[GLOW_COOL]);
    for (int y = 0; y < scene->round.lighting.tiles.y; y++) {
        for (int x = 0; x < scene->round.lighting.tiles.x; x++) {
            shade_tile(scene, &shader, (Vec){x, y});
        }
    }
}

static void multiply_by_texture(const Scene *scene, SDL_Rect part, SDL_Rect to)
{
    Canvas *canvas = scene->canvas;
    Shading *shading = scene->shading;
    if (!shading->texture || shading->generation != canvas->generation) {
        SDL_DestroyTexture(shading->texture);
        shading->texture =
            SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              LIGHT_COLUMNS, LIGHT_ROWS);
        shading->generation = canvas->generation;
        SDL_SetTextureBlendMode(shading->texture, SDL_BLENDMODE_MOD);
        SDL_SetTextureScaleMode(shading->texture, SDL_ScaleModeLinear);
    }
    SDL_UpdateTexture(shading->texture, NULL, shading->pixels, sizeof *shading->pixels);
    SDL_RenderCopy(canvas->renderer, shading->texture, &part, &to);
}

void shading_draw(const Scene *scene)
{
    Canvas *canvas = scene->canvas;
    shade_cells(scene);

    // Stretching is the dearest step of a software frame, so only the cells in view are stretched.
    Point first =
        camera_place(&scene->round.camera, vec_scale(scene->round.lighting.first_tile, TILE, 1));
    SDL_Rect part = {(int)(-first.x / CELL_SIDE), (int)(-first.y / CELL_SIDE),
                     (int)ceilf(scene->pane.size.x / CELL_SIDE) + 1,
                     (int)ceilf(scene->pane.size.y / CELL_SIDE) + 1};
    SDL_Rect to = canvas_rect(canvas, (Box){first.x + (float)part.x * CELL_SIDE,
                                            first.y + (float)part.y * CELL_SIDE,
                                            (float)part.w * CELL_SIDE, (float)part.h * CELL_SIDE});
    Bitmap cells = {&scene->shading->pixels[part.y][part.x],
                    min_int(part.w, LIGHT_COLUMNS - part.x), min_int(part.h, LIGHT_ROWS - part.y),
                    LIGHT_COLUMNS};
    if (!raster_multiply(canvas, cells, to)) {
        multiply_by_texture(scene, part, to);
    }
}
