// A load pattern in place of a bot's brain: keep moving, sweep the aim, and attack as often as the
// weapon allows. It needs only a glance at a view now and then, so thousands of them are cheap.
#pragma once

#include "common/base/rng.h"
#include "common/view/view.h"

// Zeroed, but for a seed, it is ready.
typedef struct {
    Rng rng;
    Command command;
    int sweep;
    int turn_in;
    Vec half_level, to_middle; // As of the last glance. Without any, it wanders at random.
} BotScript;

void script_glance(BotScript *script, const View *view);
Command script_next(BotScript *script);
