// Carry the flame from the one lit lantern to every great one. Each can then pass it on.
#include "common/game/ghosts/director.h"
#include "common/game/goals/rules.h"
#include "common/game/world/lantern.h"

enum { STALLED_TICKS = 150 * TICK_RATE }; // Most teams are done in half of this.

static void begin(World *world, GoalState *state)
{
    (void)state;
    world->status.goal_total = world->status.flames_wanted;
    FOR_EACH_OBJECT (lantern, world, ENTITY_LANTERN) {
        if (!(lantern->flags & FLAG_GREAT)) {
            lantern_light(world, lantern, NULL, TEAM_NONE);
        }
    }
}

static bool is_carrier(const World *world, int player)
{
    return player_is_active(world, player) && world->players[player].avatar.has_flame;
}

static bool step(World *world, GoalState *state)
{
    (void)state;
    // A fall loses the whole of a trip, so a long one might otherwise never be made.
    if (world->tick > STALLED_TICKS && world->status.mood != MOOD_REST &&
        player_any(world, is_carrier)) {
        director_set_mood(world, MOOD_REST);
    }
    world->status.goal_done = world->status.goal_total - world->status.flames_wanted;
    return world->status.flames_wanted == 0;
}

// A carrier cannot fight and has no road of light, so each delivery buys a team a rest.
static void observe(World *world, GoalState *state, const Event *event)
{
    (void)state;
    if (event->type == EVENT_LANTERN_LIT && is_player_number(event->actor) &&
        !player_is_alone(world, event->actor) && !world->twist.tolling) {
        director_set_mood(world, MOOD_REST);
    }
}

const GoalRules CARRY_GOAL_RULES = {step, begin, observe};
