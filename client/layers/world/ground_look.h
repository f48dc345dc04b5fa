// Ground that is more than floor and wall, and what stands on it to work it.
#pragma once

#include "client/layers/state/scene_state.h"

void ground_draw_tile(const Scene *scene, Vec tile, float opacity);
// The mirrors' beams, which show even where their mirrors do not.
void ground_draw_beams(const Scene *scene);

void lever_draw(const Scene *scene, const Actor *actor);
void mirror_draw(const Scene *scene, const Actor *actor);
