// Lines that tell how the round stands: a side about to win, a flare, and being down.
#pragma once

#include "client/layers/state/scene_state.h"

void alerts_draw(const Scene *scene);
void alerts_draw_shared(const Scene *scene);
// What the viewer is told when the pack has singled them out.
const char *alerts_hunted_advice(const Scene *scene);
// Draws one as near to `top` as there is room.
PRINTF_LIKE(5)
Box alert_draw(const Scene *scene, float top, const char *icon, Colour colour, const char *format,
               ...);
