// What both ends know of a round before its first snapshot.
#pragma once

#include "common/level/level.h"

typedef struct {
    const Level *level;
    int32_t mode;
    int32_t slot_limit;
    int32_t interval; // Ticks between snapshots. Snapshot N shows tick N × interval.
} RoundParams;
