#include "common/bots/bot.h"

#include <stdlib.h>

#include "common/bots/fight.h"
#include "common/bots/strategy.h"
#include "common/modes/mode.h"

static const Skill SKILLS[SKILL_COUNT] = {
    [SKILL_EASY] = {.name = "easy",
                    .reaction_ticks = MS_TO_TICKS(400),
                    .aim_error = 12,
                    .range_error = TILE,
                    .dash_percent = 15,
                    .dawdle_ticks = MS_TO_TICKS(2000),
                    .roll_speed = 14},
    [SKILL_NORMAL] = {.name = "normal",
                      .reaction_ticks = MS_TO_TICKS(250),
                      .aim_error = 6,
                      .range_error = 2 * TILE / 3,
                      .dash_percent = 45,
                      .dawdle_ticks = MS_TO_TICKS(1000),
                      .roll_speed = 20},
    [SKILL_HARD] = {.name = "hard",
                    .reaction_ticks = MS_TO_TICKS(150),
                    .aim_error = 2,
                    .range_error = TILE / 4,
                    .dash_percent = 90,
                    .roll_speed = 26},
};

const char *bot_skill_name(int skill)
{
    return SKILLS[skill].name;
}

Bot *bot_new(const Level *level, BotSkill skill, uint64_t seed)
{
    Bot *bot = NEW(Bot);
    *bot = (Bot){.level = level,
                 .skill = &SKILLS[skill],
                 .rng = {seed},
                 .errand = {.slot = NO_SLOT, .shunned_slot = NO_SLOT},
                 .foe.slot = NO_SLOT,
                 .arrow.slot = NO_SLOT,
                 .circling = ANGLE_STEPS / 4};
    bot->taste = rng_next(&bot->rng);
    flood_init(&bot->survey, level);
    return bot;
}

void bot_free(Bot *bot)
{
    if (bot) {
        flood_free(&bot->survey);
        free(bot);
    }
}

Command bot_decide(Bot *bot, const View *view)
{
    Turn turn = {bot, view, &view->avatar, view_find(view, view->viewer), {.aim = bot->aim}};
    if (!view->has_avatar || !turn.self || !mode_at(view->mode)->has_bots ||
        view->status.outcome != OUTCOME_NONE || view->avatar.action.state == AVATAR_DOWN) {
        errand_drop(bot);
        return turn.command;
    }

    bot->ticks++;
    const Strategy *strategy = strategy_for(view->mode);
    errand_choose(&turn, strategy);
    if (view->avatar.movement == MOVEMENT_ROLL) {
        errand_roll(&turn);
    } else {
        errand_walk(&turn);
        fight(&turn);
    }
    bot->aim = turn.command.aim = angle_wrap(turn.command.aim);
    return turn.command;
}
