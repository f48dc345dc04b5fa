// What the studies share. Each prints its figures, and judges them against its targets.
#pragma once

#include "common/defs/mode.h"
#include "common/maps/catalogue.h"
#include "tests/support/match.h"

enum { COOP_LEVELS = 8 };

typedef struct {
    const Catalogue *catalogue;
    uint64_t seed;
    int percent; // Of the usual number of rounds.
    int misses;
} Study;

void study_triangle(Study *study);
void study_pack(Study *study);
void study_curve(Study *study);
void study_sides(Study *study);
void study_generated(Study *study);
void study_ticks(Study *study);
void study_scores(Study *study);
void study_pace(Study *study);

int study_rounds(const Study *study, int usual);
// A different seed for each round, and for each run's seed.
uint64_t study_seed(const Study *study, int round);
// A match on what the catalogue plays in this mode at this stage.
Match *study_match(const Study *study, WorldSetup setup, BotSkill skill);
// Ends a row of figures with the target, and whether it is met.
void study_judge(Study *study, bool is_met, const char *target);
