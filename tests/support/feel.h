// Measures how the game feels on a given link. The tests run it on the seeded network, and the
// benchmark once more over real UDP.
#pragma once

#include "tests/support/testbed.h"

typedef struct {
    uint64_t seed;
    bool is_real;
    LinkConditions conditions;
    int rooms;
    int seconds;
    bool forgoes_rewind; // The server is told that every attacker saw the present.
} FeelTrial;

typedef struct {
    uint64_t snapshots;
    uint64_t commands_given, commands_applied;
    int corrections;
    int corrections_over_a_tenth; // Of a tile.
    int diverged; // Players who did not end where their commands, each applied once, lead.
    int reconnections;
    int interpolation_ms;
} Roaming;

// Each room has one player who runs, turns, dashes and attacks, with nothing in the way but walls.
Roaming feel_roaming(const FeelTrial *trial);

typedef struct {
    int hits_on_screen;
    int confirmed; // Those of them that the server agreed with.
} Swings;

// Each room has a swordsman, and a foe who runs about. Both have the trial's link conditions.
Swings feel_swings(const FeelTrial *trial);
