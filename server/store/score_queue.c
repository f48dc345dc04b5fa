#include "server/store/score_queue.h"

#include <stdlib.h>

#include "server/store/scores.h"

static int find_game(const ScoreQueue *queue, uint64_t game)
{
    int at = 0;
    while (at < queue->count && queue->jobs[at].game != game) {
        at++;
    }
    return at;
}

static int find_lowest(const ScoreQueue *queue)
{
    int lowest = 0;
    for (int at = 1; at < queue->count; at++) {
        if (queue->jobs[at].row.score <= queue->jobs[lowest].row.score) {
            lowest = at;
        }
    }
    return lowest;
}

bool score_queue_add(ScoreQueue *queue, const ScoreJob *job, ScoreJob *dropped)
{
    int at = find_game(queue, job->game);
    if (at == queue->count) {
        queue->jobs = memory_grow(queue->jobs, queue->count++, &queue->capacity, sizeof(ScoreJob));
    }
    queue->jobs[at] = *job;
    if (queue->count <= SCORE_QUEUE_MAX) {
        return true;
    }
    int lowest = find_lowest(queue);
    *dropped = queue->jobs[lowest];
    queue->jobs[lowest] = queue->jobs[--queue->count];
    return false;
}

bool score_queue_has(const ScoreQueue *queue, uint64_t game)
{
    return find_game(queue, game) < queue->count;
}

bool score_queue_commit(ScoreQueue *queue, const char *folder, Error *error)
{
    if (queue->count == 0) {
        return true;
    }
    sqlite3 *database = database_open(folder, error);
    bool is_saved = database && scores_store(database, queue->jobs, queue->count, error);
    sqlite3_close(database);
    if (is_saved) {
        score_queue_free(queue);
    }
    return is_saved;
}

void score_queue_free(ScoreQueue *queue)
{
    free(queue->jobs);
    *queue = (ScoreQueue){0};
}
