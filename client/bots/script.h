// A load pattern in place of a bot's brain: keep moving, sweep the aim, and attack two or three
// times a second. It needs no view, so thousands of them are cheap.
#pragma once

#include "common/avatar/command.h"
#include "common/base/rng.h"

// Zeroed, but for a seed, it is ready.
typedef struct {
    Rng rng;
    Command command;
    int turn_in, attack_in;
} Script;

Command script_next(Script *script);
