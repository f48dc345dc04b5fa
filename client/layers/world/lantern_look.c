// A lantern: its post, its flame and halo, and how far it has been turned.
#include "client/layers/paint/ring.h"
#include "client/layers/world/camera.h"
#include "client/layers/world/entity_looks.h"
#include "common/defs/ghost_kind.h"
#include "common/defs/mode.h"

#define POP_SECONDS 0.45F
#define BEAD_SPACING 26.0F
#define TWIN_PAINT 0x7CF0D8

enum { GLASS_HEIGHT = 24, WICK_HEIGHT = 18, GREAT_GROWTH = 45, LINK_BEADS_MAX = 40, LEAN_STEP = 6 };

bool lantern_is_held(const Scene *scene, const EntityState *entity)
{
    return entity->type == ENTITY_LANTERN && entity->flags & FLAG_MARKED &&
           scene->view.status.mood == MOOD_CLIMAX;
}

bool lantern_is_kindled(const EntityState *entity)
{
    return entity && entity->type == ENTITY_LANTERN && entity->flags & FLAG_TWIN &&
           entity->state != LANTERN_LIT && entity->progress > 0 && !(entity->flags & FLAG_MARKED);
}

// A thread of beads towards the twin: faint and short at rest, and streaming once it is kindled.
static void draw_link(const Scene *scene, const Actor *actor)
{
    const EntityState *twin = view_find(&scene->view, actor->entity.link);
    if (!twin) {
        return;
    }
    bool is_kindled = lantern_is_kindled(&actor->entity);
    Point away = camera_ground(vec_sub(twin->at, actor->entity.at));
    int beads =
        min_int((int)(hypotf(away.x, away.y) / BEAD_SPACING), is_kindled ? LINK_BEADS_MAX : 5);
    float flow =
        scene->is_motion_reduced ? 0.5F : fmodf(scene->round.time * (is_kindled ? 3 : 0.7F), 1);
    Stamp bead = {.parts = {"fx/spark"}, .paint = TWIN_PAINT, .growth = is_kindled ? 10 : -25};
    for (int i = 0; i < beads; i++) {
        float along = (float)i + flow;
        Point at =
            point_add(actor->at, point_towards(atan2f(away.y, away.x), along * BEAD_SPACING));
        stamp_draw(scene->canvas, bead, at,
                   is_kindled ? 1 : actor->opacity * clamp_unit((5 - along) / 3));
    }
}

static void draw_progress(const Scene *scene, const Actor *actor, float radius, uint32_t paint)
{
    ring_draw_gauge(scene->canvas, (Ring){.centre = actor->at,
                                          .radius = radius,
                                          .thickness = 6,
                                          .gap = 1 - actor->progress,
                                          .colour = colour_of(paint)});
}

// In Haunt a ring shows where to stand, to whichever side has business there.
static void draw_tending(const Scene *scene, const Actor *actor)
{
    bool is_lit = actor->entity.state == LANTERN_LIT;
    uint32_t paint = is_lit ? HAUNTER_PAINT : 0xFFC94D;
    bool can_snuff = scene_is_haunters(scene) && haunter_snuff_wait(scene->self) == 0;
    if (is_lit ? can_snuff : !scene_is_haunters(scene)) {
        ring_draw(scene->canvas,
                  (Ring){.centre = actor->at,
                         .radius = TEND_RADIUS * WORLD_UNIT,
                         .thickness = 2,
                         .colour = colour_fade(colour_of(paint), 0.5F * actor->opacity)});
    }
    if (actor->entity.progress > 0) {
        draw_progress(scene, actor, TEND_RADIUS * WORLD_UNIT, paint);
    }
}

void lantern_draw_floor(const Scene *scene, const Actor *actor)
{
    const EntityState *lantern = &actor->entity;
    if (lantern_is_held(scene, lantern)) {
        ring_draw(scene->canvas, (Ring){.centre = actor->at,
                                        .radius = HOLD_RADIUS * WORLD_UNIT - 8,
                                        .thickness = 2.5F,
                                        .colour = RGB(0xFFF3D6)});
        draw_progress(scene, actor, HOLD_RADIUS * WORLD_UNIT, 0xFFC94D);
    } else if (lantern->flags & FLAG_TWIN && lantern->state != LANTERN_LIT) {
        draw_link(scene, actor);
    }
    if (mode_at(scene->view.mode)->has_haunters) {
        draw_tending(scene, actor);
    }
    if (lantern_is_kindled(lantern)) {
        draw_progress(scene, actor, 36, TWIN_PAINT);
    }
    if (lantern->progress > 0 && lantern->variant != TEAM_NONE) {
        ring_draw_gauge(scene->canvas,
                        (Ring){.centre = point_moved(actor->at, 0, 6),
                               .radius = 36,
                               .thickness = 5,
                               .flattening = 0.25F,
                               .gap = 1 - actor->progress,
                               .colour = colour_of(team_look(lantern->variant)->paint)});
    }
}

// It leans with the floor, springs as it is lit, and spins once it has come loose.
static Stamp post_of(const Scene *scene, const Actor *actor)
{
    const EntityState *lantern = &actor->entity;
    bool is_lit = lantern->state == LANTERN_LIT;
    Stamp post = {.parts = {is_lit ? team_look(lantern->team)->lantern : "lantern/dark",
                            lantern->flags & FLAG_GREAT ? "lantern/great" : NULL,
                            lantern->flags & FLAG_TWIN ? "lantern/twin" : NULL},
                  .growth = lantern->flags & FLAG_GREAT ? GREAT_GROWTH : 0,
                  .turn = LEAN_STEP * (int)lroundf(3 * scene->round.lighting.tilt.x),
                  .is_flashing = actor->flash > 0};
    if (lantern->flags & FLAG_ROLLING) {
        post.turn = stamp_direction(lantern->aim);
    } else if (is_lit && actor->age < POP_SECONDS) {
        float share = actor->age / POP_SECONDS;
        post.squash = -6 * (int)lroundf(4 * wave(share * 1.5F) * (1 - share));
    }
    return post;
}

void lantern_draw_body(const Scene *scene, const Actor *actor)
{
    Canvas *canvas = scene->canvas;
    const EntityState *lantern = &actor->entity;
    Stamp post = post_of(scene, actor);
    float up = radians_of(post.turn) - FULL_TURN / 4;
    float size = 1 + (float)post.growth / 100;
    Point glass = point_add(actor->at, point_towards(up, size * GLASS_HEIGHT));
    Point wick = point_add(actor->at, point_towards(up, size * WICK_HEIGHT));
    if (lantern->state != LANTERN_LIT) {
        // A cold glint is all that the dark lets through of the next one to light.
        int twinkle = scene->is_motion_reduced ? 0 : wave_steps(actor_phase(scene, actor, 0.4F), 2);
        Stamp gleam = {.parts = {"fx/halo"}, .paint = 0x8490F8, .growth = 3 * twinkle - 52};
        Stamp glint = {.parts = {"fx/spark"}, .paint = 0xC8D0FF, .growth = 14 * twinkle + 10};
        stamp_draw(canvas, gleam, glass, 1);
        stamp_draw(canvas, post, actor->at, actor->opacity);
        stamp_draw(canvas, glint, glass, 1 - actor->opacity);
        if (lantern->flags & FLAG_HUNTED) {
            int shiver = scene->is_motion_reduced ? 0 : wave_steps(actor_phase(scene, actor, 5), 1);
            stamp_draw(canvas, STAMP("lantern/mimic"), point_moved(glass, (float)shiver, 0), 1);
        }
        if (lantern->progress > 0 && lantern->variant == TEAM_NONE) {
            Stamp spark = {.parts = {"lantern/flame"},
                           .paint = lantern_is_kindled(lantern) ? TWIN_PAINT : 0xFF9A3C,
                           .growth = lantern->progress / 3 * 14 - 50};
            stamp_draw(canvas, spark, wick, 1);
        }
    } else {
        const TeamLook *team = team_look(lantern->team);
        Stamp halo = {.parts = {"fx/halo"},
                      .paint = hex_mix(team->flame, 0xFFFFFF, 0.35F),
                      .growth = 3 * wave_steps(actor_phase(scene, actor, 0.9F), 1)};
        Stamp flame = {.parts = {"lantern/flame"},
                       .paint = team->flame,
                       .growth = post.growth,
                       .turn = post.turn + 5 * wave_steps(actor_phase(scene, actor, 1.7F), 1),
                       .squash = 9 * wave_steps(actor_phase(scene, actor, 2.9F), 1)};
        stamp_draw(canvas, halo, glass, 1);
        stamp_draw(canvas, post, actor->at, 1);
        stamp_draw(canvas, flame, wick, 1);
    }
    // The claimant's emblem grows in the glass, so the side shows by shape as well as colour.
    if (lantern->progress > 0 && lantern->variant != TEAM_NONE) {
        Stamp emblem = {.parts = {team_look(lantern->variant)->emblem},
                        .growth = lantern->progress / 2 * 8 - 50};
        stamp_draw(canvas, emblem, glass, 1);
    }
}

void lantern_draw_signs(const Scene *scene, const Actor *actor)
{
    const EntityState *lantern = &actor->entity;
    if ((lantern->flags & (FLAG_GREAT | FLAG_MARKED)) == FLAG_GREAT &&
        lantern->state != LANTERN_LIT) {
        Point at = point_moved(actor->at, 0, 2 * wave(actor_phase(scene, actor, 0.8F)) - 98);
        stamp_draw(scene->canvas, STAMP("mark/wants_flame"), at, actor->opacity);
    }
}
