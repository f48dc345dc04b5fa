// What a player feels of a round, through their gamepad.
#pragma once

#include "client/audio/dread.h"
#include "client/engine/input.h"

// Call once for each view that is shown.
void rumble_feel(Input *input, Source source, Dread *dread, const View *view);
