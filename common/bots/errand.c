#include "common/bots/errand.h"

enum {
    SURVEY_TICKS = MS_TO_TICKS(600),
    LOYALTY_STEPS = 4, // A new errand must be this much cheaper than the present one.
    PATIENCE_TICKS = MS_TO_TICKS(5000),
    BERTH_NEEDS = 3 * TILE / 2, // Any nearer, and a wide berth would wall the bot in.
    THERE = TILE / 2,
    PIT_LOOKOUT = 10, // Tiles.
};

void errand_drop(Bot *bot)
{
    bot->errand.slot = NO_SLOT;
    bot->errand.route.count = 0;
    bot->errand.ticks_there = 0;
    bot->is_surveying = false;
    bot->survey_at = bot->ticks;
}

static void avoid_pits(Bot *bot, Vec here)
{
    for (int y = here.y - PIT_LOOKOUT; y <= here.y + PIT_LOOKOUT; y++) {
        for (int x = here.x - PIT_LOOKOUT; x <= here.x + PIT_LOOKOUT; x++) {
            if (level_tile(bot->level, (Vec){x, y}) == TILE_PIT) {
                flood_close(&bot->survey, (Vec){x, y}, 0);
            }
        }
    }
}

static void begin_survey(const Turn *turn, const Strategy *strategy)
{
    Bot *bot = turn->bot;
    Vec here = tile_of(turn->avatar->at);
    bot->is_surveying = true;
    flood_begin(&bot->survey, here);
    if (turn->avatar->movement == MOVEMENT_ROLL) {
        avoid_pits(bot, here);
    }
    if (!strategy->avoids || bot->is_careless) {
        return;
    }
    FOR_EACH_ENTITY(entity, turn->view)
    {
        if (strategy->avoids(entity)) {
            bool is_near = vec_within(tile_centre(here), entity->at, BERTH_NEEDS);
            flood_close(&bot->survey, tile_of(entity->at), is_near ? 0 : 1);
        }
    }
}

// The cheapest errand that the survey has reached so far, or NULL.
static const EntityState *cheapest(const Turn *turn, const Strategy *strategy, int *least)
{
    const Bot *bot = turn->bot;
    const EntityState *best = NULL;
    *least = UNREACHED;
    FOR_EACH_ENTITY(entity, turn->view)
    {
        int steps = flood_steps(&bot->survey, tile_of(entity->at));
        int change = entity->slot == bot->errand.slot ? 0 : LOYALTY_STEPS;
        if (steps + change >= *least || entity->slot == bot->errand.shunned_slot) {
            continue;
        }
        int price = strategy->price(turn, entity, steps) + change;
        if (price < *least) {
            *least = price;
            best = entity;
        }
    }
    return best;
}

static void survey_on(const Turn *turn, const Strategy *strategy)
{
    Bot *bot = turn->bot;
    Errand *errand = &bot->errand;
    flood_spread(&bot->survey, BOT_TILES_A_TICK);
    int least;
    const EntityState *best = cheapest(turn, strategy, &least);
    // No price is below its distance, so nothing further out can be cheaper.
    if (flood_radius(&bot->survey) < least) {
        return;
    }

    if (!best || best->slot != errand->slot) {
        errand_drop(bot);
    }
    bot->is_surveying = false;
    bot->is_careless = !best;
    bot->survey_at = bot->ticks + SURVEY_TICKS + rng_below(&bot->rng, SURVEY_TICKS / 2);
    if (!best) {
        errand->shunned_slot = NO_SLOT;
        return;
    }
    errand->slot = best->slot;
    errand->at = tile_centre(tile_of(best->at));
    errand->waypoint = turn->avatar->at;
    route_from_origin(&errand->route, &bot->survey, tile_of(best->at));
}

// Ends an errand that is done or hopeless. Returns false while its object is out of sight.
static bool review(const Turn *turn, const Strategy *strategy)
{
    Bot *bot = turn->bot;
    Errand *errand = &bot->errand;
    const EntityState *entity = view_find(turn->view, errand->slot);
    bool is_there = vec_within(turn->avatar->at, errand->at, THERE);
    errand->ticks_there += is_there;
    if (errand->ticks_there > PATIENCE_TICKS) {
        errand->shunned_slot = errand->slot;
        errand_drop(bot);
    } else if (entity ? strategy->price(turn, entity, 0) == UNREACHED : is_there) {
        errand_drop(bot);
        bot->dawdle_until = bot->ticks + rng_between(&bot->rng, 0, bot->skill->dawdle_ticks);
    }
    return entity || errand->slot == NO_SLOT;
}

void errand_choose(const Turn *turn, const Strategy *strategy)
{
    Bot *bot = turn->bot;
    // It keeps on towards what it can no longer see, or a corner would make it dither.
    if (bot->errand.slot != NO_SLOT && !review(turn, strategy)) {
        return;
    }
    if (!bot->is_surveying && bot->ticks >= bot->survey_at) {
        begin_survey(turn, strategy);
    }
    if (bot->is_surveying) {
        survey_on(turn, strategy);
    }
}
