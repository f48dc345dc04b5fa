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

// `setup->team_size` bots join, on alternate sides.
Match *match_new(const WorldSetup *setup, BotSkill skill);
void match_free(Match *match);

// Every bot is told that these players are people, or loses these BotHabits.
void match_set_people(Match *match, uint64_t people);
void match_drop_habits(Match *match, int habits);

// Plays one tick. Returns false once the round has an outcome.
bool match_step(Match *match);
// How many events of this type the last step brought.
int match_count(const Match *match, EventType type);
