#include "client/layers/world/ground_look.h"

#include "client/layers/world/camera.h"
#include "client/layers/world/entity_looks.h"
#include "common/base/rng.h"

#define BEAM_HEIGHT 12.0F

// Ground that lies in sheets has a rim, and a detail on some of its tiles.
static const struct {
    const char *detail;
    uint32_t rim;
    float drift;
} SHEETS[TILE_TYPE_COUNT] = {
    [TILE_ICE] = {"tile/sheen", 0xE8F6FF, 0},
    [TILE_WATER] = {"tile/ripple", 0x8CD4FF, 5},
};

static void draw_sheet(const Scene *scene, Vec tile, Point at, float opacity)
{
    TileTypeId type = level_tile(&scene->level, tile);
    for (int side = 0; side < FACING_COUNT; side++) {
        Vec step = facing_step(side);
        if (level_tile(&scene->level, vec_add(tile, step)) != type) {
            Point middle = point_moved(at, (float)step.x * (TILE_SIDE / 2.0F - 1),
                                       (float)step.y * (TILE_SIDE / 2.0F - 1));
            canvas_fill(scene->canvas,
                        box_around(middle, step.x ? 2 : TILE_SIDE, step.y ? 2 : TILE_SIDE),
                        colour_fade(colour_of(SHEETS[type].rim), 0.55F * opacity));
        }
    }
    Rng rng = {(uint64_t)tile.y * LEVEL_SIDE_MAX + (uint64_t)tile.x};
    if (rng_percent(&rng, 50)) {
        float phase = (scene->is_motion_reduced ? 0 : scene->round.time * 0.25F) +
                      (float)rng_below(&rng, 10) / 10;
        stamp_draw(
            scene->canvas, STAMP(SHEETS[type].detail),
            point_moved(at, SHEETS[type].drift * wave(phase), (float)rng_between(&rng, -6, 6)),
            opacity);
    }
}

void ground_draw_tile(const Scene *scene, Vec tile, float opacity)
{
    const Level *level = &scene->level;
    TileTypeId type = level_tile(level, tile);
    Point at = camera_place(&scene->round.camera, tile_centre(tile));
    if (TILE_TYPES[type].art) {
        stamp_draw(scene->canvas, STAMP(short_text("tile/%s", TILE_TYPES[type].art).text), at,
                   opacity);
    } else if (type == TILE_FLOOR && level->walls[tile.y * level->width + tile.x] == TILE_HEDGE) {
        stamp_draw(scene->canvas, STAMP("tile/ash"), at, opacity);
    }
    if (SHEETS[type].detail) {
        draw_sheet(scene, tile, at, opacity);
    }
}

static void draw_beam(const Scene *scene, const EntityState *mirror)
{
    static const struct {
        float width, opacity;
        uint32_t paint;
    } COATS[] = {{26, 0.18F, 0x5C9CFF}, {13, 0.55F, 0x6CC0FF}, {5, 1, 0xFFFFFF}};
    Vec step = facing_step(mirror->state);
    Vec half = vec_scale(step, mirror->progress * TILE, 2);
    Point middle =
        point_moved(camera_place(&scene->round.camera, vec_add(mirror->at, half)), 0, -BEAM_HEIGHT);
    float length = (float)mirror->progress * TILE_SIDE;
    float shimmer = scene->is_motion_reduced ? 1 : 1 + 0.15F * wave(scene->round.time * 1.5F);
    for (int i = 0; i < COUNT_OF(COATS); i++) {
        float width = COATS[i].width * shimmer;
        canvas_fill(scene->canvas,
                    box_around(middle, step.x ? length : width, step.y ? length : width),
                    colour_fade(colour_of(COATS[i].paint), COATS[i].opacity));
    }
}

void ground_draw_beams(const Scene *scene)
{
    FOR_EACH_ENTITY(entity, &scene->view)
    {
        if (entity->type == ENTITY_MIRROR && entity->progress > 0) {
            draw_beam(scene, entity);
        }
    }
}

static int wobble(const Actor *actor)
{
    return actor->age < 0.3F ? 10 * wave_steps(actor->age / 0.3F, 2) : 0;
}

void lever_draw(const Scene *scene, const Actor *actor)
{
    ShortText name =
        short_text("item/lever_%s", entity_type_state_name(ENTITY_LEVER, actor->entity.state));
    stamp_draw(scene->canvas, (Stamp){.parts = {name.text}, .squash = wobble(actor)}, actor->at,
               actor->opacity);
}

void mirror_draw(const Scene *scene, const Actor *actor)
{
    int facing = actor->entity.state;
    Vec step = facing_step(facing);
    Stamp way = {
        .parts = {"mark/chevron"}, .paint = 0xBFE4FF, .turn = facing * ANGLE_STEPS / FACING_COUNT};
    stamp_draw(scene->canvas, way,
               point_moved(actor->at, 24 * (float)step.x, 32 * (float)step.y - BEAM_HEIGHT),
               actor->opacity);
    stamp_draw(scene->canvas,
               (Stamp){.parts = {"item/mirror"}, .squash = wobble(actor) - (step.x ? 18 : 0)},
               actor->at, actor->opacity);
}
