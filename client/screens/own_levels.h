// The player's own levels folder: reading it for the menus, and keeping a server's level in it.
#pragma once

#include "client/screens/screens.h"

// Reads the context's catalogue afresh, and tells of any file that was left out. `told` remembers
// what it said, so that it does not nag.
void own_levels_refresh(Context *context, uint64_t *told);
// Whether the level being played is someone else's, and could be played here.
bool own_levels_can_keep(const Context *context);
void own_levels_keep_button(Context *context, Box box);
