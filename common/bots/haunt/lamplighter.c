// A lamplighter in Haunt kindles lanterns in twos and threes, and runs to those being snuffed.
#include "common/bots/company.h"
#include "common/bots/haunt/haunt.h"
#include "common/view/haunter.h"

enum {
    // In steps.
    CROWD_COST = 30,
    HEAT_WORTH = 12, // Of a lantern that is about to catch.
    RESCUE_STEPS = 12,
    PARTY_SIZE = 2,
};

// It keeps to lanterns near a person, or else near its nearest friend.
static int loneliness(const Turn *turn, const EntityState *lantern)
{
    const Company *company = &turn->bot->company;
    int friend = company_is_person(turn, company->leader) ? company->leader : company->nearest;
    const EntityState *entity = view_find(turn->view, friend);
    return entity ? vec_length(vec_sub(entity->at, lantern->at)) / (2 * TILE) : 0;
}

static int price_kindle(const Turn *turn, const EntityState *lantern, int steps)
{
    if (lantern->state == LANTERN_LIT) {
        return UNREACHED;
    }
    bool is_crowded = company_nearer(turn, lantern->at, 0) >= PARTY_SIZE &&
                      !vec_within(turn->avatar->at, lantern->at, TEND_RADIUS);
    return steps + LANTERN_COST + loneliness(turn, lantern) + is_crowded * CROWD_COST +
           HEAT_WORTH * (PROGRESS_FULL - lantern->progress) / PROGRESS_FULL;
}

static int price_defend(const Turn *turn, const EntityState *lantern, int steps)
{
    (void)turn;
    bool is_snuffed = lantern->state == LANTERN_LIT && lantern->progress > 0;
    return is_snuffed && steps <= RESCUE_STEPS ? steps : UNREACHED;
}

static const Goal KINDLE_GOAL = {ENTITY_LANTERN, price_kindle, .range = 2 * TEND_RADIUS / 3};
static const Goal DEFEND_GOAL = {ENTITY_LANTERN, price_defend, .is_urgent = true};

const Strategy KINDLING_STRATEGY = {
    .duties = (const Goal *const[]){&REVIVE_GOAL, &PING_GOAL, NULL},
    .goals = (const Goal *const[]){&DEFEND_GOAL, &KINDLE_GOAL, NULL},
};
