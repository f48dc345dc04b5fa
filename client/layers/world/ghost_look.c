// A ghost. Its kind gives the body, and its state the face, the posture and the sign overhead, so
// that no two states differ by colour alone.
#include "client/layers/paint/ring.h"
#include "client/layers/world/entity_looks.h"
#include "common/defs/ghost_kind.h"

// How far the lane in the art reaches.
enum { LANE_ART_LENGTH = 17 * TILE / 4 };
enum { HALF_GROWTH = -35 }; // Of what has split off.

typedef struct {
    const char *face; // On the kind's own body; or else
    const char *form; // one picture for every kind.
    const char *sign;
    int growth, squash;
    int lean;         // Forwards, in angle steps.
    float per_second; // How fast it billows.
    float fading;
} Manner;

enum { ELDER_GROWTH = 28 };

static const Manner MANNERS[GHOST_STATE_COUNT] = {
    [GHOST_RESTING] = {"ghost/face_asleep", .sign = "mark/sleep", .growth = -22, .squash = 10,
                       .per_second = 0.3F, .fading = 0.3F},
    [GHOST_PATROLLING] = {"ghost/face_calm", .lean = 2, .per_second = 0.8F},
    [GHOST_INVESTIGATING] = {"ghost/face_curious", .sign = "mark/question", .lean = -6,
                             .per_second = 1},
    [GHOST_CHASING] = {"ghost/face_angry", .sign = "mark/chase", .lean = 9, .per_second = 2},
    [GHOST_WARNING] = {"ghost/face_howling", .sign = "mark/alarm", .growth = 24, .lean = -8,
                       .per_second = 8},
    [GHOST_LUNGING] = {"ghost/face_howling", .growth = 10, .squash = -14, .lean = 30},
    [GHOST_SNUFFING] = {"ghost/face_blowing", .sign = "mark/gust", .squash = 10, .lean = 10,
                        .per_second = 1.5F},
    [GHOST_STUNNED] = {"ghost/face_dizzy", .sign = "mark/stars", .squash = 22, .lean = -12,
                       .per_second = 1.2F},
    [GHOST_FLEEING] = {.form = "ghost/fleeing", .lean = 5, .per_second = 4},
    [GHOST_RETURNING] = {.form = "ghost/returning", .per_second = 3, .fading = 0.2F},
};

static const Manner DAZZLED = {"ghost/face_dazzled", .sign = "mark/dazzle", .growth = -8,
                               .squash = 16,         .lean = -20,           .per_second = 3};

static const Manner STONE = {"ghost/face_asleep", .squash = 4};

static const Manner *manner_of(const Actor *actor)
{
    if (actor->entity.variant == GHOST_CREEPER && actor->entity.state == GHOST_ACTING) {
        return &STONE;
    }
    bool is_dazzled = actor->entity.state == GHOST_STUNNED && actor->dazzle > 0;
    return is_dazzled ? &DAZZLED : &MANNERS[actor->entity.state];
}

static Point hovering(const Scene *scene, const Actor *actor)
{
    if (manner_of(actor) == &STONE) {
        return actor->at;
    }
    return point_moved(actor->at, 0, 2.5F * wave(actor_phase(scene, actor, 0.7F)) - 2);
}

static void draw_floor(const Scene *scene, const Actor *actor)
{
    const EntityState *ghost = &actor->entity;
    stamp_draw(scene->canvas, STAMP("mark/shadow"), point_moved(actor->at, 0, 4),
               actor->opacity * 0.6F);
    // A lantern's light clings to it like honey.
    if (actor->is_in_glare && !manner_of(actor)->form && ghost->state != GHOST_RESTING) {
        Stamp honey = {.parts = {"mark/slowed"},
                       .squash = 6 * wave_steps(actor_phase(scene, actor, 0.8F), 2)};
        stamp_draw(scene->canvas, honey, actor->at, actor->opacity);
    }
    if (ghost->flags & FLAG_CHARGED && ghost_state_is_solid(ghost->state)) {
        ring_draw(scene->canvas, (Ring){point_moved(actor->at, 0, 8), 20, 3, .flattening = 0.5F,
                                        .colour = colour_fade(RGB(0xFF4D79), actor->opacity)});
    }
    if (ghost->state == GHOST_WARNING) {
        Stamp lane = {.parts = {"mark/lunge"},
                      .turn = ghost->aim,
                      .growth = 100 * ghost_kind_at(ghost->variant)->lunge_speed *
                                    GHOST_LUNGE_TICKS / LANE_ART_LENGTH -
                                100};
        Stamp rage = {.parts = {"mark/rage"}, .turn = 5 * wave_steps(actor->age * 7, 1)};
        stamp_draw(scene->canvas, lane, actor->at, actor->opacity);
        stamp_draw(scene->canvas, rage, point_moved(actor->at, 0, -12), actor->opacity);
    }
}

static void draw_body(const Scene *scene, const Actor *actor)
{
    const EntityState *ghost = &actor->entity;
    const Manner *manner = manner_of(actor);
    ShortText body =
        short_text("ghost/%s_body", entity_type_variant_name(ENTITY_GHOST, ghost->variant));
    int billow =
        wave_steps(actor_phase(scene, actor, manner->per_second / (actor->is_in_glare ? 2 : 1)), 2);
    // Frightened ghosts blink as the flare runs out.
    bool is_rallying = ghost->state == GHOST_FLEEING && scene->view.status.flare_seconds == 1 &&
                       (scene->is_motion_reduced || wave(scene->round.time * 3) > 0.3F);
    Stamp stamp = {.parts = {manner->form ? manner->form : body.text, manner->face},
                   .turn = (manner->lean + billow) * (actor->is_facing_left ? -1 : 1),
                   .growth = manner->growth + (ghost->flags & FLAG_TWIN ? HALF_GROWTH : 0) +
                             (ghost_looks_elder(ghost) ? ELDER_GROWTH : 0),
                   .squash = manner->squash + 2 * billow,
                   .is_mirrored = actor->is_facing_left,
                   .is_flashing = actor->flash > 0 || is_rallying};
    // Pale as it is, it would be lost in bright light without some gloom behind it.
    stamp_draw(scene->canvas, STAMP("ghost/gloom"), hovering(scene, actor),
               manner->form ? 0 : actor->opacity);
    stamp_draw(scene->canvas, stamp, hovering(scene, actor), actor->opacity * (1 - manner->fading));
}

static void draw_signs(const Scene *scene, const Actor *actor)
{
    const EntityState *ghost = &actor->entity;
    const Manner *manner = manner_of(actor);
    Point at = point_moved(hovering(scene, actor), 0,
                           (float)(manner->squash - manner->growth - 100) * 0.47F);
    if (ghost_state_is_solid(ghost->state)) {
        pips_draw(scene->canvas, point_moved(actor->at, 0, 22), ghost->hearts, 9, actor->opacity);
    }
    if (manner == &MANNERS[GHOST_SNUFFING]) {
        at.y -= 14;
        ring_draw_gauge(scene->canvas,
                        (Ring){.centre = at,
                               .radius = 18,
                               .thickness = 4,
                               .gap = 1 - actor->progress,
                               .colour = colour_fade(RGB(0xFF7A96), actor->opacity)});
    }
    if (ghost->flags & FLAG_SPOTTED) {
        stamp_draw(scene->canvas, STAMP("mark/spotted"), actor->at, actor->opacity);
    }
    if (manner->sign) {
        Stamp sign = {.parts = {manner->sign},
                      .turn = 5 * wave_steps(actor_phase(scene, actor, manner->per_second), 1),
                      .growth = actor->age < 0.1F ? 35 : 0};
        stamp_draw(scene->canvas, sign, at, actor->opacity);
    }
}

void ghost_draw_floor(const Scene *scene, const Actor *actor)
{
    (entity_is_boss(&actor->entity) ? boss_draw_floor : draw_floor)(scene, actor);
}

void ghost_draw_body(const Scene *scene, const Actor *actor)
{
    (entity_is_boss(&actor->entity) ? boss_draw_body : draw_body)(scene, actor);
}

void ghost_draw_signs(const Scene *scene, const Actor *actor)
{
    (entity_is_boss(&actor->entity) ? boss_draw_signs : draw_signs)(scene, actor);
}
