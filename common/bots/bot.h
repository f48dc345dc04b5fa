// A bot: it sees a player's view and answers with a player's command.
#pragma once

#include "common/view/view.h"

typedef enum { SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILL_COUNT } BotSkill;

typedef struct Bot Bot;

const char *bot_skill_name(int skill);

// A bot lasts for one level, which it borrows. Freeing NULL is allowed.
Bot *bot_new(const Level *level, BotSkill skill, uint64_t seed);
void bot_free(Bot *bot);

// Which players are people, a bit each; none until it is told. A bot keeps them company and leaves
// them the lead.
void bot_set_people(Bot *bot, uint64_t people);

// Every bot has all of these. The balance studies take one away, to measure what it is worth.
typedef enum { HABIT_COMPANY = 1 << 0, HABIT_SHUTTER = 1 << 1 } BotHabit;
void bot_drop_habits(Bot *bot, int habits);

// Called once a tick. The entities are refreshed 30 times a second, the avatar every tick.
Command bot_decide(Bot *bot, const View *view);
