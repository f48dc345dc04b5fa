// The dearest level to draw: as large and as full as the limits allow, with its lanterns packed
// round the spawn.
#pragma once

#include "common/base/error.h"
#include "common/view/view.h"

#define LARGEST_NAME "largest"

Level *largest_level(Error *error);
// Shows every lantern as lit, which bots would take too long to bring about.
void largest_light_all(View *view);
