// Turns a bot's errand into movement, on foot or as an orb.
#include "common/avatar/movement.h"
#include "common/bots/errand.h"

enum {
    STEER_TICKS = 8,
    WALK_LOOKAHEAD = 8,
    ROLL_LOOKAHEAD = 2, // Any further, and it would cut across the lanterns that it went round.
    LAST_STRETCH = 3 * TILE / 2,
    NEAR_ENOUGH = TILE / 4,
    DASH_RUN = 5 * TILE,
    DASH_PERCENT_TO_HURRY = 75,
};

// The way to the next waypoint; zero when there is nowhere to go.
static Vec way_on(const Turn *turn, int lookahead)
{
    Bot *bot = turn->bot;
    Errand *errand = &bot->errand;
    Vec at = turn->avatar->at;
    const EntityState *entity = view_find(turn->view, errand->slot);
    Vec goal = entity ? entity->at : errand->at;
    if (errand->slot == NO_SLOT || bot->ticks < bot->dawdle_until ||
        vec_within(at, goal, NEAR_ENOUGH)) {
        return (Vec){0};
    }
    if (vec_within(at, goal, LAST_STRETCH) &&
        route_is_straight(bot->level, at, goal, AVATAR_RADIUS - 1)) {
        return vec_sub(goal, at);
    }
    bool is_due = bot->ticks % STEER_TICKS == 0 || vec_within(at, errand->waypoint, TILE / 2);
    if (is_due && !route_waypoint(&errand->route, bot->level, at, AVATAR_RADIUS, lookahead,
                                  &errand->waypoint)) {
        errand_drop(bot);
        return (Vec){0};
    }
    return vec_sub(errand->waypoint, at);
}

void errand_walk(Turn *turn)
{
    const Bot *bot = turn->bot;
    Vec way = way_on(turn, WALK_LOOKAHEAD);
    turn->command.move = vec_resize(way, MOVE_MAX);
    if (!vec_equal(way, (Vec){0})) {
        turn->command.aim = vec_angle(turn->command.move);
    }
    if (bot->skill->dash_percent >= DASH_PERCENT_TO_HURRY && bot->foe.slot == NO_SLOT &&
        !vec_within(way, (Vec){0}, DASH_RUN) && turn->avatar->action.state == AVATAR_READY) {
        turn->command.buttons |= BUTTON_DASH;
    }
    const EntityState *goal = view_find(turn->view, bot->errand.slot);
    bool offers_flame = goal && goal->type == ENTITY_LANTERN && goal->state == LANTERN_LIT &&
                        turn->view->status.flames_wanted > 0 && !turn->avatar->has_flame;
    if (goal && (goal->type == ENTITY_WEAPON || offers_flame) &&
        vec_within(turn->avatar->at, goal->at, TILE / 2)) {
        turn->command.buttons |= BUTTON_USE;
    }
}

// It tilts towards the difference between the speed that it wants and the speed that it has.
void errand_roll(Turn *turn)
{
    Vec way = way_on(turn, ROLL_LOOKAHEAD);
    Vec wanted = vec_resize(way, turn->bot->skill->roll_speed * MOMENTUM_FINE);
    Vec lacking = vec_sub(wanted, turn->avatar->momentum);
    turn->command.move = vec_resize(lacking, min_int(vec_length(lacking) / 4, MOVE_MAX));
}
