// The lines under the clock: a flare, a side about to win, being down, watching someone else.
#pragma once

#include "client/layers/scene.h"

void notices_draw(const Scene *scene);
