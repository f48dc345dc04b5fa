// Charms at work: the effects that they leave in the world, and the moments at which they act.
#pragma once

#include "client/layers/state/scene_state.h"

void effect_draw_floor(const Scene *scene, const Actor *actor);
void effect_draw_body(const Scene *scene, const Actor *actor);
// Adds the particles, if any, that show a charm's part in the event.
void charm_play(Scene *scene, const Event *event);
