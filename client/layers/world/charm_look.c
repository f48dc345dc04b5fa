#include "client/layers/world/charm_look.h"

#include "client/engine/raster.h"
#include "client/layers/paint/charm_icon.h"
#include "client/layers/paint/ring.h"
#include "client/layers/world/camera.h"
#include "client/layers/world/entity_looks.h"
#include "client/layers/world/particles.h"
#include "common/defs/effect_kind.h"
#include "common/level/ray.h"

#define ICON_SECONDS 0.7F
#define HAND_HEIGHT 8.0F
#define PULL_RATE 5.5F // Times the distance: with a particle's drag, it just arrives.

enum {
    FIRE = 0xFF8A2B,
    // Deep enough to show on a floor in full light.
    BLAZE = 0xF0402C,
    LIGHTNING = 0x3C6CFF,
    PALE = 0xFFF8E0,
    RING_FLAMES = 24,
    LINE_BENDS = 10,
};

static float strength_of(const Actor *actor)
{
    return actor->opacity * (0.25F + 0.75F * actor->progress);
}

static float phase_of(const Scene *scene, const Actor *actor, float per_second)
{
    return scene->is_motion_reduced ? 0 : actor_phase(scene, actor, per_second);
}

// Per cent added to the size of its parts.
static int growth_of(const Actor *actor)
{
    return actor->entity.state == EFFECT_FANNED ? 30 : 0;
}

static void draw_flame(const Scene *scene, const Actor *actor, Point at, int growth, int number)
{
    float phase = phase_of(scene, actor, 2.6F) + (float)number * 0.41F;
    Stamp flame = {.parts = {"effect/flame"},
                   .growth = growth + growth_of(actor),
                   .squash = 9 * wave_steps(phase, 1),
                   .is_mirrored = wave(phase * 0.7F) < 0};
    stamp_draw(scene->canvas, flame, at, strength_of(actor));
}

static void draw_glow(const Scene *scene, const Actor *actor, Point at, int growth)
{
    stamp_draw(scene->canvas, (Stamp){.parts = {"fx/halo"}, .paint = FIRE, .growth = growth}, at,
               0.7F * strength_of(actor));
}

static void draw_fire(const Scene *scene, const Actor *actor)
{
    float spread = actor->entity.state == EFFECT_FANNED ? 22 : 11;
    draw_glow(scene, actor, actor->at, growth_of(actor) - 35);
    draw_flame(scene, actor, point_moved(actor->at, -spread, 1), -25, 1);
    draw_flame(scene, actor, point_moved(actor->at, spread, 3), -25, 2);
    draw_flame(scene, actor, point_moved(actor->at, 0, 8), 15, 0);
}

static void draw_ring(const Scene *scene, const Actor *actor)
{
    const EntityState *ring = &actor->entity;
    int radius = effect_kind_radius(ring->variant, ring->state);
    for (int i = 0; i < RING_FLAMES; i++) {
        Vec at = vec_add(ring->at, vec_from_angle(i * ANGLE_STEPS / RING_FLAMES, radius));
        if (sight_is_clear(&scene->level, ring->at, at)) {
            Point place = camera_place(&scene->round.camera, at);
            draw_glow(scene, actor, place, -65);
            draw_flame(scene, actor, point_moved(place, 0, 6), i % 2 ? -35 : -15, i);
        }
    }
}

static void draw_torch(const Scene *scene, const Actor *actor)
{
    draw_glow(scene, actor, actor->at, growth_of(actor) - 35);
    stamp_draw(scene->canvas, STAMP("effect/torch"), actor->at, strength_of(actor));
    draw_flame(scene, actor, point_moved(actor->at, 0, -12), -25, 0);
}

static void draw_snare(const Scene *scene, const Actor *actor)
{
    Stamp snare = {.parts = {"effect/snare"},
                   .growth = growth_of(actor) + 4 * wave_steps(phase_of(scene, actor, 1), 1)};
    stamp_draw(scene->canvas, snare, actor->at, strength_of(actor));
}

static void draw_moth(const Scene *scene, const Actor *actor)
{
    Point at = point_moved(actor->at, 0, -HAND_HEIGHT);
    Stamp moth = {.parts = {"effect/moth"},
                  .growth = 15 + growth_of(actor),
                  .squash = 18 * wave_steps(phase_of(scene, actor, 5), 1)};
    draw_glow(scene, actor, at, -55);
    stamp_draw(scene->canvas, moth, at, actor->opacity);
}

static void draw_wave(const Scene *scene, const Actor *actor)
{
    Stamp crescent = {.parts = {"effect/wave"},
                      .turn = stamp_direction(actor->entity.aim),
                      .growth = growth_of(actor)};
    stamp_draw(scene->canvas, crescent, point_moved(actor->at, 0, -HAND_HEIGHT),
               actor->opacity * clamp_unit(0.3F + 3 * actor->progress));
}

// A band that fades from its middle to nothing at `width` on either side.
static void draw_streak(Canvas *canvas, Point from, Point to, float width, Colour colour)
{
    static const int INDICES[] = {0, 1, 3, 1, 3, 4, 1, 2, 4, 2, 4, 5};
    Point aside = point_towards(atan2f(to.y - from.y, to.x - from.x) + FULL_TURN / 4, width);
    SDL_Vertex vertices[6];
    for (int i = 0; i < COUNT_OF(vertices); i++) {
        float side = (float)(i % 3 - 1);
        Point at = point_moved(i < 3 ? from : to, aside.x * side, aside.y * side);
        vertices[i] = (SDL_Vertex){.position = {at.x * canvas->scale, at.y * canvas->scale},
                                   .color = colour_fade(colour, i % 3 == 1)};
    }
    raster_triangles(canvas, vertices, COUNT_OF(vertices), INDICES, COUNT_OF(INDICES));
}

static void draw_glowing_line(const Scene *scene, const Actor *actor, Point from, Point to,
                              float width, uint32_t paint)
{
    width *= 1 + (float)growth_of(actor) / 100;
    draw_streak(scene->canvas, from, to, width, colour_fade(colour_of(paint), strength_of(actor)));
    draw_streak(scene->canvas, from, to, width / 2,
                colour_fade(colour_of(PALE), strength_of(actor)));
}

static Point hand_at(const Scene *scene, Vec at)
{
    return point_moved(camera_place(&scene->round.camera, at), 0, -HAND_HEIGHT);
}

static Point point_between(Point from, Point to, float share)
{
    return (Point){mix(from.x, to.x, share), mix(from.y, to.y, share)};
}

// Drawn from where its bearer is shown to aim, which for the viewer is ahead of the server.
static void draw_beam(const Scene *scene, const Actor *actor)
{
    const EntityState *bearer = view_find(&scene->view, actor->entity.link);
    if (bearer) {
        Point end = hand_at(scene, ray_end(&scene->level, bearer->at, bearer->aim, BEAM_LENGTH));
        float width = 18 + 2 * wave(phase_of(scene, actor, 4));
        draw_glowing_line(scene, actor, hand_at(scene, bearer->at), end, width, BLAZE);
        draw_glow(scene, actor, end, -60);
        stamp_draw(scene->canvas, (Stamp){.parts = {"fx/spark"}, .paint = PALE, .growth = 90}, end,
                   1);
    }
}

// The player nearest to its far end, who may be the viewer and so be shown ahead of it.
static Vec friend_at(const Scene *scene, const EntityState *thread)
{
    Vec end = thread->at;
    int least = 3 * TILE;
    FOR_EACH_ENTITY(entity, &scene->view)
    {
        if (entity->type == ENTITY_PLAYER && entity->slot != thread->link &&
            vec_within(entity->at, thread->at, least)) {
            end = entity->at;
            least = vec_length(vec_sub(end, thread->at));
        }
    }
    return end;
}

static void draw_thread(const Scene *scene, const Actor *actor)
{
    const EntityState *bearer = view_find(&scene->view, actor->entity.link);
    if (!bearer) {
        return;
    }
    Point from = hand_at(scene, bearer->at);
    Point to = hand_at(scene, friend_at(scene, &actor->entity));
    draw_glowing_line(scene, actor, from, to, 9, BLAZE);
    int flames = (int)(hypotf(to.x - from.x, to.y - from.y) / 30);
    for (int i = 0; i < flames; i++) {
        float share = ((float)i + fmodf(phase_of(scene, actor, 1.2F), 1)) / (float)flames;
        draw_flame(scene, actor, point_moved(point_between(from, to, share), 0, 2), -55, i);
    }
}

static void draw_bolt(const Scene *scene, const Actor *actor)
{
    const EntityState *source = view_find(&scene->view, actor->entity.link);
    Point start = hand_at(scene, source ? source->at : actor->entity.at);
    Point end = hand_at(scene, actor->entity.at);
    Point from = start;
    for (int i = 1; i <= LINE_BENDS; i++) {
        float jitter = floorf(phase_of(scene, actor, 14)) * 0.31F + (float)i * 0.43F;
        Point to = point_add(point_between(start, end, (float)i / LINE_BENDS),
                             point_towards(jitter * FULL_TURN, i < LINE_BENDS ? 7 : 0));
        draw_glowing_line(scene, actor, from, to, 10, LIGHTNING);
        from = to;
    }
}

// Tall enough to show round the ghost, which is drawn over it.
static void draw_blaze(const Scene *scene, const Actor *actor)
{
    const EntityState *ghost = view_find(&scene->view, actor->entity.link);
    Point at = camera_place(&scene->round.camera, ghost ? ghost->at : actor->entity.at);
    draw_glow(scene, actor, at, -20);
    draw_flame(scene, actor, point_moved(at, -15, 4), 15, 1);
    draw_flame(scene, actor, point_moved(at, 15, 4), 15, 2);
    draw_flame(scene, actor, point_moved(at, 0, -12), 80, 0);
}

static const struct {
    void (*draw)(const Scene *scene, const Actor *actor);
    EntityPart part;
} LOOKS[EFFECT_KIND_COUNT] = {
    [EFFECT_FIRE] = {draw_fire, PART_FLOOR},  [EFFECT_RING] = {draw_ring, PART_FLOOR},
    [EFFECT_TORCH] = {draw_torch, PART_BODY}, [EFFECT_SNARE] = {draw_snare, PART_FLOOR},
    [EFFECT_MOTH] = {draw_moth, PART_BODY},   [EFFECT_WAVE] = {draw_wave, PART_BODY},
    [EFFECT_BEAM] = {draw_beam, PART_FLOOR},  [EFFECT_THREAD] = {draw_thread, PART_FLOOR},
    [EFFECT_BOLT] = {draw_bolt, PART_BODY},   [EFFECT_BLAZE] = {draw_blaze, PART_BODY},
};

static void draw_part(const Scene *scene, const Actor *actor, EntityPart part)
{
    if (LOOKS[actor->entity.variant].part == part) {
        LOOKS[actor->entity.variant].draw(scene, actor);
    }
}

void effect_draw_floor(const Scene *scene, const Actor *actor)
{
    draw_part(scene, actor, PART_FLOOR);
}

void effect_draw_body(const Scene *scene, const Actor *actor)
{
    draw_part(scene, actor, PART_BODY);
}

static void draw_rising_icon(const Scene *scene, const Particle *particle, Point at)
{
    charm_icon_draw(scene->canvas, particle->size, at, 24,
                    fade_out(particle->life - particle->age, 0.25F));
}

static bool is_icon_rising(const Particles *particles, int charm)
{
    for (int i = 0; i < PARTICLES_MAX; i++) {
        const Particle *particle = &particles->all[i];
        if (particle->draw == draw_rising_icon && particle->size == charm &&
            particle->age < ICON_SECONDS) {
            return true;
        }
    }
    return false;
}

// The charm's icon rises from where it acted, and a ring shows how far a burst reached.
static void play_act(Scene *scene, int charm, Point at)
{
    Particles *particles = &scene->round.particles;
    int reach = charm_at(charm)->radius * TILE_SIDE / TILE;
    // A red ring is a ghost's call.
    uint32_t ring = charm_at(charm)->family == FAMILY_HEART ? PALE : charm_colour(charm);
    if (!is_icon_rising(particles, charm)) {
        particles_add(particles, (Particle){.draw = draw_rising_icon,
                                            .size = charm,
                                            .at = point_moved(at, 0, -98),
                                            .fall = -160,
                                            .life = ICON_SECONDS});
    }
    for (int i = 0; reach > 0 && i < 2; i++) {
        particles_add(particles, (Particle){.draw = particle_draw_ring,
                                            .paint = ring,
                                            .size = reach,
                                            .at = at,
                                            .age = -0.08F * (float)i,
                                            .life = 0.45F});
    }
    int sparks = 4 + reach / 10;
    for (int i = 0; i < sparks; i++) {
        float turn = ((float)i + particles_random(particles)) / (float)sparks;
        particles_add(particles,
                      (Particle){.draw = particle_draw_speck,
                                 .art = "fx/spark",
                                 .paint = charm_colour(charm),
                                 .at = at,
                                 .velocity = point_towards(turn * FULL_TURN,
                                                           PULL_RATE * (float)max_int(reach, 24)),
                                 .life = 0.45F});
    }
}

static void play_pull(Scene *scene, Point from, Point to)
{
    particles_add(&scene->round.particles,
                  (Particle){.draw = particle_draw_speck,
                             .art = "item/ember",
                             .at = from,
                             .velocity = {PULL_RATE * (to.x - from.x), PULL_RATE * (to.y - from.y)},
                             .life = 0.45F});
}

void charm_play(Scene *scene, const Event *event)
{
    const EntityState *actor = view_find(&scene->view, event->actor);
    if (event->type == EVENT_CHARM && event->value >= 0 && event->value < CHARM_COUNT) {
        play_act(scene, event->value, camera_ground(event->at));
    } else if (event->type == EVENT_EMBER && actor &&
               charm_set_has(entity_charms(actor), CHARM_LODESTONE)) {
        play_pull(scene, camera_ground(event->at), camera_ground(actor->at));
    }
}
