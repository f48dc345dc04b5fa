// frame-bench's command line.
#pragma once

#include "common/base/error.h"

typedef struct {
    const char *level; // NULL leaves it to the mode.
    const char *mode;
    const char *png;
    const char *after; // The name of an event.
    int players, viewer, views, seed;
    int stage, district, goal, omen, charms;
    int width, height;
    int skip, countdown, frames;
    int budget_ms;
    int panels;
    bool wants_help;
} Options;

extern const char USAGE[];

bool options_read(Options *options, const char **words, Error *error);
