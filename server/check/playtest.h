// Bots try a level in each of its modes, and say how they fared.
#pragma once

#include <cjson/cJSON.h>
#include <stdio.h>

#include "common/level/level.h"

enum { PLAYTEST_ROUNDS = 5 };

// The same rounds are played every time, so a change in the result is a change in the level.
typedef struct {
    int mode, players;
    int clears;           // Of a mode without sides.
    int wins[TEAM_COUNT]; // Of one with them; TEAM_NONE counts draws.
    int timeouts, falls;  // In all the rounds.
    int seconds, clock;   // The median round, and what it is allowed.
    int never_lit;        // Lanterns that stayed dark in every round,
    Vec first_never_lit;  // and one of them, in the editor's coordinates.
} Playtest;

// `origin` is what the editor calls tile (0, 0).
Playtest playtest_run(Level *level, Vec origin, int mode, int players);
void playtest_print(const Playtest *test, FILE *out);
cJSON *playtest_json(const Playtest *test);
