// What a player feels of a round, through their gamepad.
#pragma once

#include "client/engine/input.h"
#include "common/view/view.h"

// Call once for each view that is shown.
void rumble_feel(Input *input, Source source, const View *view);
