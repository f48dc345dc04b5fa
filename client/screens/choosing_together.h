// Choosing on a couch: each player has a column of cards, and a cursor that only they can move.
#pragma once

#include "client/screens/chooser.h"

void choosing_together_show(Context *context, Box area, Chooser choosers[SEATS_MAX]);
