// The scoreboard layer: everyone in the room, by side and then by score.
#pragma once

#include "client/layers/state/scene_state.h"

void scoreboard_draw(const Scene *scene);
