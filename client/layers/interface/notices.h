// The lines under the clock: a side about to win, a flare, and being down.
#pragma once

#include "client/layers/scene.h"

void notices_draw(const Scene *scene);
