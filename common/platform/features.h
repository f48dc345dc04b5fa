// What not every system can do. The game offers only what is there.
#pragma once

#include <stdbool.h>

typedef enum {
    FEATURE_THREADS,
    FEATURE_SOCKETS, // To host, to search the LAN, and to call any address.
    FEATURE_DESKTOP, // To size a window, to quit, and to leave files where users find them.
} Feature;

bool platform_has(Feature feature);
