// Lines that tell how the round stands: a side about to win, a flare, and being down.
#pragma once

#include "client/layers/state/scene_state.h"

void alerts_draw(const Scene *scene);
