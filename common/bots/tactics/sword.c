// A bot with a sword closes in and swings, works round a shield, and bats arrows away.
#include "common/bots/fight.h"
#include "common/weapons/weapon.h"

enum {
    CIRCLE_RANGE = 5 * TILE / 2,
    RASH_PERCENT = 3, // Each tick, of swinging at a raised shield all the same.
};

static void swing_if_in_reach(Turn *turn, const Foe *foe)
{
    if (fight_can_strike(turn, foe, weapon_at(turn->avatar->weapon)->wind_up_ticks)) {
        turn->command.buttons = BUTTON_ATTACK;
    }
}

static void meet_player(Turn *turn, const Foe *foe)
{
    if (fight_is_guarded(foe) && foe->distance < CIRCLE_RANGE) {
        fight_move(turn, foe->angle + turn->bot->circling);
        if (rng_percent(&turn->bot->rng, RASH_PERCENT)) {
            swing_if_in_reach(turn, foe);
        }
        return;
    }
    fight_close_in(turn, foe);
    if (!(foe->figure->flags & FLAG_GRACE)) {
        swing_if_in_reach(turn, foe);
    }
}

static bool bat_arrow(Turn *turn, const Figure *arrow, int ticks)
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
