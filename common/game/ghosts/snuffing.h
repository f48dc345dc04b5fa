// The pack's rules for snuffing: one lantern at a time, a long rest between, and none once the
// lamplighters are nearly done.
#pragma once

#include "common/game/world/state.h"

enum {
    SNUFFING_REST_TICKS = MS_TO_TICKS(20000),
    LANTERNS_SPARED_FROM = 2, // With this many or fewer left to light.
};

// Sends a snuffer to a lantern when the rules allow, and calls it off when they no longer do.
void snuffing_review(World *world);
// The lantern that this ghost has been sent to, or NULL.
Object *snuffing_lantern(const World *world, const Object *object);
// Done or interrupted, the rest begins.
void snuffing_end(World *world);
