// The levels that a configuration offers.
#pragma once

#include "common/maps/catalogue.h"
#include "server/config/config.h"

// Warns of each level that is skipped. Fails if a standing room names a level that it cannot play,
// or as soon as the process is asked to stop.
Catalogue *levels_open(const Config *config, Warnings warnings, Error *error);
