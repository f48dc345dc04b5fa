// The player's meeting point: learning one, editing it, and hosting through it.
#pragma once

#include "client/screens/page.h"

// A player who has none takes that of the server that has let them in.
void meeting_point_learn(Context *context);
// Returns whether Enter ended the typing.
bool meeting_point_field(Context *context, Box box);
// HOST:PORT, or empty if there is none. `problem` says why, if what was typed is no address.
PlaceText meeting_point_place(const Context *context, Error *problem);
// Makes a hosted game follow the player's choice about the internet.
void meeting_point_apply(Context *context);
