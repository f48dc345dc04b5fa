#include "common/bots/hazards.h"

#include "common/bots/lookahead.h"

enum {
    WAYS = 8,
    LOOKS = 3,
    LOOK_TICKS = 7,
    PINNED_TICKS = 20 * TICK_RATE,
    HEEDLESS_TICKS = 2 * TICK_RATE,
    DANGER_COST = 8, // For each unit inside a danger, against 1 for each unit of its move given up.
};

static int cost_of(const Turn *turn, const Dangers *dangers, Vec move)
{
    int cost = vec_length(vec_sub(move, turn->command.move));
    Vec at = turn->avatar->at;
    for (int look = 1; look <= LOOKS; look++) {
        Vec next = vec_add(at, vec_scale(move, WALK_SPEED * LOOK_TICKS, MOVE_MAX));
        at = level_is_wall(turn->bot->level, tile_of(next)) ? at : next;
        for (int i = 0; i < dangers->count; i++) {
            cost += DANGER_COST * danger_depth(&dangers->all[i], at);
        }
    }
    return cost;
}

// A safe spot amid endless hazards would hold it for ever, so in the end it runs for it.
static bool breaks_out(Turn *turn)
{
    Bot *bot = turn->bot;
    if (!vec_within(turn->avatar->at, bot->pinned_at, TILE)) {
        bot->pinned_at = turn->avatar->at;
        bot->pinned_since = bot->ticks;
    } else if (bot->ticks - bot->pinned_since > PINNED_TICKS &&
               !vec_equal(turn->command.move, (Vec){0})) {
        bot->heedless_until = bot->ticks + HEEDLESS_TICKS;
    }
    return bot->ticks < bot->heedless_until;
}

void hazards_avoid(Turn *turn)
{
    if (breaks_out(turn)) {
        return;
    }
    Dangers dangers;
    dangers_notice(turn, &dangers);
    if (turn->bot->skill->lookahead_ticks) {
        lookahead_choose(turn, &dangers);
        return;
    }
    Vec best = turn->command.move;
    int least = cost_of(turn, &dangers, best);
    if (least == 0) {
        return;
    }
    for (int way = 0; way <= WAYS; way++) {
        Vec move = vec_from_angle(way * ANGLE_STEPS / WAYS, way < WAYS ? MOVE_MAX : 0);
        int cost = cost_of(turn, &dangers, move);
        best = cost < least ? move : best;
        least = min_int(cost, least);
    }
    turn->command.move = best;
    turn->command.buttons &= ~BUTTON_DASH;
}
