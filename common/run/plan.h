// Which run is played: its kind, its depth, and the seed that decides all but the players' choices.
#pragma once

#include "common/base/error.h"
#include "common/base/text.h"
#include "common/defs/night.h"

typedef enum {
    RUN_FRESH,   // From a seed that the server draws.
    RUN_TONIGHT, // From the date.
    RUN_SEEDED,  // From a seed that a player typed, so it has no table.
    RUN_SAVED,   // Only ever asked for: a resumed run is of the kind that it was.
    RUN_KIND_COUNT,
} RunKind;

enum { SEED_CHARS = 6, SEED_MAX = (1 << 5 * SEED_CHARS) - 1, RUN_DAY_MAX = UINT16_MAX };

typedef struct {
    int32_t kind;
    int32_t depth;
    int32_t seed;
    int32_t day; // Of Tonight, in UTC days since 1970; otherwise 0.
} RunPlan;

const char *run_kind_name(int kind);
RunPlan run_plan_tonight(int day);
// Such as "Tonight" or "Deeper Night 3".
ShortText run_plan_title(RunPlan plan);

// A lobby lists plans where other modes list levels: the ordinary night, Tonight, and each deeper
// one. A typed seed and a saved run have places past the end.
enum { PLAN_CHOICES = DEPTH_MAX + 2 };
RunPlan run_plan_at_choice(int index);
int run_plan_choice(RunPlan plan);

// Such as "K7Q-2XM", in Crockford's Base32.
ShortText seed_text(int32_t seed);
// Case, spaces and dashes do not count, and O, I and L read as the digits that they look like.
bool seed_parse(const char *text, int32_t *seed, Error *error);
