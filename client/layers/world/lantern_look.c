// A lantern: its post, its flame and halo, and how far it has been turned.
#include "client/layers/paint/ring.h"
#include "client/layers/world/entity_looks.h"

#define POP_SECONDS 0.45F

enum { GLASS_HEIGHT = 24, WICK_HEIGHT = 18 };

void lantern_draw_floor(const Scene *scene, const Actor *actor)
{
    const EntityState *lantern = &actor->entity;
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

// It springs as it is lit, and spins once it has come loose.
static Stamp post_of(const Actor *actor)
{
    const EntityState *lantern = &actor->entity;
    bool is_lit = lantern->state == LANTERN_LIT;
    Stamp post = {.parts = {is_lit ? team_look(lantern->team)->lantern : "lantern/dark"},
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
    Stamp post = post_of(actor);
    float up = radians_of(post.turn) - FULL_TURN / 4;
    Point glass = point_add(actor->at, point_towards(up, GLASS_HEIGHT));
    if (lantern->state != LANTERN_LIT) {
        // A cold glint is all that the dark lets through of the next one to light.
        int twinkle = scene->is_motion_reduced ? 0 : wave_steps(actor_phase(scene, actor, 0.4F), 2);
        Stamp gleam = {.parts = {"fx/halo"}, .paint = 0x8490F8, .growth = 3 * twinkle - 52};
        Stamp glint = {.parts = {"fx/spark"}, .paint = 0xC8D0FF, .growth = 14 * twinkle + 10};
        stamp_draw(canvas, gleam, glass, 1);
        stamp_draw(canvas, post, actor->at, actor->opacity);
        stamp_draw(canvas, glint, glass, 1 - actor->opacity);
    } else {
        const TeamLook *team = team_look(lantern->team);
        Stamp halo = {.parts = {"fx/halo"},
                      .paint = hex_mix(team->flame, 0xFFFFFF, 0.35F),
                      .growth = 3 * wave_steps(actor_phase(scene, actor, 0.9F), 1)};
        Stamp flame = {.parts = {"lantern/flame"},
                       .paint = team->flame,
                       .turn = post.turn + 5 * wave_steps(actor_phase(scene, actor, 1.7F), 1),
                       .squash = 9 * wave_steps(actor_phase(scene, actor, 2.9F), 1)};
        stamp_draw(canvas, halo, glass, 1);
        stamp_draw(canvas, post, actor->at, 1);
        stamp_draw(canvas, flame, point_add(actor->at, point_towards(up, WICK_HEIGHT)), 1);
    }
    // The claimant's emblem grows in the glass, so the side shows by shape as well as colour.
    if (lantern->progress > 0 && lantern->variant != TEAM_NONE) {
        Stamp emblem = {.parts = {team_look(lantern->variant)->emblem},
                        .growth = lantern->progress / 2 * 8 - 50};
        stamp_draw(canvas, emblem, glass, 1);
    }
}
