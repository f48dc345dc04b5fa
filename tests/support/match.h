// What tests and studies do with a match of bots.
#pragma once

#include "common/match/match.h"

// Every bot is told that these players are people, or loses these BotHabits.
void match_set_people(Match *match, uint64_t people);
void match_drop_habits(Match *match, int habits);

// How many events of this type the last step brought.
int match_count(const Match *match, EventType type);
