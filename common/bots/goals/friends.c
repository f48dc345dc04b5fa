// Goals that keep a team together.
#include "common/bots/company.h"
#include "common/bots/goal.h"

enum {
    RESCUE_STEPS = 40,
    FOLLOW_COST = LANTERN_COST + NEARBY_STEPS, // Whatever its leash allows comes first.
    LAGGING = 7 * TILE,
    CAUGHT_UP = 5 * TILE,
    FOG_BERTH = 2 * TILE,
    ANSWERERS = 2, // Of a ping. The rest carry on.
};

static int price_revive(const Turn *turn, const EntityState *player, int steps)
{
    bool is_fallen = company_is_friend(turn, player) && player->state == AVATAR_DOWN;
    bool is_in_range = steps <= RESCUE_STEPS || company_is_person(turn, player->slot);
    // A rescuer in the fog would fall there in turn. The wisp can drift out to them.
    int fog = turn->view->status.fog * FOG_STEP;
    bool is_fogbound = fog > 0 && player->at.x < fog + FOG_BERTH;
    return is_fallen && is_in_range && !is_fogbound ? steps : UNREACHED;
}

static int price_follow(const Turn *turn, const EntityState *player, int steps)
{
    return player->slot == turn->bot->company.leader ? steps + FOLLOW_COST : UNREACHED;
}

// A leader turns back for friends who have fallen behind.
static int price_regroup(const Turn *turn, const EntityState *player, int steps)
{
    const Bot *bot = turn->bot;
    if (bot->dropped_habits & HABIT_COMPANY || bot->company.leader != NO_SLOT ||
        player->slot != bot->company.nearest || turn->view->status.mood == MOOD_CALM ||
        turn->view->status.mood == MOOD_CLIMAX) {
        return UNREACHED;
    }
    int range = bot->errand.goal == &REGROUP_GOAL ? CAUGHT_UP : LAGGING;
    return vec_within(turn->avatar->at, player->at, range) ? UNREACHED : steps;
}

static int price_ping(const Turn *turn, const EntityState *ping, int steps)
{
    if (!company_is_person(turn, ping->link) || ping->variant == PING_HELP ||
        company_nearer(turn, ping->at, turn->bot->people) >= ANSWERERS) {
        return UNREACHED;
    }
    // Walking up to a great lantern does nothing for it: that ping asks for the flame.
    FOR_EACH_ENTITY(entity, turn->view)
    {
        if (entity->flags & FLAG_GREAT && entity->state == LANTERN_DARK &&
            vec_equal(entity->at, ping->at)) {
            return UNREACHED;
        }
    }
    return steps;
}

static int price_seek_help(const Turn *turn, const EntityState *player, int steps)
{
    return player->slot == turn->bot->company.nearest ? steps : UNREACHED;
}

const Goal REVIVE_GOAL = {ENTITY_PLAYER, price_revive, .range = TILE / 2, .is_urgent = true};
const Goal FOLLOW_GOAL = {ENTITY_PLAYER, price_follow, .range = 2 * TILE, .is_urgent = true};
const Goal REGROUP_GOAL = {ENTITY_PLAYER, price_regroup, .is_urgent = true};
const Goal PING_GOAL = {ENTITY_PING, price_ping, .is_urgent = true};
const Goal SEEK_HELP_GOAL = {ENTITY_PLAYER, price_seek_help, .range = TILE / 2, .is_urgent = true};
