// What sets one player apart from another. Each stat is a change from the ordinary, so zeroed stats
// are a plain lamplighter's. They are part of the avatar, and so are predicted.
#pragma once

#include "common/base/field.h"
#include "common/defs/entity_type.h"

// ROW(member, min, max)
#define STATS(ROW)                                                                \
    ROW(speed, -50, 100)    /* Per cent, on foot. */                              \
    ROW(dash_wait, -75, 90) /* Per cent of the time between dashes. */            \
    ROW(hearts, 1 - HEARTS_FULL, HEARTS_MAX - HEARTS_FULL)                        \
    ROW(lamp, -50, 50)      /* Per cent of its radius. */                         \
    ROW(wind_up, -75, 100)  /* Per cent of the time to raise or draw a weapon. */ \
    ROW(recover, -75, 100)  /* Per cent of the time to recover from a strike. */  \
    ROW(lunge, 0, 200)      /* Per cent of the speed of a strike. */              \
    ROW(sneak, 0, 50)       /* Per cent, on foot with the lamp shuttered. */      \
    ROW(charge, 0, 3)       /* Extra charge that the shutter gains each tick. */  \
    ROW(flash_wait, -50, 0) /* Per cent of the time between flashes. */

typedef struct {
    STATS(NUMBER_MEMBER)
} Stats;

// `value`, changed by a stat that is in per cent.
static inline int stat_apply(int value, int percent)
{
    return value * (100 + percent) / 100;
}

static inline int stats_hearts(const Stats *stats)
{
    return HEARTS_FULL + stats->hearts;
}
