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
void study_teamwork(Study *study);
void study_charms(Study *study);
void study_night(Study *study);
void study_haunt(Study *study);

// Who plays a co-op level, and how.
typedef struct {
    int size;
    BotSkill skill;
    int difficulty;
    int dropped_habits;
} Party;

// How they fared, over many rounds from a fresh start.
typedef struct {
    double cleared;  // Per cent.
    double all_down; // Per cent; the rest ran out of time.
    double seconds;  // Of a cleared round.
    double falls;    // In any round.
    double hits;     // In any round, on armour too.
    double minutes;  // Of any round.
} Record;

Record study_record(const Study *study, int stage, Party party, int rounds);

int study_rounds(const Study *study, int usual);
// A different seed for each round, and for each run's seed.
uint64_t study_seed(const Study *study, int round);
// A match on what the catalogue plays in this mode at this stage.
Match *study_match(const Study *study, WorldSetup setup, BotSkill skill);
double study_cpu_micros(void);
// Ends a row of figures with the target, and whether it is met.
void study_judge(Study *study, bool is_met, const char *target);
