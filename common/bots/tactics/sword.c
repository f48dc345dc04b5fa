// A bot with a sword closes in and swings, works round a shield, and bats arrows away.
#include "common/bots/fight.h"
#include "common/defs/weapon.h"

enum {
    CIRCLE_RANGE = 5 * TILE / 2,
    GIVE_GROUND_RANGE = 2 * TILE,
    DASH_PAST_RANGE = 3 * TILE / 2,
    RASH_PERCENT = 2, // Each tick, of swinging at a raised shield all the same.
};

static void swing_if_in_reach(Turn *turn, const Foe *foe)
{
    if (fight_can_strike(turn, foe, weapon_at(turn->avatar->weapon)->wind_up_ticks)) {
        turn->command.buttons = BUTTON_ATTACK;
    }
}

// A shield is open from behind, and for a moment after a bash that falls short.
static void work_round_shield(Turn *turn, const Foe *foe)
{
    const Bot *bot = turn->bot;
    if (bot->foe.will_dash && turn->avatar->dash_wait == 0) {
        fight_move(turn, foe->angle);
        turn->command.buttons = foe->distance < DASH_PAST_RANGE ? BUTTON_DASH : 0;
    } else if (foe->distance < GIVE_GROUND_RANGE) {
        fight_move(turn, foe->angle + 7 * bot->circling / 4);
    } else {
        fight_move(turn, foe->angle + (foe->distance < CIRCLE_RANGE ? bot->circling : 0));
    }
}

static void meet_player(Turn *turn, const Foe *foe)
{
    bool is_guarded = fight_is_guarded(foe);
    if (is_guarded) {
        work_round_shield(turn, foe);
    } else {
        fight_close_in(turn, foe);
    }
    // Even an archer who cannot be hurt is worth a swing, which may meet their arrow.
    bool is_worth_it = fight_is_archer(foe) || !(foe->entity->flags & FLAG_GRACE);
    if (is_worth_it && (!is_guarded || rng_percent(&turn->bot->rng, RASH_PERCENT))) {
        swing_if_in_reach(turn, foe);
    }
}

static bool bat_arrow(Turn *turn, const EntityState *arrow, int ticks)
{
    (void)arrow;
    const Weapon *weapon = weapon_at(turn->avatar->weapon);
    turn->command.buttons =
        ticks <= weapon->wind_up_ticks + weapon->strike_ticks ? BUTTON_ATTACK : 0;
    return turn->avatar->action.state != AVATAR_RECOVER;
}

const Tactics SWORD_TACTICS = {.range = 6 * TILE,
                               .meet_player = meet_player,
                               .meet_ghost = swing_if_in_reach,
                               .meet_arrow = bat_arrow};
