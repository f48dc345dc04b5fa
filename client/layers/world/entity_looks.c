// The look of each type of entity, and the drawing of the simple ones.
#include "client/layers/world/entity_looks.h"

#include "client/layers/paint/ring.h"
#include "client/layers/world/charm_look.h"
#include "client/layers/world/ground_look.h"

static void draw_arrow(const Scene *scene, const Actor *actor)
{
    const EntityState *arrow = &actor->entity;
    Stamp stamp = {.parts = {arrow->progress == PROGRESS_FULL ? "item/arrow_full" : "item/arrow"},
                   .turn = stamp_direction(vec_angle(arrow->velocity))};
    stamp_draw(scene->canvas, stamp, actor->at, actor->opacity);
}

static void draw_breathing(const Scene *scene, const Actor *actor)
{
    Stamp stamp = {.parts = {entity_look(actor->entity.type)->art},
                   .squash = wave_steps(actor_phase(scene, actor, 0.4F), 2)};
    stamp_draw(scene->canvas, stamp, actor->at, actor->opacity);
}

static void draw_chest(const Scene *scene, const Actor *actor)
{
    ShortText name =
        short_text("item/chest_%s", entity_type_state_name(ENTITY_CHEST, actor->entity.state));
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
    const EntityState *entity = &actor->entity;
    ShortText weapon =
        short_text("weapon/%s", entity_type_variant_name(ENTITY_WEAPON, entity->variant));
    const char *art = entity_look(entity->type)->art;
    Point at = point_moved(actor->at, 0, 2.5F * wave(actor_phase(scene, actor, 0.6F)) - 5);
    stamp_draw(scene->canvas, STAMP(art ? art : weapon.text), at, actor->opacity);
}

Stamp ping_stamp(const Scene *scene, const EntityState *ping)
{
    static const char *const ART[PING_KIND_COUNT] = {[PING_PLACE] = "ping/place",
                                                     [PING_GHOST] = "ping/ghost",
                                                     [PING_THING] = "ping/thing",
                                                     [PING_HELP] = "ping/help"};
    return (Stamp){.parts = {ART[ping->variant]},
                   .paint = scene_player_paint(scene, ping->link % ROOM_PLAYERS_MAX, TEAM_NONE)};
}

static void draw_ping_ripple(const Scene *scene, const Actor *actor)
{
    float share = scene->is_motion_reduced ? 0.4F : fmodf(scene->round.time * 1.2F, 1);
    Colour colour = colour_of(ping_stamp(scene, &actor->entity).paint);
    ring_draw(scene->canvas, (Ring){.centre = point_moved(actor->at, 0, 6),
                                    .radius = mix(8, 36, ease_out(share)),
                                    .thickness = 4,
                                    .flattening = 0.45F,
                                    .colour = colour_fade(colour, 1 - share)});
}

// Above whatever it marks, which it must not hide.
static void draw_ping(const Scene *scene, const Actor *actor)
{
    Stamp stamp = ping_stamp(scene, &actor->entity);
    stamp.growth = 15;
    float height = actor->entity.variant == PING_PLACE ? 16 : 74;
    float bounce = scene->is_motion_reduced ? 0 : 5 * fabsf(wave(scene->round.time * 0.9F));
    stamp_draw(scene->canvas, stamp, point_moved(actor->at, 0, -height - bounce), actor->opacity);
}

static const EntityLook LOOKS[ENTITY_TYPE_COUNT] = {
    [ENTITY_PLAYER] = {{player_draw_floor, player_draw_body, player_draw_signs},
                       .height = 36,
                       .can_hurt = true},
    [ENTITY_GHOST] = {{ghost_draw_floor, ghost_draw_body, ghost_draw_signs},
                      .height = 34,
                      .can_hurt = true},
    [ENTITY_HAZARD] = {{hazard_draw_floor, hazard_draw_body}, .least_opacity = 1, .can_hurt = true},
    [ENTITY_ARROW] = {.draw = {[PART_BODY] = draw_arrow}, .can_hurt = true},
    [ENTITY_LANTERN] = {{lantern_draw_floor, lantern_draw_body, lantern_draw_signs},
                        .height = 46,
                        .least_opacity = 0.01F,
                        .recalled = 0.8F},
    [ENTITY_DEN] = {{draw_breathing}, "item/den", .height = 20, .recalled = 0.55F},
    [ENTITY_CHEST] = {.draw = {[PART_BODY] = draw_chest}, .height = 16},
    [ENTITY_KEY] = {{draw_plinth, draw_pickup}, "item/key", .height = 20},
    [ENTITY_KEEPER] = {{[PART_BODY] = draw_breathing},
                       "item/keeper",
                       .height = 36,
                       .least_opacity = 1},
    [ENTITY_FLARE] = {{draw_plinth, draw_pickup}, "item/flare", .height = 20},
    [ENTITY_WEAPON] = {{draw_plinth, draw_pickup}, .height = 20},
    [ENTITY_ARMOUR] = {{draw_plinth, draw_pickup}, "item/armour", .height = 20},
    [ENTITY_EFFECT] = {{effect_draw_floor, effect_draw_body}, .least_opacity = 1},
    [ENTITY_LEVER] = {{[PART_BODY] = lever_draw}, .height = 24, .recalled = 0.8F},
    [ENTITY_MIRROR] = {{[PART_BODY] = mirror_draw}, .height = 34, .recalled = 0.7F},
    [ENTITY_PING] = {{draw_ping_ripple, NULL, draw_ping}, .least_opacity = 1},
};

const EntityLook *entity_look(int type)
{
    return &LOOKS[type];
}

const EntityLook *entity_own_look(const EntityState *entity)
{
    static const EntityLook HAUNTER = {{haunter_draw_floor, haunter_draw_body, haunter_draw_signs},
                                       .height = 46,
                                       .can_hurt = true};
    return entity_is_haunter(entity) ? &HAUNTER : entity_look(entity->type);
}
