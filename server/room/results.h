// What each player is told of how everyone did: in the level that was completed, or in the whole
// game once that is over.
#pragma once

#include "server/room/room.h"

// Call once, as the round ends.
void results_declare(Room *room);
// For someone who has just arrived. It does nothing until the round has ended.
void results_tell(const Room *room, int player);
// Call as a new game begins.
void results_forget(Room *room);
