// A bot: it sees a player's view and answers with a player's command.
#pragma once

#include "common/view/view.h"

typedef enum { SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILL_COUNT } BotSkill;

typedef struct Bot Bot;

const char *bot_skill_name(int skill);

// A bot lasts for one level, which it borrows. Freeing NULL is allowed.
Bot *bot_new(const Level *level, BotSkill skill, uint64_t seed);
void bot_free(Bot *bot);

// Called once a tick. The entities are refreshed 30 times a second, the avatar every tick.
Command bot_decide(Bot *bot, const View *view);
