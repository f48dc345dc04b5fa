#include "common/bots/lookahead.h"

#include "common/defs/weapon.h"

enum {
    WAYS = 8,
    CHECK_TICKS = 3,
    EARLY_TICKS = 6, // It means to be clear this long before a strike.
    // Against 1 for each unit of its move given up.
    DANGER_COST = 8,
    HOLD_BACK_COST = MOVE_MAX,
    DASH_COST = 4 * MOVE_MAX,
};

typedef struct {
    Command command;
    int cost;
} Option;

// What is further off counts for less, since there is time to think again.
static int risk_at(const Dangers *dangers, Vec at, int tick, int horizon)
{
    int depth = 0;
    for (const Danger *own = dangers->all; own < dangers->all + dangers->count; own++) {
        depth += tick + EARLY_TICKS >= own->delay ? danger_depth(own, at) : 0;
    }
    return DANGER_COST * depth * (horizon + CHECK_TICKS - tick) / horizon;
}

// Adds the risk of keeping to the option's move. It gives up once the cost reaches `limit`.
static Option play_out(const Turn *turn, const Dangers *dangers, Option option, int limit)
{
    int horizon = turn->bot->skill->lookahead_ticks;
    Avatar avatar = *turn->avatar;
    Command command = option.command;
    for (int tick = 1; tick <= horizon && option.cost < limit; tick++) {
        avatar_step(&avatar, command, turn->bot->level);
        command.buttons &= avatar_weapon(&avatar)->is_held ? BUTTON_ATTACK : 0;
        if (tick % CHECK_TICKS == 0 && avatar.action.state != AVATAR_DASH) {
            option.cost += risk_at(dangers, avatar.at, tick, horizon);
        }
    }
    return option;
}

static void consider(const Turn *turn, const Dangers *dangers, int buttons, int cost, Option *best)
{
    for (int way = 0; way <= WAYS + 1; way++) {
        Command command = turn->command;
        command.buttons = buttons;
        if (way > 0) {
            command.move = vec_from_angle(way * ANGLE_STEPS / WAYS, way <= WAYS ? MOVE_MAX : 0);
        }
        int given_up = vec_length(vec_sub(command.move, turn->command.move));
        Option option = play_out(turn, dangers, (Option){command, cost + given_up}, best->cost);
        *best = option.cost < best->cost ? option : *best;
    }
}

// A drawn bow or a raised shield strikes when it is let go.
static int without_blow(const Turn *turn)
{
    bool is_holding =
        avatar_weapon(turn->avatar)->is_held && turn->avatar->action.state == AVATAR_WIND_UP;
    return (turn->command.buttons & ~(BUTTON_ATTACK | BUTTON_DASH)) |
           (is_holding ? BUTTON_ATTACK : 0);
}

static bool thinks_of_dashing(const Turn *turn)
{
    const Bot *bot = turn->bot;
    return turn->avatar->dash_wait == 0 &&
           bot_taste(bot, bot->ticks / (TICK_RATE / 2), 100) < bot->skill->dash_percent;
}

void lookahead_choose(Turn *turn, const Dangers *dangers)
{
    if (dangers->count == 0) {
        return;
    }
    Option best = {.cost = INT32_MAX};
    int buttons = without_blow(turn);
    consider(turn, dangers, turn->command.buttons, 0, &best);
    if (buttons != turn->command.buttons) {
        consider(turn, dangers, buttons, HOLD_BACK_COST, &best);
    }
    if (thinks_of_dashing(turn)) {
        consider(turn, dangers, buttons | BUTTON_DASH, DASH_COST, &best);
    }
    turn->command = best.command;
}
