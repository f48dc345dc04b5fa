// How bots play Haunt, on either side.
#pragma once

#include "common/bots/errand.h"

extern const Strategy KINDLING_STRATEGY, HAUNTING_STRATEGY;

// Sets a haunter's command, once its errand is chosen.
void haunter_play(Turn *turn);
