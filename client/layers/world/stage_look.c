#include "client/layers/world/stage_look.h"

#include "client/layers/world/camera.h"
#include "common/base/rng.h"
#include "common/defs/goal.h"

#define BILLOW_SPACING 60.0F
#define WIND_SPEED 900.0F

enum { STREAKS = 36, CHEVRONS = 3 };

static float moving_time(const Scene *scene)
{
    return scene->is_motion_reduced ? 0 : scene->round.time;
}

static void draw_fog(const Scene *scene)
{
    Point edge = camera_place(&scene->round.camera, (Vec){scene->view.status.fog * FOG_STEP, 0});
    if (edge.x < -2 * BILLOW_SPACING) {
        return;
    }
    canvas_fill(scene->canvas,
                (Box){0, 0, fminf(fmaxf(edge.x - 20, 0), scene->pane.size.x), scene->pane.size.y},
                colour_fade(RGB(0x7858A8), 0.5F));
    int first = (int)(-edge.y / BILLOW_SPACING) - 1;
    for (int i = first; i < first + (int)(scene->pane.size.y / BILLOW_SPACING) + 4; i++) {
        float sway = 16 * wave(moving_time(scene) * 0.3F + (float)i * 0.37F);
        stamp_draw(scene->canvas, STAMP("fx/fog"),
                   point_moved(edge, sway - 24, (float)i * BILLOW_SPACING), 1);
    }
}

static void draw_wind(const Scene *scene, int facing)
{
    Vec step = facing_step(facing);
    Stamp streak = {.parts = {"fx/wind"}, .turn = facing * ANGLE_STEPS / FACING_COUNT};
    Rng rng = {0};
    for (int i = 0; i < STREAKS; i++) {
        float blown = moving_time(scene) * WIND_SPEED * (float)rng_between(&rng, 6, 12) / 10;
        float x = fmodf((float)rng_below(&rng, CANVAS_WIDTH) + blown * (float)step.x, CANVAS_WIDTH);
        float y =
            fmodf((float)rng_below(&rng, CANVAS_HEIGHT) + blown * (float)step.y, CANVAS_HEIGHT);
        stamp_draw(scene->canvas, streak,
                   (Point){x < 0 ? x + CANVAS_WIDTH : x, y < 0 ? y + CANVAS_HEIGHT : y}, 0.4F);
    }
}

// A lit lantern's aim is towards the lost Keeper.
static void draw_signpost(const Scene *scene, const EntityState *lantern)
{
    Stamp chevron = {
        .parts = {"mark/chevron"}, .paint = 0x8CF0B4, .turn = stamp_direction(lantern->aim)};
    for (int i = 0; i < CHEVRONS; i++) {
        Vec at = vec_add(lantern->at, vec_from_angle(lantern->aim, (2 + i) * TILE / 2));
        stamp_draw(scene->canvas, chevron, camera_place(&scene->round.camera, at),
                   0.7F + 0.3F * wave(moving_time(scene) - (float)i / CHEVRONS));
    }
}

void stage_look_draw(const Scene *scene)
{
    const Status *status = &scene->view.status;
    FOR_EACH_ENTITY(entity, &scene->view)
    {
        if (status->goal == GOAL_SEARCH && status->goal_total == 0 &&
            entity->type == ENTITY_LANTERN && entity->state == LANTERN_LIT) {
            draw_signpost(scene, entity);
        }
    }
    if (status->fog > 0) {
        draw_fog(scene);
    }
    if (status->gust > 0 && status->outcome == OUTCOME_NONE) {
        draw_wind(scene, (status->gust - 1) % FACING_COUNT);
    }
}
