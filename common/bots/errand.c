#include "common/bots/errand.h"

#include <stdlib.h>

enum {
    SURVEY_TICKS = MS_TO_TICKS(600),
    FIRST_TILES = 96,           // Of a survey. Most need no more.
    LOYALTY_STEPS = 4,          // A new errand must be this much cheaper than the present one.
    BERTH_NEEDS = 3 * TILE / 2, // Any nearer, and a wide berth would wall the bot in.
    SHUN_TICKS = MS_TO_TICKS(10000),
    THERE = TILE / 2,
    PIT_LOOKOUT = 10, // Tiles.
};

void errand_drop(Bot *bot)
{
    bot->errand.goal = NULL;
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

typedef struct {
    const Goal *goal; // NULL if there is none.
    const EntityState *entity;
    int price;
    bool is_reached; // If not, the price is only the least that it can be.
} Choice;

static int fewest_steps(const Flood *survey, Vec tile)
{
    Vec gap = vec_sub(tile, survey->origin);
    return max_int(flood_radius(survey), abs(gap.x) + abs(gap.y));
}

// What the survey has yet to reach is priced as if it were as near as it can be.
static Choice cheapest(const Turn *turn, const Goal *const *goals)
{
    const Errand *errand = &turn->bot->errand;
    const Flood *survey = &turn->bot->survey;
    Choice best = {.price = UNREACHED};
    unsigned types = 0;
    for (const Goal *const *goal = goals; goal && *goal; goal++) {
        types |= 1U << (*goal)->type;
    }
    FOR_EACH_ENTITY(entity, turn->view)
    {
        if (!(types >> entity->type & 1) || entity->slot == errand->shunned_slot) {
            continue;
        }
        int steps = flood_steps(survey, tile_of(entity->at));
        bool is_reached = steps != UNREACHED;
        steps = is_reached ? steps : fewest_steps(survey, tile_of(entity->at));
        int change = entity->slot == errand->slot ? 0 : LOYALTY_STEPS;
        for (const Goal *const *goal = goals; *goal && steps + change < best.price; goal++) {
            int price = (*goal)->type == (EntityType)entity->type
                            ? (*goal)->price(turn, entity, steps) + change
                            : UNREACHED;
            best = price < best.price ? (Choice){*goal, entity, price, is_reached} : best;
        }
    }
    return best;
}

static void survey_on(const Turn *turn, const Strategy *strategy, int tiles)
{
    Bot *bot = turn->bot;
    Errand *errand = &bot->errand;
    flood_spread(&bot->survey, tiles);
    Choice choice = cheapest(turn, strategy->duties);
    choice = choice.goal ? choice : cheapest(turn, strategy->goals);
    const EntityState *best = choice.entity;
    if (best && !choice.is_reached) {
        return;
    }

    if (!best || best->slot != errand->slot || choice.goal != errand->goal) {
        errand_drop(bot);
    }
    bot->is_surveying = false;
    bot->is_careless = !best;
    bot->survey_at = bot->ticks + SURVEY_TICKS + rng_below(&bot->rng, SURVEY_TICKS / 2);
    if (!best) {
        errand->shunned_slot = NO_SLOT;
        return;
    }
    errand->goal = choice.goal;
    errand->slot = best->slot;
    errand->at = tile_centre(tile_of(best->at));
    errand->waypoint = turn->avatar->at;
    route_from_origin(&errand->route, &bot->survey, tile_of(best->at));
}

// Ends an errand that is done or hopeless. Returns false while its object is out of sight.
static bool review(const Turn *turn)
{
    Bot *bot = turn->bot;
    Errand *errand = &bot->errand;
    const EntityState *entity = view_find(turn->view, errand->slot);
    const Goal *goal = errand->goal;
    bool is_there = vec_within(turn->avatar->at, errand->at, THERE + goal->range);
    errand->ticks_there += is_there;
    if (goal->patience && errand->ticks_there > goal->patience) {
        errand->shunned_slot = errand->slot;
        errand->shunned_until = bot->ticks + SHUN_TICKS;
        errand_drop(bot);
    } else if (entity ? (EntityType)entity->type != goal->type ||
                            goal->price(turn, entity, 0) == UNREACHED
                      : is_there || goal->type == ENTITY_PING) {
        errand_drop(bot);
        int pause = goal->is_urgent ? 0 : rng_between(&bot->rng, 0, bot->skill->dawdle_ticks);
        bot->dawdle_until = bot->ticks + pause;
    }
    return entity || errand->slot == NO_SLOT;
}

void errand_choose(const Turn *turn, const Strategy *strategy)
{
    Bot *bot = turn->bot;
    Errand *errand = &bot->errand;
    if (errand->strategy && errand->strategy != strategy) {
        errand_drop(bot);
    }
    errand->strategy = strategy;
    errand->shunned_slot = bot->ticks < errand->shunned_until ? errand->shunned_slot : NO_SLOT;
    // It keeps on towards what it can no longer see, or a corner would make it dither.
    if (errand->goal && !review(turn)) {
        return;
    }
    if (bot->is_surveying) {
        survey_on(turn, strategy, BOT_TILES_A_TICK);
    } else if (bot->ticks >= bot->survey_at) {
        begin_survey(turn, strategy);
        survey_on(turn, strategy, FIRST_TILES);
    }
}
