// The lines between the panes of a split screen, and the quarter that three players leave free.
#pragma once

#include "client/layers/state/scene_state.h"

void dividers_draw(const Scene *scene);
