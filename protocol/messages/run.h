// What the server says about a run of the Long Night. Clients work out offers and ways from it.
#pragma once

#include "common/run/choices.h"

typedef struct {
    Run run;
    bool is_ranked;
    bool is_kept;    // It is saved between stages,
    bool is_written; // and the latest save is on the disk.
} RunInfo;

enum { SAVED_FAILURE_SIZE = 400 };

typedef struct {
    bool has_run;
    RunInfo info;
    char failure[SAVED_FAILURE_SIZE]; // Why there is none, unless none was saved.
} SavedAnswer;

typedef struct {
    Choice choice;
    int32_t turn; // `choice_turn` as the player saw it, so that a double press does not act twice.
} ChoiceRequest;

enum { CHOICE_TURNS = 256 };

static inline int32_t choice_turn(const Runner *runner)
{
    return (runner->picks + runner->rerolls + runner->hearts) % CHOICE_TURNS;
}
