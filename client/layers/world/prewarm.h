// The prewarm layer, which a scene has in a crowd or the Long Night. A busy fight calls for
// hundreds of poses at once, and rasterising them would stall it. So a few stand-ins a frame strike
// each pose in turn, off the canvas, starting in the countdown.
#pragma once

#include "client/layers/state/scene_state.h"

void prewarm_draw(const Scene *scene);
