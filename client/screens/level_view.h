// A level as the pickers show it, and the three medals that it offers.
#pragma once

#include "client/screens/page.h"

// Its title, its plan and the player's medals. `card` is NULL while it is on its way.
void level_view_show(Context *context, Box box, const LevelCard *card);
// The medals side by side, each with what earns it. `fresh` are those just won for the first time.
void level_view_medals(Context *context, Box box, int mode, int medals, int fresh);
