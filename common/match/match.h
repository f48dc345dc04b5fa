// A round played by bots alone, fed as a server feeds them: a fresh view every second tick.
#pragma once

#include "common/bots/bot.h"
#include "common/game/world/world.h"
#include "common/view/perception.h"

typedef struct {
    World *world;
    Perception *perception;
    View whole; // Its events are those of the last step, if that step captured any.
    int bot_count;
    uint64_t idle; // Players who touch nothing, a bit each.
    Bot *bots[ROOM_PLAYERS_MAX];
    View views[ROOM_PLAYERS_MAX];
} Match;

// `setup->team_size` bots join, on alternate sides. In Haunt the last of them haunt.
Match *match_new(const WorldSetup *setup, BotSkill skill);
void match_free(Match *match);

// Plays one tick. Returns false once the round has an outcome.
bool match_step(Match *match);
