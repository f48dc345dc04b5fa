// What each event looks like: particles, flashes, a shake of the camera, a wash of colour.
#pragma once

#include "client/layers/state/scene_state.h"

void effect_play(Scene *scene, const Event *event);
