// One tick of a player's or a bot's intent, as a value: queued, sent, applied, and applied again
// by prediction.
#pragma once

#include "common/base/vec.h"

enum { MOVE_MAX = 7 };

enum {
    BUTTON_ATTACK = 1 << 0,
    BUTTON_DASH = 1 << 1,
    BUTTON_USE = 1 << 2,
    BUTTONS_ALL = (1 << 3) - 1,
};

typedef struct {
    Vec move; // Each axis within ±MOVE_MAX. A diagonal is no faster than a straight line.
    int32_t aim;
    int32_t buttons; // Those held during the tick.
} Command;
