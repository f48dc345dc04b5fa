// Goals for the Long Night's stations and its Keeper, and for levers.
#include "common/bots/company.h"
#include "common/bots/goal.h"

enum { LEVER_NEAR_STEPS = 14, LEVER_FAR_COST = 300, DETOUR_STEPS = 5 };

// A far lever is for when nothing else can be reached.
static int price_lever(const Turn *turn, const EntityState *lever, int steps)
{
    if (lever->state == LEVER_PULLED ||
        (company_leader(turn) && !company_allows(turn, lever->at))) {
        return UNREACHED;
    }
    return steps + (steps <= LEVER_NEAR_STEPS ? LANTERN_COST : LEVER_FAR_COST);
}

static int price_station(const Turn *turn, const EntityState *lantern, int steps)
{
    return lantern->flags & FLAG_MARKED && company_allows(turn, lantern->at) &&
                   turn->view->status.mood != MOOD_CLIMAX
               ? steps + LANTERN_COST + DETOUR_STEPS
               : UNREACHED;
}

static int price_wayside(const Turn *turn, const EntityState *lantern, int steps)
{
    return steps <= DETOUR_STEPS && turn->view->status.mood != MOOD_CLIMAX
               ? LIGHT_GOAL.price(turn, lantern, steps)
               : UNREACHED;
}

static int price_escort(const Turn *turn, const EntityState *keeper, int steps)
{
    return keeper->flags & FLAG_MARKED && company_allows(turn, keeper->at)
               ? steps + LANTERN_COST + DETOUR_STEPS
               : UNREACHED;
}

const Goal LEVER_GOAL = {ENTITY_LEVER, price_lever, .patience = USUAL_PATIENCE};
const Goal STATION_GOAL = {ENTITY_LANTERN, price_station, .is_urgent = true};
const Goal WAYSIDE_GOAL = {ENTITY_LANTERN, price_wayside, .patience = USUAL_PATIENCE};
const Goal ESCORT_GOAL = {ENTITY_KEEPER, price_escort, .range = TILE, .is_urgent = true};
