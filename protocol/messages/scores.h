// What the server and its clients say about high scores.
#pragma once

#include "common/base/basics.h"
#include "common/defs/difficulty.h"

enum { INITIALS_CHARS = 3, INITIALS_SIZE = INITIALS_CHARS * 4 + 1, SCORE_ROWS_MAX = 10 };

// Names a table. Only games that agree in all of these are ranked together.
typedef struct {
    int32_t mode;
    int32_t rules; // The edition of the mode's scoring, from 1 to its `score_rules`.
    int32_t team_size;
    bool has_bots;
    int32_t difficulty;
    int32_t depth;   // Of a deeper night.
    int32_t tonight; // The day of Tonight, since 1970; 0 for every other table.
} ScoreKey;

typedef struct {
    char initials[INITIALS_SIZE];
    int32_t score;
    int32_t first_stage, stage; // The levels on which it began and ended, from 0.
    int32_t day;                // Days since 1970.
    bool is_own;                // It was signed with the key of whoever asked.
} ScoreRow;

// The best scores, best first.
typedef struct {
    ScoreKey key;
    int32_t count;
    ScoreRow rows[SCORE_ROWS_MAX];
    int32_t yours; // The row just saved for this player, or -1.
} ScoreTable;
