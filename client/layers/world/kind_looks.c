// The look of each kind of figure, and the drawing of the simple ones.
#include "client/layers/world/figures.h"

static void draw_arrow(const Scene *scene, const Actor *actor)
{
    const Figure *arrow = &actor->figure;
    Stamp stamp = {.parts = {arrow->progress == PROGRESS_FULL ? "item/arrow_full" : "item/arrow"},
                   .turn = stamp_direction(vec_angle(arrow->velocity))};
    stamp_draw(scene->canvas, stamp, actor->at, actor->opacity);
}

static void draw_breathing(const Scene *scene, const Actor *actor)
{
    Stamp stamp = {.parts = {kind_look(actor->figure.kind)->art},
                   .squash = wave_steps(actor_phase(scene, actor, 0.4F), 2)};
    stamp_draw(scene->canvas, stamp, actor->at, actor->opacity);
}

static void draw_chest(const Scene *scene, const Actor *actor)
{
    ShortText name = short_text("item/chest_%s", kind_state_name(KIND_CHEST, actor->figure.state));
    Stamp stamp = {.parts = {name.text},
                   .squash = actor->age < 0.3F ? -8 * wave_steps(actor->age / 0.3F, 2) : 0,
                   .is_flashing = actor->flash > 0};
    stamp_draw(scene->canvas, stamp, actor->at, actor->opacity);
}

static void draw_plinth(const Scene *scene, const Actor *actor)
{
    stamp_draw(scene->canvas, STAMP("item/plinth"), actor->at, actor->opacity);
}

static void draw_pickup(const Scene *scene, const Actor *actor)
{
    const Figure *figure = &actor->figure;
    ShortText weapon = short_text("weapon/%s", kind_variant_name(KIND_WEAPON, figure->variant));
    const char *art = kind_look(figure->kind)->art;
    Point at = point_moved(actor->at, 0, 2.5F * wave(actor_phase(scene, actor, 0.6F)) - 5);
    stamp_draw(scene->canvas, STAMP(art ? art : weapon.text), at, actor->opacity);
}

static const KindLook LOOKS[KIND_COUNT] = {
    [KIND_PLAYER] = {{player_draw_floor, player_draw_body, player_draw_signs}, .height = 36},
    [KIND_GHOST] = {{ghost_draw_floor, ghost_draw_body, ghost_draw_signs}, .height = 34},
    [KIND_ARROW] = {.draw = {[PART_BODY] = draw_arrow}},
    [KIND_LANTERN] = {{lantern_draw_floor, lantern_draw_body}, .height = 46, .is_landmark = true},
    [KIND_DEN] = {{draw_breathing}, "item/den", .height = 20, .is_landmark = true},
    [KIND_CHEST] = {.draw = {[PART_BODY] = draw_chest}, .height = 16},
    [KIND_KEY] = {{draw_plinth, draw_pickup}, "item/key", .height = 20},
    [KIND_KEEPER] = {{[PART_BODY] = draw_breathing},
                     "item/keeper",
                     .height = 36,
                     .is_landmark = true},
    [KIND_FLARE] = {{draw_plinth, draw_pickup}, "item/flare", .height = 20},
    [KIND_WEAPON] = {{draw_plinth, draw_pickup}, .height = 20},
    [KIND_ARMOUR] = {{draw_plinth, draw_pickup}, "item/armour", .height = 20},
};

const KindLook *kind_look(int kind)
{
    return &LOOKS[kind];
}
