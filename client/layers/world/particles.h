// The particle layer: sparks, rings and numbers that live for a moment.
#pragma once

#include "client/engine/geometry.h"
#include "client/layers/scene.h"
#include "common/base/rng.h"

// A new particle takes the place of the oldest.
enum { PARTICLES_MAX = 512 };

typedef struct Particle {
    void (*draw)(const Scene *scene, const struct Particle *particle, Point at);
    const char *art;
    uint32_t paint;
    int size; // A sprite's growth, a ring's radius, or the number shown.
    Point at; // From the level's corner.
    Point velocity;
    float fall; // Acceleration; negative rises.
    float age;  // Negative while it waits to appear.
    float life;
} Particle;

typedef struct {
    Particle all[PARTICLES_MAX];
    int next;
    Rng rng;
} Particles;

void particles_update(Scene *scene, const SceneInput *input);
void particles_draw(const Scene *scene);
void particles_add(Particles *particles, Particle particle);
// From 0 to 1.
float particles_random(Particles *particles);

void particle_draw_speck(const Scene *scene, const Particle *particle, Point at);
void particle_draw_flash(const Scene *scene, const Particle *particle, Point at);
void particle_draw_ring(const Scene *scene, const Particle *particle, Point at);
void particle_draw_number(const Scene *scene, const Particle *particle, Point at);
