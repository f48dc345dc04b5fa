#include "client/layers/world/light.h"

#include "client/layers/world/camera.h"
#include "client/layers/world/light_grid.h"
#include "common/defs/effect_kind.h"

#include <stdlib.h>

enum {
    // More lanterns than this in one view add no light, which bounds a frame's work.
    LIGHT_GRIDS_MAX = 96,
    // The brightness at which an entity starts to show, and at which it is solid.
    GLIMPSED = 2,
    SEEN = 22,
    // With more lamps than this in view, their pools take turns to follow them.
    LAMPS_MOVED_A_FRAME = 4,
    TILT_STEEPEST = 8,
    RADIUS_STEP = CELL / 4,
};

#define WASH_SHARE 0.3F

struct LightGrids {
    LightGrid lamps[ROOM_PLAYERS_MAX];
    unsigned frame;
    LightGrid lanterns[LIGHT_GRIDS_MAX];
    bool is_taken[LIGHT_GRIDS_MAX]; // In this frame.
    int taken_count;
};

LightGrids *light_grids_new(void)
{
    return NEW(LightGrids);
}

void light_grids_free(LightGrids *grids)
{
    free(grids);
}

bool light_has_dark(const Scene *scene)
{
    return !scene->level.info.is_lit && scene->view.viewer != NO_PLAYER &&
           !scene->is_removed[LAYER_LIGHT] && !scene_is_haunters(scene);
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
    Vec cells = vec_scale(lighting->tiles, CELLS_PER_TILE, 1);
    int last_x = min_int(grid->side, cells.x - shift.x);
    for (int y = max_int(0, -shift.y); y < min_int(grid->side, cells.y - shift.y); y++) {
        // A tile's worth at a time, which compilers turn into vector code.
        for (int x = max_int(0, -shift.x); x < last_x; x += CELLS_PER_TILE) {
            uint16_t *to = &lighting->cells[glow][y + shift.y][x + shift.x];
            uint8_t from[CELLS_PER_TILE];
            memcpy(from, &grid->cells[y * grid->side + x], sizeof from);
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
    bool is_flaring = is_lit && !scene->is_motion_reduced;
    float strength = is_flaring ? ease_out(*flame * 4) + 0.8F * wave(ease_out(*flame) / 2) : *flame;
    LightGrid *grid = take_grid(scene->grids, lantern->at, camera->centre);
    light_grid_shine(grid, &scene->level, lantern->at, LANTERN_RADIUS);
    pour(lighting, grid, lantern->team == TEAM_MOON ? GLOW_COOL : GLOW_WARM,
         strength * flicker(scene, lantern->slot));
}

static void shine_torch(Scene *scene, const EntityState *torch)
{
    const Camera *camera = &scene->round.camera;
    if (scene->grids->taken_count < LIGHT_GRIDS_MAX &&
        camera_covers(camera, torch->at, TORCH_RADIUS * WORLD_UNIT)) {
        LightGrid *grid = take_grid(scene->grids, torch->at, camera->centre);
        light_grid_shine(grid, &scene->level, torch->at, TORCH_RADIUS);
        pour(&scene->round.lighting, grid, GLOW_WARM,
             0.8F * flicker(scene, torch->slot) * (float)torch->progress / PROGRESS_FULL);
    }
}

// Where there is no dark, only the viewer's own lamp adds anything. A haunter sees those that would
// give it away.
static bool is_lamp_shown(const Scene *scene, const EntityState *entity)
{
    bool counts =
        scene_is_haunters(scene)
            ? entity_is_standing_lamplighter(entity)
            : entity == scene->self || (light_has_dark(scene) && entity_is_friend(scene, entity));
    return counts && camera_covers(&scene->round.camera, entity->at, LAMP_RADIUS_MAX * WORLD_UNIT);
}

// From 1 down, in fits, while a haunter is near.
static float guttering(const Scene *scene, const EntityState *player)
{
    float depth = player->flags & FLAG_HAUNTER_CLOSE  ? 0.6F
                  : player->flags & FLAG_HAUNTER_NEAR ? 0.3F
                                                      : 0;
    float phase = scene->round.time + (float)player->slot * 0.37F;
    float fit = 0.5F + 0.3F * wave(phase * 1.1F) + 0.2F * wave(phase * 2.7F);
    return 1 - depth * (scene->is_motion_reduced ? 0.5F : fit);
}

// The rules move a radius in steps, and this follows them smoothly. With reduced motion, a flash
// swells slowly and no brighter than the lamp.
static void shine_lamp(Scene *scene, const EntityState *player, bool is_due)
{
    Lighting *lighting = &scene->round.lighting;
    LightGrid *grid = &scene->grids->lamps[player->slot];
    float *radius = &lighting->lamps[player->slot];
    bool is_sudden = player->flags & (FLAG_SHUTTERED | FLAG_FLASHING) && !scene->is_motion_reduced;
    float share = *radius > 0 ? clamp_unit(scene->seconds * (is_sudden ? 22 : 6)) : 1;
    *radius = mix(*radius, (float)clamp_int(lamp_radius(player), CELL, LAMP_RADIUS_MAX), share);
    if (is_due || !grid->radius || !vec_within(grid->source, player->at, TILE)) {
        light_grid_shine(grid, &scene->level, player->at,
                         (int)lroundf(*radius / RADIUS_STEP) * RADIUS_STEP);
    }
    float strength = player != scene->self ? 0.7F : light_has_dark(scene) ? 0.95F : 0.8F;
    if (player->flags & FLAG_SHUTTERED) {
        strength = 0.4F;
    } else if (is_sudden) {
        strength = 1.9F;
    }
    bool is_cold =
        entity_is_down(player) || (player->flags & FLAG_HAUNTER_CLOSE && !scene_is_haunters(scene));
    pour(lighting, grid, is_cold ? GLOW_COOL : GLOW_WARM,
         strength * flicker(scene, player->slot) * guttering(scene, player));
}

static void shine_lamps(Scene *scene)
{
    LightGrids *grids = scene->grids;
    const EntityState *lamps[ROOM_PLAYERS_MAX];
    int count = 0;
    FOR_EACH_ENTITY(entity, &scene->view)
    {
        if (is_lamp_shown(scene, entity)) {
            lamps[count++] = entity;
        }
    }
    unsigned turns = 1 + (unsigned)(max_int(count, 1) - 1) / LAMPS_MOVED_A_FRAME;
    grids->frame++;
    for (int i = 0; i < count; i++) {
        shine_lamp(scene, lamps[i],
                   lamps[i] == scene->self || (grids->frame + (unsigned)i) % turns == 0);
    }
}

void light_update(Scene *scene, const SceneInput *input)
{
    Lighting *lighting = &scene->round.lighting;
    LightGrids *grids = scene->grids;
    lighting->first_tile = vec_sub(camera_first_tile(&scene->round.camera), (Vec){1, 1});
    lighting->tiles = vec_add(camera_tiles(&scene->round.camera), (Vec){2, 2});
    lighting->dawn =
        approach(lighting->dawn, scene->view.status.outcome == OUTCOME_ALL_LIT, scene->seconds);
    lighting->wash_share =
        input->is_motion_reduced ? 0 : approach(lighting->wash_share, 0, scene->seconds);
    Vec tilt = scene->view.status.tilt;
    float settling = clamp_unit(scene->seconds * 9);
    lighting->tilt = (Point){mix(lighting->tilt.x, (float)tilt.x / TILT_STEEPEST, settling),
                             mix(lighting->tilt.y, (float)tilt.y / TILT_STEEPEST, settling)};
    memset(lighting->cells, 0, sizeof lighting->cells);
    memset(grids->is_taken, 0, sizeof grids->is_taken);
    grids->taken_count = 0;

    shine_lamps(scene);
    FOR_EACH_ENTITY(entity, &scene->view)
    {
        if (entity->type == ENTITY_LANTERN) {
            shine_lantern(scene, entity);
        } else if (entity->type == ENTITY_EFFECT && entity->variant == EFFECT_TORCH) {
            shine_torch(scene, entity);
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
    if (!light_has_dark(scene)) {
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
