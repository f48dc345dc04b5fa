#include "server/store/score_writer.h"

#include "common/defs/difficulty.h"
#include "common/defs/mode.h"
#include "server/store/spool.h"

#define RETRY_DELAY_MIN (250 * MILLISECOND)
#define RETRY_DELAY_MAX (4 * SECOND)

static void log_unsaved(const ScoreWriter *writer, const ScoreJob *job)
{
    log_write(&writer->log, LOG_ERROR,
              "a score could not be saved: %d by %s, in %s for %d%s, from level %d to %d, on %s",
              job->row.score, job->row.initials, mode_name(job->key.mode), job->key.team_size,
              job->key.has_bots ? " with bots" : "", job->row.first_stage + 1, job->row.stage + 1,
              difficulty_name(job->key.difficulty));
}

void score_writer_add(ScoreWriter *writer, const ScoreJob *job)
{
    ScoreJob dropped;
    if (!score_queue_add(&writer->queue, job, &dropped)) {
        log_unsaved(writer, &dropped);
    }
}

bool score_writer_flush(ScoreWriter *writer)
{
    const char *folder = writer->folder.text;
    writer->has_imported =
        writer->has_imported || spool_import(folder, &writer->log, &writer->failure);
    if (!writer->has_imported || !score_queue_commit(&writer->queue, folder, &writer->failure)) {
        Micros delay = writer->retry_delay ? 2 * writer->retry_delay : RETRY_DELAY_MIN;
        writer->retry_delay = delay < RETRY_DELAY_MAX ? delay : RETRY_DELAY_MAX;
        return false;
    }
    if (writer->retry_delay) {
        log_write(&writer->log, LOG_INFO, "the scores that were waiting are saved");
    }
    writer->retry_delay = 0;
    return true;
}

void score_writer_close(ScoreWriter *writer)
{
    ScoreQueue *queue = &writer->queue;
    Path path;
    Error error;
    if (queue->count == 0) {
        return;
    }
    if (spool_write(writer->folder.text, queue, &path, &error)) {
        log_write(&writer->log, LOG_WARNING, "%s; the unsaved scores wait in %s for the next start",
                  writer->failure.text, path.text);
    } else {
        log_write(&writer->log, LOG_ERROR, "%s; %s", writer->failure.text, error.text);
        for (int i = 0; i < queue->count; i++) {
            log_unsaved(writer, &queue->jobs[i]);
        }
    }
    score_queue_free(queue);
}
