// A bot with a shield walks in behind it, and lets go to bash once the foe is in reach.
#include "common/bots/fight.h"
#include "common/defs/ghost_kind.h"
#include "common/defs/weapon.h"

enum { RAISE_RANGE = 3 * TILE };

static void guard_or_bash(Turn *turn, const Foe *foe)
{
    bool is_raised = turn->avatar->action.state == AVATAR_WIND_UP;
    bool would_land = !(foe->entity->flags & FLAG_GRACE) && fight_can_strike(turn, foe, 0);
    turn->command.buttons = is_raised && would_land ? 0 : BUTTON_ATTACK;
}

// A raised shield would never catch an archer, so against one it goes up only to bash.
static void meet_player(Turn *turn, const Foe *foe)
{
    fight_close_in(turn, foe);
    int raise_ticks = weapon_at(turn->avatar->weapon)->wind_up_ticks;
    bool is_time = fight_is_archer(foe) ? !(foe->entity->flags & FLAG_GRACE) &&
                                              fight_can_strike(turn, foe, raise_ticks)
                                        : foe->distance < RAISE_RANGE;
    if (is_time || turn->avatar->action.state == AVATAR_WIND_UP) {
        guard_or_bash(turn, foe);
    }
}

// A raised shield is slow, so it stays down while the ghost is only following.
static void meet_ghost(Turn *turn, const Foe *foe)
{
    bool is_attacking = foe->entity->state == GHOST_WARNING || foe->entity->state == GHOST_LUNGING;
    bool is_in_the_way = foe->entity->state != GHOST_STUNNED && foe->distance < RAISE_RANGE &&
                         vec_dot(turn->command.move, vec_from_angle(foe->angle, TILE)) >= 0;
    if (is_attacking || is_in_the_way) {
        guard_or_bash(turn, foe);
    }
}

static bool block_arrow(Turn *turn, const EntityState *arrow, int ticks)
{
    (void)ticks;
    if (arrow->progress == PROGRESS_FULL) {
        return false;
    }
    turn->command.buttons = BUTTON_ATTACK;
    return true;
}

const Tactics SHIELD_TACTICS = {.range = 6 * TILE,
                                .meet_player = meet_player,
                                .meet_ghost = meet_ghost,
                                .meet_arrow = block_arrow};
