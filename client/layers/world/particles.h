// The particle layer: sparks, rings and numbers that live for a moment.
#pragma once

#include "client/layers/state/scene_state.h"

void particles_update(Scene *scene, const SceneInput *input);
void particles_draw(const Scene *scene);
void particles_add(Particles *particles, Particle particle);
// From 0 to 1.
float particles_random(Particles *particles);

void particle_draw_speck(const Scene *scene, const Particle *particle, Point at);
void particle_draw_flash(const Scene *scene, const Particle *particle, Point at);
void particle_draw_ring(const Scene *scene, const Particle *particle, Point at);
void particle_draw_number(const Scene *scene, const Particle *particle, Point at);
