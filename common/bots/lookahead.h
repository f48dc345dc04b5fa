// How a bot thinks a command through, by playing it out on a copy of its own avatar.
#pragma once

#include "common/bots/danger.h"

// Changes the turn's command, as little as it can, to one that keeps clear of each danger when it
// strikes. It may step aside, hold back a blow whose lunge would end badly, or dash.
void lookahead_choose(Turn *turn, const Dangers *dangers);
