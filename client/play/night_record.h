// What the client remembers of the Long Night: how deep the player has won, and their key to the
// runs that other people's servers keep for them.
#pragma once

#include "client/play/context.h"
#include "protocol/messages/run.h"

// Once they have tried the first co-op levels, or gone straight to it.
bool night_is_main_game(const Context *context);
// The deepest night that their wins have opened.
int night_depth_open(const Context *context);
// Call every frame in a room.
void night_note_progress(Context *context);
