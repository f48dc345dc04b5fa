// A player: a lamplighter with a weapon, or an orb. A weapon's art is drawn aiming right, as
// weapon/NAME_ready, _wind_up and _strike, and _full if it can be drawn.
#include <stdlib.h>

#include "client/engine/shapes.h"
#include "client/layers/paint/outfit.h"
#include "client/layers/paint/ring.h"
#include "client/layers/world/camera.h"
#include "client/layers/world/entity_looks.h"
#include "client/widgets/theme.h"
#include "common/defs/weapon.h"

#define OUTLINE_WIDTH 1.6F
#define ORB_TURNS_PER_TILE 0.45F

enum { STILL_SPEED = 4, DASH_ECHOES = 2, OUTLINE_COPIES = 8 };

typedef struct {
    const char *grip; // Which art of the weapon; NULL when it is dropped.
    const char *body; // NULL faces the aim.
    int lean;         // Forwards, in angle steps.
    int squash;
} Posture;

static const Posture POSTURES[AVATAR_STATE_COUNT] = {
    [AVATAR_READY] = {.grip = "ready"},
    [AVATAR_WIND_UP] = {.grip = "wind_up", .lean = -5, .squash = 6},
    [AVATAR_STRIKE] = {.grip = "strike", .lean = 9, .squash = -5},
    [AVATAR_RECOVER] = {.grip = "ready", .lean = 3, .squash = 3},
    [AVATAR_DASH] = {.grip = "ready", .lean = 16, .squash = 12},
    [AVATAR_STAGGER] = {.grip = "ready", .body = "player/dazed", .lean = -14},
    [AVATAR_DOWN] = {.body = "player/dazed", .lean = -ANGLE_STEPS / 4},
    [AVATAR_PASS] = {.lean = 12, .squash = -22},
};

static const struct {
    const char *feet;
    int squash;
    float hop;
} WALK[WALK_STEPS] = {
    {"player/feet_1", 4, 0},
    {"player/feet_2", -3, 2},
    {"player/feet_3", 4, 0},
    {"player/feet_0", -3, 2},
};

static float opacity_of(const Scene *scene, const Actor *actor)
{
    const EntityState *player = &actor->entity;
    bool is_blinking = player->flags & FLAG_GRACE && actor->flash <= 0 &&
                       (scene->is_motion_reduced || wave(scene->round.time * 5) > 0);
    return actor->opacity * (player->flags & FLAG_AWAY ? 0.35F : is_blinking ? 0.65F : 1);
}

static bool is_self(const Scene *scene, const Actor *actor)
{
    return actor->entity.slot == scene->view.viewer;
}

// The stand-ins that warm the cache have no place in the roster.
static Outfit outfit_of(const Scene *scene, const Actor *actor)
{
    int slot = actor->entity.slot;
    return slot < ROOM_PLAYERS_MAX ? scene->roster.members[slot].outfit : (Outfit){0};
}

static bool aims_within(const EntityState *player, int angle, int slack)
{
    return abs(angle_turn(angle, player->aim)) < slack;
}

static const char *facing_of(const EntityState *player)
{
    if (aims_within(player, ANGLE_STEPS / 4, ANGLE_STEPS / 8)) {
        return "player/front";
    }
    return aims_within(player, -ANGLE_STEPS / 4, ANGLE_STEPS / 9) ? "player/back" : "player/side";
}

static void draw_weapon(const Scene *scene, const Actor *actor, float opacity)
{
    const EntityState *player = &actor->entity;
    const Weapon *weapon = weapon_at(player->variant);
    const char *grip = POSTURES[player->state].grip;
    if (!grip || player->flags & FLAG_FLAME) {
        return;
    }
    if (player->state == AVATAR_WIND_UP && weapon->draw_ticks &&
        player->progress == PROGRESS_FULL) {
        grip = "full";
    }
    // A weapon that is swung, rather than held and let go, sweeps through its arc.
    int swing = 0;
    if (player->state == AVATAR_STRIKE && !weapon->is_held) {
        float share = ease_out(actor->age * TICK_RATE / (float)weapon->strike_ticks);
        swing = (int)((float)weapon->arc * (share * 1.2F - 1));
    }
    ShortText name =
        short_text("weapon/%s_%s", entity_type_variant_name(ENTITY_PLAYER, player->variant), grip);
    int turn = player->aim + (actor->is_facing_left ? ANGLE_STEPS / 2 - swing : swing);
    Stamp stamp = {
        .parts = {name.text}, .turn = stamp_direction(turn), .is_mirrored = actor->is_facing_left};
    stamp_draw(scene->canvas, stamp, point_moved(actor->at, 0, -1), opacity);
}

// A white outline tells the viewer from a crowd of their own side. They must never fade, so their
// outline swells instead.
static void draw_outlined(const Scene *scene, const Actor *actor, Stamp stamp, Point at,
                          float opacity)
{
    if (!is_self(scene, actor)) {
        stamp_draw(scene->canvas, stamp, at, opacity);
        return;
    }
    Stamp outline = stamp;
    outline.is_flashing = true;
    for (int i = 0; i < OUTLINE_COPIES; i++) {
        Point shift = point_towards(FULL_TURN * (float)i / OUTLINE_COPIES,
                                    opacity < 1 ? 2 * OUTLINE_WIDTH : OUTLINE_WIDTH);
        stamp_draw(scene->canvas, outline, point_add(at, shift), 1);
    }
    stamp_draw(scene->canvas, stamp, at, 1);
}

static void draw_lamplighter(const Scene *scene, const Actor *actor, float opacity)
{
    const EntityState *player = &actor->entity;
    const Posture *posture = &POSTURES[player->state];
    bool is_dashing = player->state == AVATAR_DASH;
    bool is_left =
        is_dashing && player->velocity.x ? player->velocity.x < 0 : actor->is_facing_left;
    Stamp stamp = {.parts = {"player/feet_0", posture->body ? posture->body : facing_of(player),
                             player->flags & FLAG_ARMOUR ? "player/armour" : NULL,
                             outfit_hat(outfit_of(scene, actor), player->team)},
                   .paint = scene_player_paint(scene, player->slot, player->team),
                   .turn = is_left ? -posture->lean : posture->lean,
                   .squash = posture->squash,
                   .is_mirrored = is_left,
                   .is_flashing = actor->flash > 0};
    Point at = actor->at;
    if (player->flags & FLAG_SHUTTERED) {
        stamp.paint = hex_mix(stamp.paint, 0x1C1650, 0.65F);
    }
    if (entity_is_down(player)) {
        at = point_moved(at, is_left ? -9 : 9, 3);
        stamp.paint = hex_mix(stamp.paint, 0x6A6694, 0.45F);
    } else if (!vec_within(player->velocity, (Vec){0, 0}, STILL_SPEED)) {
        int step = (int)(actor->stride * WALK_STEPS_PER_TILE) % WALK_STEPS;
        stamp.parts[0] = WALK[step].feet;
        stamp.squash = posture->squash ? posture->squash : WALK[step].squash;
        at.y -= WALK[step].hop;
    } else if (!posture->squash) {
        stamp.squash = wave(actor_phase(scene, actor, 0.6F)) > 0 ? 3 : 0;
    }
    for (int echo = is_dashing ? DASH_ECHOES : 0; echo > 0; echo--) {
        Point behind = camera_ground(vec_scale(player->velocity, -3 * echo, 2));
        stamp_draw(scene->canvas, stamp, point_add(at, behind), opacity * 0.4F / (float)echo);
    }
    draw_outlined(scene, actor, stamp, at, opacity);
    if (!(player->flags & FLAG_SHUTTERED)) {
        outfit_draw_lamp(scene->canvas, &stamp, outfit_lamp(outfit_of(scene, actor), player->team),
                         at, opacity);
    }
}

static void draw_orb(const Scene *scene, const Actor *actor, float opacity)
{
    Stamp orb = {.parts = {"player/orb"},
                 .paint = scene_player_paint(scene, actor->entity.slot, actor->entity.team),
                 .turn = stamp_direction((int)(actor->roll * ORB_TURNS_PER_TILE * ANGLE_STEPS)),
                 .is_flashing = actor->flash > 0};
    // One that has fallen into a pit dwindles down it.
    orb.growth = entity_is_down(&actor->entity) ? -10 * min_int((int)(actor->age * 14), 8) : 0;
    stamp_draw(scene->canvas, orb, actor->at, opacity);
    stamp_draw(scene->canvas, (Stamp){.parts = {"player/orb_shine"}, .growth = orb.growth},
               actor->at, opacity);
}

// Between sides the fallen lie where they fell.
static bool is_wisp(const EntityState *player)
{
    return entity_is_down(player) && player->team == TEAM_NONE && !(player->flags & FLAG_ROLLING);
}

static void draw_wisp(const Scene *scene, const Actor *actor, float opacity)
{
    Stamp wisp = {.parts = {"player/wisp", outfit_hat(outfit_of(scene, actor), TEAM_NONE)},
                  .paint = scene_player_paint(scene, actor->entity.slot, TEAM_NONE),
                  .turn = 3 * wave_steps(actor_phase(scene, actor, 0.5F), 2),
                  .growth = 8,
                  .is_mirrored = actor->is_facing_left};
    stamp_draw(scene->canvas, wisp,
               point_moved(actor->at, 0, 6 + 3 * wave(actor_phase(scene, actor, 0.8F))),
               0.9F * opacity);
}

// Others know only whether the shutter is charged; the viewer watches it fill.
static void draw_charge(const Scene *scene, const Actor *actor)
{
    bool is_charged = actor->entity.flags & FLAG_CHARGED;
    bool is_own = is_self(scene, actor) && scene->view.has_avatar;
    float charge = is_charged ? 1
                   : is_own   ? (float)scene->view.avatar.shutter / SHUTTER_CHARGE_TICKS
                              : 0;
    ring_draw_gauge(scene->canvas, (Ring){.centre = point_moved(actor->at, 0, -8),
                                          .radius = 32,
                                          .thickness = is_charged ? 4 : 3,
                                          .gap = 1 - charge,
                                          .colour = colour_fade(is_charged ? WHITE : RGB(0xFFC866),
                                                                actor->opacity)});
    if (is_own && is_charged) {
        ring_draw(scene->canvas, (Ring){.centre = actor->at,
                                        .radius = FLASH_RADIUS * WORLD_UNIT,
                                        .thickness = 2,
                                        .colour = colour_fade(RGB(0xFFF3D6), 0.35F)});
    }
}

static void draw_countdown(const Scene *scene, const Actor *actor)
{
    Point at = point_moved(actor->at, 0, 30);
    shape_disc(scene->canvas, at, 13, colour_fade(CREAM, actor->opacity));
    label_print(scene->canvas, at, centred(STYLE(FONT_BOLD, 19, colour_fade(INK, actor->opacity))),
                "%d", actor->entity.countdown);
}

void player_draw_floor(const Scene *scene, const Actor *actor)
{
    const EntityState *player = &actor->entity;
    if (!entity_is_down(player) && player->team == TEAM_NONE && !(player->flags & FLAG_SHUTTERED)) {
        Stamp glow = {.parts = {"fx/halo"},
                      .paint = scene_player_paint(scene, player->slot, TEAM_NONE),
                      .growth = player->flags & FLAG_FLASHING ? 20 : -30 - 4 * player->burnt};
        stamp_draw(scene->canvas, glow, actor->at, actor->opacity);
    }
    if (!entity_is_down(player)) {
        stamp_draw(scene->canvas, STAMP(team_look(actor->entity.team)->base), actor->at,
                   actor->opacity);
    }
}

void player_draw_body(const Scene *scene, const Actor *actor)
{
    const EntityState *player = &actor->entity;
    float opacity = opacity_of(scene, actor);
    // Drawn with the body, which comes last, so that a crowd cannot cover it.
    if (is_self(scene, actor)) {
        stamp_draw(scene->canvas, STAMP("mark/self_ring"), actor->at, 1);
    }
    if (player->flags & FLAG_ROLLING) {
        draw_orb(scene, actor, opacity);
        return;
    }
    if (is_wisp(player)) {
        draw_wisp(scene, actor, opacity);
        return;
    }
    // A weapon in use is never hidden: which way a shield faces decides a fight.
    bool is_in_use = player->state == AVATAR_WIND_UP || player->state == AVATAR_STRIKE;
    bool is_weapon_behind = !is_in_use && aims_within(player, -ANGLE_STEPS / 4, ANGLE_STEPS / 5);
    if (is_weapon_behind) {
        draw_weapon(scene, actor, opacity);
    }
    draw_lamplighter(scene, actor, opacity);
    if (!is_weapon_behind) {
        draw_weapon(scene, actor, opacity);
    }
}

void player_draw_signs(const Scene *scene, const Actor *actor)
{
    Canvas *canvas = scene->canvas;
    const EntityState *player = &actor->entity;
    int sway = 5 * wave_steps(actor_phase(scene, actor, 3), 1);
    if (player->state == AVATAR_STAGGER) {
        stamp_draw(canvas, (Stamp){.parts = {"mark/stars"}, .turn = sway},
                   point_moved(actor->at, 0, -32), actor->opacity);
    }
    if (player->flags & (FLAG_SHUTTERED | FLAG_CHARGED)) {
        draw_charge(scene, actor);
    }
    if (player->flags & FLAG_FLAME) {
        Stamp flame = {.parts = {"item/flame"},
                       .squash = 7 * wave_steps(actor_phase(scene, actor, 2.9F), 1)};
        stamp_draw(canvas, flame, point_moved(actor->at, actor->is_facing_left ? -17 : 17, -14),
                   actor->opacity);
    }
    if (entity_is_down(player) && player->countdown > 0 &&
        (is_wisp(player) || is_self(scene, actor))) {
        draw_countdown(scene, actor);
    }
    if (player->flags & FLAG_HUNTED) {
        Stamp eye = {.parts = {"mark/hunted"},
                     .growth = -20,
                     .squash = 8 * wave_steps(actor_phase(scene, actor, 1), 1)};
        stamp_draw(canvas, eye, point_moved(actor->at, 27, -30), actor->opacity);
    }
    // The warning again, for those who neither hear the pulse nor have the flame gutter.
    if (player->flags & (FLAG_HAUNTER_NEAR | FLAG_HAUNTER_CLOSE) && !scene_is_haunters(scene)) {
        bool is_close = player->flags & FLAG_HAUNTER_CLOSE;
        Stamp mark = {.parts = {is_close ? "mark/alarm" : "mark/question"}, .growth = -15};
        stamp_draw(canvas, mark, point_moved(actor->at, -25, -32), actor->opacity);
    }
    if (player->flags & FLAG_KEY) {
        stamp_draw(canvas, (Stamp){.parts = {"item/key"}, .growth = -35},
                   point_moved(actor->at, actor->is_facing_left ? 18 : -18, -24), actor->opacity);
    }
    if (entity_is_down(player) && player->progress > 0) {
        ring_draw_gauge(canvas, (Ring){.centre = actor->at,
                                       .radius = 30,
                                       .thickness = 5,
                                       .gap = 1 - actor->progress,
                                       .colour = colour_fade(RGB(0x8CF0B4), actor->opacity)});
    }
}
