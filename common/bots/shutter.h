// When a bot goes dark, and when it flashes.
#pragma once

#include "common/bots/brain.h"

// Adds the shutter to the turn's command, and keeps `bot->threats` fresh. Call once a tick.
void shutter_work(Turn *turn, bool has_noticed_ghost);
