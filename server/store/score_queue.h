// Scores that wait for the database: the latest save of each game.
#pragma once

#include "server/core/services.h"

enum { SCORE_QUEUE_MAX = 16384 };

// Zeroed, it is empty.
typedef struct {
    ScoreJob *jobs; // In the order in which the games first came.
    int count, capacity;
} ScoreQueue;

// Replaces an earlier save of the same game. Past the limit the lowest score gives way: it is put
// in `dropped`, and the answer is false.
bool score_queue_add(ScoreQueue *queue, const ScoreJob *job, ScoreJob *dropped);
bool score_queue_has(const ScoreQueue *queue, uint64_t game);
// Saves them all in one transaction and empties the queue, or changes nothing. May block.
bool score_queue_commit(ScoreQueue *queue, const char *folder, Error *error);
void score_queue_free(ScoreQueue *queue);
