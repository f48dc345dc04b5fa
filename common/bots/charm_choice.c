#include "common/bots/charm_choice.h"

// It builds on what it has, likes its weapon's own, and is wary of curses.
static int appeal(int id, CharmSet held, int weapon, int team_size)
{
    const Charm *charm = charm_at(id);
    if (!charm_suits(id, held, weapon, team_size)) {
        return 0;
    }
    int points = charm->family == FAMILY_CURSE ? 1 : 3;
    points += charm_weapon(id) == weapon ? 2 : 0;
    FOR_EACH_BIT (other, &held, 1) {
        points += charm_at(other)->family == charm->family;
    }
    return points;
}

int bot_choose_charm(const int32_t *offer, int count, CharmSet held, int weapon, int team_size)
{
    int best = 0;
    for (int i = 1; i < count; i++) {
        if (appeal(offer[i], held, weapon, team_size) >
            appeal(offer[best], held, weapon, team_size)) {
            best = i;
        }
    }
    return best;
}
