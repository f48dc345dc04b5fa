// `gloam --level`: plays a map at once, and again each time that it is saved.
#pragma once

#include "client/screens/screens.h"

void level_trial_begin(Context *context, const char *path);
// Call every frame, before the screens.
void level_trial_update(Context *context);
// Its maker is in the editor. The game waits, with no menu to hide the level or to be closed.
bool level_trial_is_waiting(const Context *context);
