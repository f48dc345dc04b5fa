// The way into a replay, from the list or from the command line.
#pragma once

#include "client/screens/page.h"

// Raises SIGNAL_WATCH, or reports why the file will not play.
void replays_watch(App *app, const char *path);
