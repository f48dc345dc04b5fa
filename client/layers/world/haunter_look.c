// A haunter: a shroud, a mask and claws. To its own side it is faint while the dark hides it.
#include "client/layers/paint/ring.h"
#include "client/layers/world/camera.h"
#include "client/layers/world/entity_looks.h"
#include "common/avatar/haunter.h"

#define HIDDEN_OPACITY 0.85F
#define PASSING_OPACITY 0.5F

enum { ECHOES = 3, LOOMING_GROWTH = 45 };

static const struct {
    const char *face, *claws;
    int lean, squash;
} POSES[AVATAR_STATE_COUNT] = {
    [AVATAR_READY] = {.face = "haunter/face_calm", .claws = "haunter/claws"},
    [AVATAR_WIND_UP] = {"haunter/face_shriek", "haunter/claws", -9, 14},
    [AVATAR_STRIKE] = {"haunter/face_shriek", "haunter/claws_strike", 16, -10},
    [AVATAR_RECOVER] = {"haunter/face_calm", "haunter/claws", 6, 8},
    [AVATAR_DASH] = {.face = "haunter/face_calm", .lean = 20, .squash = 10},
    [AVATAR_STAGGER] = {.face = "haunter/face_dazed", .lean = -14},
    [AVATAR_PASS] = {.face = "haunter/face_calm", .lean = 12, .squash = -22},
};

static bool is_own(const Scene *scene, const Actor *actor)
{
    return actor->entity.slot == scene->view.viewer;
}

static bool is_exposed(const Scene *scene, const Actor *actor)
{
    return haunter_exposure(&scene->level, &scene->view, &actor->entity, 0) != EXPOSURE_NONE;
}

static float opacity_of(const Scene *scene, const Actor *actor)
{
    const EntityState *haunter = &actor->entity;
    if (haunter->state == AVATAR_PASS || haunter->flags & FLAG_AWAY) {
        return actor->opacity * PASSING_OPACITY;
    }
    return actor->opacity * (is_exposed(scene, actor) ? 1 : HIDDEN_OPACITY);
}

// Its glow, and where a pass would bring the viewer out, if they pressed now.
void haunter_draw_floor(const Scene *scene, const Actor *actor)
{
    const Avatar *avatar = &scene->view.avatar;
    stamp_draw(scene->canvas, (Stamp){.parts = {"fx/halo"}, .paint = HAUNTER_PAINT, .growth = -15},
               point_moved(actor->at, 0, -10), opacity_of(scene, actor));
    if (!is_own(scene, actor) || !scene->view.has_avatar || avatar->dash_wait > 0 ||
        avatar->action.state != AVATAR_READY) {
        return;
    }
    int heading = vec_equal(avatar->velocity, (Vec){0}) ? avatar->aim : vec_angle(avatar->velocity);
    int ticks = pass_ticks(&scene->level, avatar->at, heading);
    if (ticks > 0) {
        Vec landing = vec_add(avatar->at, vec_scale(vec_from_angle(heading, PASS_SPEED), ticks, 1));
        ring_draw(scene->canvas, (Ring){.centre = camera_place(&scene->round.camera, landing),
                                        .radius = 14,
                                        .thickness = 3,
                                        .flattening = 0.4F,
                                        .colour = colour_fade(colour_of(HAUNTER_PAINT), 0.8F)});
    }
}

static Stamp body_of(const Scene *scene, const Actor *actor)
{
    const EntityState *haunter = &actor->entity;
    int lean = POSES[haunter->state].lean;
    Stamp body = {.turn = actor->is_facing_left ? -lean : lean,
                  .squash = POSES[haunter->state].squash,
                  .growth = scene->round.fright.startle > 0 ? LOOMING_GROWTH : 0,
                  .is_mirrored = actor->is_facing_left,
                  .is_flashing = actor->flash > 0};
    if (entity_is_down(haunter)) {
        body.parts[0] = "haunter/smoke";
        return body;
    }
    bool has_rippled = wave(actor_phase(scene, actor, 1.6F)) > 0 && !scene->is_motion_reduced;
    body.parts[0] = has_rippled ? "haunter/shroud_1" : "haunter/shroud_0";
    body.parts[1] =
        haunter->flags & FLAG_MARKED ? "haunter/face_blowing" : POSES[haunter->state].face;
    return body;
}

void haunter_draw_body(const Scene *scene, const Actor *actor)
{
    const EntityState *haunter = &actor->entity;
    float opacity = opacity_of(scene, actor);
    Stamp body = body_of(scene, actor);
    Point at = point_moved(actor->at, 0, 2.5F * wave(actor_phase(scene, actor, 0.7F)));
    if (is_own(scene, actor)) {
        stamp_draw(scene->canvas, STAMP("mark/self_ring"), actor->at, 1);
    }
    bool is_rushing = haunter->state == AVATAR_DASH || haunter->state == AVATAR_STRIKE ||
                      haunter->state == AVATAR_PASS;
    for (int echo = is_rushing ? ECHOES : 0; echo > 0; echo--) {
        Point behind = camera_ground(vec_scale(haunter->velocity, -2 * echo, 1));
        stamp_draw(scene->canvas, body, point_add(at, behind), opacity * 0.35F / (float)echo);
    }
    stamp_draw(scene->canvas, body, at, opacity);
    if (POSES[haunter->state].claws) {
        Stamp claws = {.parts = {POSES[haunter->state].claws},
                       .turn = stamp_direction(haunter->aim),
                       .growth = haunter->state == AVATAR_WIND_UP ? 30 : 0};
        stamp_draw(scene->canvas, claws, point_moved(at, 0, -2), opacity);
    }
}

void haunter_draw_signs(const Scene *scene, const Actor *actor)
{
    if (actor->entity.state == AVATAR_STAGGER) {
        stamp_draw(scene->canvas, STAMP("mark/stars"), point_moved(actor->at, 0, -42),
                   actor->opacity);
    }
    if (is_own(scene, actor) && is_exposed(scene, actor)) {
        stamp_draw(scene->canvas, (Stamp){.parts = {"hud/seen"}, .growth = -15},
                   point_moved(actor->at, 28, -38), 1);
    }
}
