// What a stage of the Long Night lays over the ground: its fog, its wind and its signposts.
#pragma once

#include "client/layers/state/scene_state.h"

void stage_look_draw(const Scene *scene);
