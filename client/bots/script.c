#include "client/bots/script.h"

#include "common/base/limits.h"

enum { ATTACK_HELD_TICKS = MS_TO_TICKS(100), SWEEP_A_TICK = 2 };

Command script_next(Script *script)
{
    Command *command = &script->command;
    if (--script->turn_in <= 0) {
        script->turn_in = rng_between(&script->rng, TICK_RATE / 2, 3 * TICK_RATE / 2);
        int heading = rng_below(&script->rng, 8) * ANGLE_STEPS / 8;
        command->move = vec_from_angle(heading, MOVE_MAX);
    }
    if (--script->attack_in <= 0) {
        script->attack_in = rng_between(&script->rng, TICK_RATE / 3, TICK_RATE / 2);
    }
    command->buttons = script->attack_in <= ATTACK_HELD_TICKS ? BUTTON_ATTACK : 0;
    command->aim = angle_wrap(command->aim + SWEEP_A_TICK);
    return *command;
}
