// A boss: a ghost writ large, in its ward. Pips overhead count the cracks still to make.
#include "client/layers/paint/ring.h"
#include "client/layers/paint/streak.h"
#include "client/layers/world/camera.h"
#include "client/layers/world/entity_looks.h"

#define GOLD RGB(0xFFD35C)
#define PIP_GAP 17.0F
#define CROWN_HEIGHT 118.0F

enum { GROWTH = 115, FALL_STEPS = 6, MEAL_MOTES = 5 };

typedef struct {
    const char *face;
    int growth, squash;
    float per_second; // How fast it heaves.
    bool is_warded;
} Bearing;

static const Bearing BEARINGS[GHOST_STATE_COUNT] = {
    [BOSS_ASLEEP] = {"ghost/face_asleep", -50, 16, 0.3F, false},
    [BOSS_ROARING] = {"ghost/face_howling", 35, -6, 6, true},
    [BOSS_GUARDING] = {"ghost/face_angry", 0, 0, 0.6F, true},
    [BOSS_CASTING] = {"ghost/face_blowing", 10, -8, 3, true},
    [GHOST_WARNING] = {"ghost/face_howling", 15, 10, 8, true},
    [GHOST_LUNGING] = {"ghost/face_howling", 5, -12, 0, true},
    [BOSS_EXPOSED] = {"ghost/face_dizzy", -10, 14, 1.2F, false},
    [BOSS_RAGING] = {"ghost/face_howling", 0, 0, 3, true},
    [GHOST_FLEEING] = {"ghost/face_curious", 0, 0, 4, false},
    [BOSS_FALLING] = {"ghost/face_dazzled", 0, 0, 9, false},
};

static Point heart_of(const Actor *actor)
{
    return point_moved(actor->at, 0, -10);
}

// A line from each light that reaches it, bright once two of them cross.
static void draw_lights_on(const Scene *scene, const Actor *actor)
{
    const EntityState *boss = &actor->entity;
    bool is_burning = boss->flags & FLAG_CHARGED;
    FOR_EACH_ENTITY(light, &scene->view)
    {
        bool is_lamp = light->type == ENTITY_PLAYER && !entity_is_down(light);
        bool is_lantern = light->type == ENTITY_LANTERN && light->state == LANTERN_LIT;
        if ((is_lamp || is_lantern) &&
            vec_within(light->at, boss->at, is_lamp ? lamp_radius(light) : LANTERN_RADIUS) &&
            sight_is_clear(&scene->level, light->at, boss->at)) {
            Point from = camera_place(&scene->round.camera, light->at);
            streak_draw(scene->canvas, from, actor->at, is_burning ? 30 : 12,
                        colour_fade(GOLD, 0.55F));
            streak_draw(scene->canvas, from, actor->at, is_burning ? 9 : 3, RGB(0xFFFFFF));
        }
    }
}

void boss_draw_floor(const Scene *scene, const Actor *actor)
{
    const EntityState *boss = &actor->entity;
    stamp_draw(scene->canvas, (Stamp){.parts = {"mark/shadow"}, .growth = 2 * GROWTH},
               point_moved(actor->at, 0, 14), actor->opacity * 0.7F);
    bool is_warded = boss_state_is_warded(boss->state);
    if (boss->variant == GHOST_GLUTTON && (is_warded || boss->state == BOSS_EXPOSED)) {
        draw_lights_on(scene, actor);
    } else if (boss->variant == GHOST_RIMEWRAITH && is_warded) {
        ring_draw(scene->canvas, (Ring){actor->at, FLASH_RADIUS * WORLD_UNIT, 2,
                                        .colour = colour_fade(RGB(0xC8ECFF), 0.5F)});
    }
    if (boss->state == BOSS_EXPOSED) {
        ring_draw_gauge(scene->canvas,
                        (Ring){actor->at, 66, 6, .gap = actor->progress, .colour = GOLD});
    } else if (boss->state == GHOST_WARNING) {
        int reach = ghost_kind_at(boss->variant)->lunge_speed * GHOST_LUNGE_TICKS + BOSS_RADIUS;
        Point end =
            point_add(actor->at, point_towards(radians_of(boss->aim), (float)reach * WORLD_UNIT));
        streak_draw(scene->canvas, actor->at, end, 3.6F * BOSS_RADIUS * WORLD_UNIT,
                    colour_fade(RGB(0xFF4D79), 0.4F + 0.5F * clamp_unit(actor->age)));
    }
}

// Light bursts out of it, and it dwindles.
static void draw_fall(const Scene *scene, const Actor *actor, Stamp *body)
{
    int step = actor->entity.progress * FALL_STEPS / PROGRESS_FULL;
    int spin = scene->is_motion_reduced ? 0 : 4 * ((int)(scene->round.time * 8) % 4);
    stamp_draw(scene->canvas,
               (Stamp){.parts = {"fx/rays"}, .paint = 0xFFE8B0, .turn = spin, .growth = 20 * step},
               heart_of(actor), 0.9F);
    body->growth -= 3 * step * step;
    body->is_flashing = step >= FALL_STEPS - 1;
}

void boss_draw_body(const Scene *scene, const Actor *actor)
{
    const EntityState *boss = &actor->entity;
    const Bearing *bearing = &BEARINGS[boss->state];
    ShortText body = short_text("ghost/%s_body", ghost_kind_name(boss->variant));
    ShortText ward = short_text("ghost/%s_ward", ghost_kind_name(boss->variant));
    int heave = scene->is_motion_reduced
                    ? 0
                    : wave_steps(actor_phase(scene, actor, bearing->per_second), 1);
    Stamp stamp = {.parts = {body.text, bearing->face, bearing->is_warded ? ward.text : NULL},
                   .growth = GROWTH + bearing->growth,
                   .squash = bearing->squash + 3 * heave,
                   .turn = bearing->is_warded ? 0 : 3 * heave,
                   .is_flashing = actor->flash > 0};
    Point at = point_moved(actor->at, 0, 4 * wave(actor_phase(scene, actor, 0.5F)) - 4);
    uint32_t aura = boss->state == BOSS_EXPOSED  ? 0xFFD35C
                    : boss->state == BOSS_RAGING ? 0xFF4D79
                                                 : 0x6C5CC8;
    stamp_draw(scene->canvas, (Stamp){.parts = {"fx/halo"}, .paint = aura, .growth = 70},
               heart_of(actor), actor->opacity);
    if (boss->state == BOSS_FALLING) {
        draw_fall(scene, actor, &stamp);
    }
    stamp_draw(scene->canvas, stamp, at, actor->opacity);
}

static void draw_meal(const Scene *scene, const Actor *actor, const EntityState *lantern)
{
    Point from = point_moved(camera_place(&scene->round.camera, lantern->at), 0, -24);
    for (int i = 0; i < MEAL_MOTES; i++) {
        float along = fmodf(scene->round.time + (float)i / MEAL_MOTES, 1);
        Point at = {mix(from.x, actor->at.x, along),
                    mix(from.y, actor->at.y + 16, along) - 14 * wave(along / 2)};
        stamp_draw(scene->canvas, (Stamp){.parts = {"lantern/flame"}, .paint = 0xFF9A3C}, at, 1);
    }
}

void boss_draw_signs(const Scene *scene, const Actor *actor)
{
    const EntityState *boss = &actor->entity;
    const EntityState *meal = boss->link ? view_find(&scene->view, boss->link) : NULL;
    if (meal) {
        draw_meal(scene, actor, meal);
    }
    pips_draw(scene->canvas, point_moved(actor->at, 0, -CROWN_HEIGHT), boss->hearts, PIP_GAP,
              boss->state == BOSS_RAGING ? 0.45F : actor->opacity);
    if (boss->state == BOSS_EXPOSED) {
        Stamp stars = {.parts = {"mark/stars"},
                       .growth = 80,
                       .turn = 5 * wave_steps(actor_phase(scene, actor, 1.2F), 1)};
        stamp_draw(scene->canvas, stars, point_moved(actor->at, 0, -80), actor->opacity);
    }
}
