// What the command line asks for.
#pragma once

#include "common/base/error.h"

// Each is NULL when it was not given.
typedef struct {
    const char *host;
    const char *name;
    const char *room;
    const char *replay;
    bool wants_help, wants_version;
} Launch;

extern const char LAUNCH_USAGE[];

// The result points into `arguments`.
bool launch_parse(Launch *launch, int count, const char *const *arguments, Error *error);
