#include "client/layers/world/particles.h"

#include "client/layers/paint/ring.h"
#include "client/layers/world/camera.h"
#include "client/layers/world/effects.h"
#include "client/layers/world/explored.h"
#include "client/widgets/theme.h"
#include "common/defs/mode.h"

#define DRAG 4.5F // The share of its speed that a particle loses in a second, compounded.
#define MOTES_PER_SECOND 1.6F
#define GRIT_PER_SECOND 55.0F
#define WEATHER_PER_SECOND 8.0F

enum { SIZE_STEPS = 5 };

void particles_add(Particles *particles, Particle particle)
{
    particles->all[particles->next] = particle;
    particles->next = (particles->next + 1) % PARTICLES_MAX;
}

float particles_random(Particles *particles)
{
    return (float)rng_below(&particles->rng, 1024) / 1024;
}

static float share_lived(const Particle *particle)
{
    return particle->age / particle->life;
}

// `share` of its full size, in a few steps.
static Stamp stamp_of(const Particle *particle, float share)
{
    int steps = (int)ceilf(share * SIZE_STEPS);
    return (Stamp){.parts = {particle->art},
                   .paint = particle->paint,
                   .growth = (100 + particle->size) * max_int(steps, 1) / SIZE_STEPS - 100};
}

static void draw_weather(const Scene *scene, const Particle *particle, Point at)
{
    float lived = share_lived(particle);
    // In the black it would be taken for a lantern's glint.
    Vec tile = {(int)(particle->at.x / TILE_SIDE), (int)(particle->at.y / TILE_SIDE)};
    stamp_draw(scene->canvas, stamp_of(particle, 1),
               point_moved(at, 14 * wave(lived + particle->at.x), 0),
               0.7F * wave(lived / 2) * explored_share(scene, tile));
}

static void let_motes_rise(Scene *scene, const EntityState *lantern)
{
    Particles *particles = &scene->round.particles;
    if (particles_random(particles) < MOTES_PER_SECOND * scene->seconds) {
        Point drift = point_towards(particles_random(particles) * FULL_TURN, 70);
        particles_add(particles, (Particle){.draw = particle_draw_speck,
                                            .art = "fx/mote",
                                            .paint = team_look(lantern->team)->flame,
                                            .at = point_moved(camera_ground(lantern->at), 0, -26),
                                            .velocity = drift,
                                            .fall = -70,
                                            .life = 2});
    }
}

static Point anywhere_in_view(Scene *scene)
{
    Point at = scene->round.camera.corner;
    at.x += particles_random(&scene->round.particles) * scene->pane.size.x;
    at.y += particles_random(&scene->round.particles) * scene->pane.size.y;
    return at;
}

static void stir_weather(Scene *scene)
{
    Particles *particles = &scene->round.particles;
    if (particles_random(particles) < WEATHER_PER_SECOND * scene->seconds) {
        particles_add(particles, (Particle){.draw = draw_weather,
                                            .art = "fx/mote",
                                            .paint = scene->theme->weather,
                                            .size = -20,
                                            .at = anywhere_in_view(scene),
                                            .fall = scene->theme->weather_fall,
                                            .life = 4});
    }
}

// Grit runs down a tilted floor.
static void spill_grit(Scene *scene)
{
    Particles *particles = &scene->round.particles;
    Point tilt = scene->round.lighting.tilt;
    if (particles_random(particles) < GRIT_PER_SECOND * scene->seconds * hypotf(tilt.x, tilt.y)) {
        particles_add(particles, (Particle){.draw = particle_draw_speck,
                                            .art = "fx/mote",
                                            .paint = 0xFFF3D6,
                                            .at = anywhere_in_view(scene),
                                            .velocity = {700 * tilt.x, 700 * tilt.y},
                                            .life = 0.5F});
    }
}

void particles_update(Scene *scene, const SceneInput *input)
{
    float seconds = scene->seconds;
    float kept = expf(-DRAG * seconds);
    for (int i = 0; i < PARTICLES_MAX; i++) {
        Particle *particle = &scene->round.particles.all[i];
        if (particle->age < particle->life) {
            Point *velocity = &particle->velocity;
            *velocity = (Point){velocity->x * kept, velocity->y * kept + particle->fall * seconds};
            particle->at = point_moved(particle->at, velocity->x * seconds, velocity->y * seconds);
            particle->age += seconds;
        }
    }
    for (int i = 0; i < scene->view.event_count; i++) {
        effect_play(scene, &scene->view.events[i]);
    }
    if (input->is_motion_reduced) {
        return;
    }
    stir_weather(scene);
    if (scene->view.mode == MODE_TILT) {
        spill_grit(scene);
    }
    FOR_EACH_ENTITY(entity, &scene->view)
    {
        if (entity->type == ENTITY_LANTERN && entity->state == LANTERN_LIT &&
            camera_covers(&scene->round.camera, entity->at, 0)) {
            let_motes_rise(scene, entity);
        }
    }
}

void particles_draw(const Scene *scene)
{
    const Particles *particles = &scene->round.particles;
    Point corner = scene->round.camera.corner;
    for (int i = 0; i < PARTICLES_MAX; i++) {
        const Particle *particle = &particles->all[(particles->next + i) % PARTICLES_MAX];
        if (particle->age >= 0 && particle->age < particle->life) {
            particle->draw(scene, particle, point_moved(particle->at, -corner.x, -corner.y));
        }
    }
}

// Shrinks away, which costs less than fading.
void particle_draw_speck(const Scene *scene, const Particle *particle, Point at)
{
    float lived = share_lived(particle);
    stamp_draw(scene->canvas, stamp_of(particle, 1 - lived * lived), at, 1);
}

void particle_draw_flash(const Scene *scene, const Particle *particle, Point at)
{
    float lived = share_lived(particle);
    if (scene->is_motion_reduced) {
        stamp_draw(scene->canvas, stamp_of(particle, 0.6F), at, 0.5F * wave(lived / 2));
        return;
    }
    stamp_draw(scene->canvas, stamp_of(particle, 0.4F + 0.6F * ease_out(lived * 2)), at,
               2 - 2 * lived);
}

void particle_draw_ring(const Scene *scene, const Particle *particle, Point at)
{
    float lived = share_lived(particle);
    ring_draw(scene->canvas, (Ring){.centre = at,
                                    .radius = (float)particle->size * mix(0.2F, 1, ease_out(lived)),
                                    .thickness = mix(12, 3, lived),
                                    .softness = 0.8F,
                                    .flattening = 0.12F,
                                    .colour = colour_fade(colour_of(particle->paint), 1 - lived)});
}

void particle_draw_number(const Scene *scene, const Particle *particle, Point at)
{
    Colour colour = colour_fade(CREAM, fade_out(particle->life - particle->age, 0.3F));
    label_print(scene->canvas, at, shadowed(centred(STYLE(FONT_BOLD, 24, colour))), "+%d",
                particle->size);
}
