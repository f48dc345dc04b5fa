#include "common/bots/bot.h"

#include <stdlib.h>

#include "common/bots/charm_use.h"
#include "common/bots/company.h"
#include "common/bots/fight.h"
#include "common/bots/haunt/haunt.h"
#include "common/bots/puzzles.h"
#include "common/bots/shutter.h"
#include "common/bots/strategy.h"
#include "common/defs/mode.h"

Bot *bot_new(const Level *level, BotSkill skill, uint64_t seed)
{
    Bot *bot = NEW(Bot);
    *bot = (Bot){.level = level,
                 .skill = skill_at(skill),
                 .rng = {seed},
                 .errand = {.slot = NO_SLOT, .shunned_slot = NO_SLOT},
                 .company = {.leader = NO_SLOT, .nearest = NO_SLOT},
                 .foe.slot = NO_SLOT,
                 .arrow.slot = NO_SLOT,
                 .circling = ANGLE_STEPS / 4};
    bot->taste = rng_next(&bot->rng);
    // A room's bots set out one by one, so that no tick pays for all of their first surveys.
    bot->survey_at = rng_below(&bot->rng, TICK_RATE / 2);
    if (level->can_change) {
        bot->level = bot->plan = level_recast(level, tile_to_planner);
    }
    flood_init_frontier(&bot->survey, bot->level);
    flood_init_frontier(&bot->detour, bot->level);
    return bot;
}

void bot_free(Bot *bot)
{
    if (bot) {
        flood_free(&bot->survey);
        flood_free(&bot->detour);
        level_release(bot->plan);
        free(bot);
    }
}

void bot_set_people(Bot *bot, uint64_t people)
{
    bot->people = people;
}

void bot_drop_habits(Bot *bot, int habits)
{
    bot->dropped_habits |= habits;
}

static bool can_act(const View *view)
{
    return view->has_avatar && mode_at(view->mode)->has_bots &&
           view->status.outcome == OUTCOME_NONE &&
           (view->avatar.action.state != AVATAR_DOWN || view->avatar.is_wisp);
}

Command bot_decide(Bot *bot, const View *view)
{
    Turn turn = {bot, view, &view->avatar, view_find(view, view->viewer), {.aim = bot->aim}};
    if (!turn.self || !can_act(view)) {
        errand_drop(bot);
        return turn.command;
    }

    if (bot->plan) {
        bot->plan->changed = view_mask(view, MASK_CHANGED);
    }
    company_review(&turn);
    bot->ticks++;
    bool is_haunter = avatar_is_haunter(&view->avatar);
    errand_choose(&turn, view->avatar.is_wisp && !is_haunter ? &WISP_STRATEGY : strategy_for(view));
    if (is_haunter) {
        haunter_play(&turn);
    } else if (view->avatar.movement == MOVEMENT_ROLL) {
        errand_roll(&turn);
    } else if (view->avatar.is_wisp) {
        errand_walk(&turn);
        company_call_for_help(&turn);
    } else {
        errand_walk(&turn);
        bool has_noticed_ghost = fight(&turn);
        if (has_noticed_ghost) {
            charms_use(&turn);
        }
        shutter_work(&turn, has_noticed_ghost);
        puzzles_work(&turn);
    }
    int most = bot->skill->turn_speed;
    bot->aim =
        angle_wrap(bot->aim + clamp_int(angle_turn(bot->aim, turn.command.aim), -most, most));
    turn.command.aim = bot->aim;
    return turn.command;
}
