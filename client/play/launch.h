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

// `words` ends with NULL. The result points into its strings.
bool launch_parse(Launch *launch, const char **words, Error *error);
