// The ground that a boss and its hazards threaten, as far as a bot has noticed.
#pragma once

#include "common/bots/brain.h"

enum { DANGERS_MAX = 32 };

// A capsule.
typedef struct {
    Vec from;
    Vec way; // A tile long.
    int length, radius;
    int delay; // Ticks for which it is still harmless, at the least.
} Danger;

typedef struct {
    Danger all[DANGERS_MAX];
    int count;
} Dangers;

void dangers_notice(const Turn *turn, Dangers *dangers);
// How far inside it a point is, with a margin; 0 if it is clear.
int danger_depth(const Danger *danger, Vec point);
