// The high scores of a program that plays alone: in the database or, in a browser, a small file.
#pragma once

#include "common/platform/date.h"
#include "server/core/services.h"
#include "server/log/log.h"

enum { SCORE_DAY_MAX = UINT16_MAX };

typedef struct ScoreStore ScoreStore;
// One of `table` and `failure` is NULL.
typedef void ScoreDone(void *context, const ScoreJob *job, const ScoreTable *table,
                       const Error *failure);

// Nothing is read until a score needs it.
ScoreStore *score_store_open(const char *folder, const Log *log, ScoreDone *answer, void *context);
// Saves what is waiting, and gives the last answers.
void score_store_close(ScoreStore *store);
// Neither waits for the disk. The answer comes during a later `score_store_poll`.
void score_store_ask(ScoreStore *store, const ScoreJob *job);
void score_store_poll(ScoreStore *store);

static inline int32_t score_day_today(void)
{
    enum { DAY_SECONDS = 24 * 60 * 60 };
    return clamp_int((int)(date_now() / DAY_SECONDS), 0, SCORE_DAY_MAX);
}
