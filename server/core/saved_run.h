// A run as its server keeps it between sittings, and what the server asks its host to do with one.
#pragma once

#include "common/run/run.h"
#include "protocol/messages/room.h"

// What decides a run's row in the high scores, as in Ranking.
#define STANDING_ROWS(NUMBER)                             \
    NUMBER(is_ranked, "is_ranked", 0, 1, 0)               \
    NUMBER(score, "score", 0, SCORE_MAX, 0)               \
    NUMBER(ticks, "ticks", 0, INT32_MAX, 0)               \
    NUMBER(player_ticks, "player_ticks", 0, INT32_MAX, 0) \
    NUMBER(bot_ticks, "bot_ticks", 0, INT32_MAX, 0)

typedef struct {
    STANDING_ROWS(NUMBER_MEMBER)
} Standing;

typedef struct {
    uint64_t game;  // Its id, here and in the high scores.
    int32_t serial; // Counts its saves, from 1.
    Standing standing;
    Run run;
} SavedRun;

typedef enum {
    RUN_JOB_PEEK,
    RUN_JOB_CLAIM, // Reads it and takes the lease, so that no other room can go on saving it.
    RUN_JOB_SAVE,  // A run's first save replaces the key's last run, and takes the lease.
    RUN_JOB_END,   // It can never be resumed.
} RunJobKind;

typedef enum { RUN_JOB_DONE, RUN_JOB_NO_RUN, RUN_JOB_LEASE_LOST, RUN_JOB_FAILED } RunJobResult;

typedef struct {
    RunJobKind kind;
    RunKey key;
    uint64_t session; // Who waits for a peek.
    uint64_t lease;   // Random. It names one room's sitting.
    bool is_new;      // No save of this run is known to have been written.
    SavedRun saved;   // Filled in by a peek or a claim.
    RunJobResult result;
} RunJob;
