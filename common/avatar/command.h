// One tick of a player's or a bot's intent, as a value: queued, sent, applied, and applied again
// by prediction.
#pragma once

#include "common/base/basics.h"
#include "common/base/vec.h"

enum { MOVE_MAX = 7 };

enum {
    BUTTON_ATTACK = 1 << 0,
    BUTTON_DASH = 1 << 1,
    BUTTON_USE = 1 << 2,
    BUTTON_SHUTTER = 1 << 3,
    BUTTON_PING = 1 << 4,
    BUTTONS_ALL = (1 << 5) - 1,
};

typedef struct {
    Vec move; // Each axis within ±MOVE_MAX. A diagonal is no faster than a straight line.
    int32_t aim;
    int32_t buttons; // Those held during the tick.
} Command;

// The nearest command that is within those ranges.
static inline Command command_clamp(Command command)
{
    return (Command){.move = {clamp_int(command.move.x, -MOVE_MAX, MOVE_MAX),
                              clamp_int(command.move.y, -MOVE_MAX, MOVE_MAX)},
                     .aim = angle_wrap(command.aim),
                     .buttons = command.buttons & BUTTONS_ALL};
}
