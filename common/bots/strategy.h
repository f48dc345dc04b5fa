// What bots think worth doing in each mode.
#pragma once

#include "common/bots/errand.h"

extern const Strategy WISP_STRATEGY;

// A mode with no strategy of its own gets that of versus if it has sides, and else that of coop.
const Strategy *strategy_for(const View *view);
