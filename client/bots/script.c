#include "client/bots/script.h"

enum {
    // A press during recovery does nothing, so it keeps tapping.
    TAP_TICKS = 3,
    SWEEP_MAX = 3, // Angle steps a tick: two thirds of a turn a second.
    KEY_ANGLE = ANGLE_STEPS / 8,
};

void script_glance(BotScript *script, const View *view)
{
    script->half_level = (Vec){view->level->width * TILE / 2, view->level->height * TILE / 2};
    script->to_middle = vec_sub(script->half_level, view->avatar.at);
}

// Heading for a random spot, not in a random direction, brings the sides together and keeps
// players off the walls. Like a keyboard, it has eight directions.
static void turn(BotScript *script)
{
    Rng *rng = &script->rng;
    Vec reach = vec_add(script->half_level, (Vec){TILE, TILE});
    Vec way = script->to_middle;
    way.x += rng_between(rng, -reach.x, reach.x);
    way.y += rng_between(rng, -reach.y, reach.y);
    int heading = vec_angle(way) + KEY_ANGLE / 2;
    script->command.move = vec_from_angle(heading / KEY_ANGLE * KEY_ANGLE, MOVE_MAX);
    script->sweep = rng_between(rng, 1, SWEEP_MAX) * (rng_percent(rng, 50) ? 1 : -1);
    script->turn_in = rng_between(rng, TICK_RATE / 2, 3 * TICK_RATE / 2);
}

Command script_next(BotScript *script)
{
    Command *command = &script->command;
    if (--script->turn_in <= 0) {
        turn(script);
    }
    command->buttons = script->turn_in / TAP_TICKS % 2 ? BUTTON_ATTACK : 0;
    command->aim = angle_wrap(command->aim + script->sweep);
    return *command;
}
