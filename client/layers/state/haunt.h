// What the layers of Haunt keep between frames.
#pragma once

#include "client/audio/dread.h"
#include "common/view/haunter.h"

// Seconds left of each.
typedef struct {
    Dread dread;
    float pulse;   // The ring that goes with a heartbeat.
    float startle; // A haunter that has just appeared looms larger.
    float scare;   // Its face, when its claws land.
} Fright;

// It outlasts the round, so that nothing is taught twice.
typedef struct {
    unsigned learnt; // A bit for each step.
    int step;        // 1 + the one on screen, or 0.
    float seconds;   // For which it has been.
} Lesson;
