// What a bot does about foes that a weapon alone does not answer: bosses, and mimics in lanterns.
#pragma once

#include "common/bots/brain.h"

// Call last: it overrules the errand, and leaves a near ghost to the fight.
void puzzles_work(Turn *turn);
