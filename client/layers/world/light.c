#include "client/layers/world/light.h"

#include "client/layers/world/camera.h"
#include "client/layers/world/light_grid.h"

#include <stdlib.h>

enum {
    // More lanterns than this in one view add no light, which bounds a frame's work.
    LIGHT_GRIDS_MAX = 96,
    SHADES = 640,
    // The brightness at which an entity starts to show, and at which it is solid.
    GLIMPSED = 2,
    SEEN = 22,
    CELL_SIDE = TILE_SIDE / CELLS_PER_TILE,
};

#define DAWN 0xD8B8B0
#define WASH_SHARE 0.3F

// The colours that light passes through as it brightens, after the dark itself.
static const struct {
    int brightness;
    uint32_t colours[GLOW_COUNT];
} RAMP[] = {
    {45, {0x745484, 0x465CA4}},  {105, {0xC8887C, 0x6C8CD8}},    {175, {0xF6C088, 0x8CB0F4}},
    {290, {0xFFE2A8, 0xACCCFF}}, {SHADES, {0xFFF6D8, 0xD8ECFF}},
};

struct LightGrids {
    LightGrid lamp;
    LightGrid lanterns[LIGHT_GRIDS_MAX];
    bool is_taken[LIGHT_GRIDS_MAX]; // In this frame.
    int taken_count;
    SDL_Texture *texture;
    int generation; // The canvas's, when the texture was made.
};

LightGrids *light_grids_new(void)
{
    return NEW(LightGrids);
}

void light_grids_free(LightGrids *grids)
{
    if (grids) {
        SDL_DestroyTexture(grids->texture);
        free(grids);
    }
}

static bool has_dark(const Scene *scene)
{
    return !scene->level.info.is_lit && scene->view.viewer != NO_PLAYER &&
           !scene->is_removed[LAYER_LIGHT];
}

// The pool that a lantern there had before, or else the one that the camera has left furthest
// behind. Only call it while there is one to spare.
static LightGrid *take_grid(LightGrids *grids, Vec at, Vec centre)
{
    int best = 0;
    int64_t furthest = -1;
    for (int i = 0; i < LIGHT_GRIDS_MAX && furthest < INT64_MAX; i++) {
        const LightGrid *grid = &grids->lanterns[i];
        Vec away = vec_sub(grid->source, centre);
        int64_t distance = grid->radius ? vec_dot(away, away) : INT64_MAX - 1;
        distance = grid->radius && vec_equal(grid->source, at) ? INT64_MAX : distance;
        if (!grids->is_taken[i] && distance > furthest) {
            best = i;
            furthest = distance;
        }
    }
    grids->is_taken[best] = true;
    grids->taken_count++;
    return &grids->lanterns[best];
}

static void pour(Lighting *lighting, const LightGrid *grid, Glow glow, float strength)
{
    Vec shift = vec_scale(vec_sub(grid->first_tile, lighting->first_tile), CELLS_PER_TILE, 1);
    uint16_t gain = (uint16_t)(strength * 128);
    int last_x = min_int(LIGHT_GRID_SIDE, LIGHT_COLUMNS - shift.x);
    for (int y = max_int(0, -shift.y); y < min_int(LIGHT_GRID_SIDE, LIGHT_ROWS - shift.y); y++) {
        // A tile's worth at a time, which compilers turn into vector code.
        for (int x = max_int(0, -shift.x); x < last_x; x += CELLS_PER_TILE) {
            uint16_t *to = &lighting->cells[glow][y + shift.y][x + shift.x];
            uint8_t from[CELLS_PER_TILE];
            memcpy(from, &grid->cells[y][x], sizeof from);
            for (int i = 0; i < CELLS_PER_TILE; i++) {
                to[i] = (uint16_t)(to[i] + ((uint16_t)(from[i] * gain) >> 7));
            }
        }
    }
}

static float flicker(const Scene *scene, int slot)
{
    float phase = scene->round.time + (float)slot * 0.37F;
    return scene->is_motion_reduced ? 1
                                    : 1 + 0.02F * wave(phase * 1.3F) + 0.012F * wave(phase * 3.7F);
}

static void shine_lantern(Scene *scene, const EntityState *lantern)
{
    Lighting *lighting = &scene->round.lighting;
    const Camera *camera = &scene->round.camera;
    float *flame = &lighting->flames[lantern->slot];
    bool is_lit = lantern->state == LANTERN_LIT;
    *flame =
        approach(*flame, is_lit, scene->round.time > 0 ? scene->seconds * (is_lit ? 1.4F : 3) : 1);
    if (*flame <= 0 || scene->grids->taken_count == LIGHT_GRIDS_MAX ||
        !camera_covers(camera, lantern->at, LANTERN_RADIUS * WORLD_UNIT)) {
        return;
    }
    // It flares up past its steady light, and settles.
    float strength = is_lit ? ease_out(*flame * 4) + 0.8F * wave(ease_out(*flame) / 2) : *flame;
    LightGrid *grid = take_grid(scene->grids, lantern->at, camera->centre);
    light_grid_shine(grid, &scene->level, lantern->at, LANTERN_RADIUS);
    pour(lighting, grid, lantern->team == TEAM_MOON ? GLOW_COOL : GLOW_WARM,
         strength * flicker(scene, lantern->slot));
}

void light_update(Scene *scene, const SceneInput *input)
{
    Lighting *lighting = &scene->round.lighting;
    LightGrids *grids = scene->grids;
    lighting->first_tile = vec_sub(camera_first_tile(&scene->round.camera), (Vec){1, 1});
    lighting->dawn =
        approach(lighting->dawn, scene->view.status.outcome == OUTCOME_ALL_LIT, scene->seconds);
    lighting->wash_share =
        input->is_motion_reduced ? 0 : approach(lighting->wash_share, 0, scene->seconds);
    memset(lighting->cells, 0, sizeof lighting->cells);
    memset(grids->is_taken, 0, sizeof grids->is_taken);
    grids->taken_count = 0;

    if (scene->self) {
        light_grid_shine(&grids->lamp, &scene->level, scene->self->at, LAMP_RADIUS);
        pour(lighting, &grids->lamp, GLOW_WARM,
             (has_dark(scene) ? 0.95F : 0.8F) * flicker(scene, 0));
    }
    FOR_EACH_ENTITY(entity, &scene->view)
    {
        if (entity->type == ENTITY_LANTERN) {
            shine_lantern(scene, entity);
        }
    }
}

void light_wash(Lighting *lighting, uint32_t colour)
{
    lighting->wash = colour;
    lighting->wash_share = WASH_SHARE;
}

float light_visibility(const Scene *scene, Vec at)
{
    if (!has_dark(scene)) {
        return 1;
    }
    const Lighting *lighting = &scene->round.lighting;
    Vec inside = vec_sub(at, vec_scale(lighting->first_tile, TILE, 1));
    Vec cell = {inside.x / CELL, inside.y / CELL};
    if (inside.x < 0 || inside.y < 0 || cell.x >= LIGHT_COLUMNS || cell.y >= LIGHT_ROWS) {
        return 0;
    }
    int sum =
        lighting->cells[GLOW_WARM][cell.y][cell.x] + lighting->cells[GLOW_COOL][cell.y][cell.x];
    return clamp_unit((float)(sum - GLIMPSED) / (SEEN - GLIMPSED));
}

static int green_of(uint32_t hex)
{
    return hex >> 8 & 0xFF;
}

// Where the dark is already pale, a stop of the ramp may be dimmer; light then passes it by.
static void mix_shades(const Scene *scene, Glow glow, uint32_t *shades)
{
    const Lighting *lighting = &scene->round.lighting;
    uint32_t from = has_dark(scene) ? scene->theme->night : scene->theme->dusk;
    from = hex_mix(from, DAWN, lighting->dawn * 0.6F);
    int shade = 0;
    for (int i = 0; i < COUNT_OF(RAMP); i++) {
        uint32_t to = RAMP[i].colours[glow];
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

static void fill_texture(const Scene *scene, SDL_Texture *texture)
{
    const Lighting *lighting = &scene->round.lighting;
    uint32_t shades[GLOW_COUNT][SHADES];
    mix_shades(scene, GLOW_WARM, shades[GLOW_WARM]);
    mix_shades(scene, GLOW_COOL, shades[GLOW_COOL]);
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(texture, NULL, &pixels, &pitch) != 0) {
        return;
    }
    for (int y = 0; y < LIGHT_ROWS; y++) {
        uint32_t *row = (uint32_t *)pixels + y * pitch / 4;
        for (int x = 0; x < LIGHT_COLUMNS; x++) {
            uint32_t warm =
                shades[GLOW_WARM][min_int(lighting->cells[GLOW_WARM][y][x], SHADES - 1)];
            uint32_t cool =
                shades[GLOW_COOL][min_int(lighting->cells[GLOW_COOL][y][x], SHADES - 1)];
            row[x] = brighter_of(warm, cool);
        }
    }
    SDL_UnlockTexture(texture);
}

void light_draw(const Scene *scene)
{
    Canvas *canvas = scene->canvas;
    LightGrids *grids = scene->grids;
    if (!grids->texture || grids->generation != canvas->generation) {
        SDL_DestroyTexture(grids->texture);
        grids->texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_STREAMING, LIGHT_COLUMNS, LIGHT_ROWS);
        grids->generation = canvas->generation;
        SDL_SetTextureBlendMode(grids->texture, SDL_BLENDMODE_MOD);
        SDL_SetTextureScaleMode(grids->texture, SDL_ScaleModeLinear);
    }
    fill_texture(scene, grids->texture);

    // Stretching is the dearest step of a software frame, so only the cells in view are stretched.
    Point first =
        camera_place(&scene->round.camera, vec_scale(scene->round.lighting.first_tile, TILE, 1));
    SDL_Rect part = {(int)(-first.x / CELL_SIDE), (int)(-first.y / CELL_SIDE),
                     CANVAS_WIDTH / CELL_SIDE + 1, CANVAS_HEIGHT / CELL_SIDE + 1};
    SDL_Rect to = canvas_rect(canvas, (Box){first.x + (float)part.x * CELL_SIDE,
                                            first.y + (float)part.y * CELL_SIDE,
                                            CANVAS_WIDTH + CELL_SIDE, CANVAS_HEIGHT + CELL_SIDE});
    SDL_RenderCopy(canvas->renderer, grids->texture, &part, &to);
}
