// The levels that a configuration offers.
#pragma once

#include "common/level/catalogue.h"
#include "server/config/config.h"
#include "server/log/log.h"

// Logs each level that is skipped. Fails if a standing room names a level that it cannot play.
Catalogue *levels_open(const Config *config, const Log *log, Error *error);
