#include "server/host/services.h"

#include <stdlib.h>

#include "server/log/date.h"
#include "server/store/scores.h"

enum { DAY_SECONDS = 24 * 60 * 60 };

static bool is_banned(void *context, Address address, Error *why)
{
    const Host *host = context;
    const Ban *ban = bans_find(&host->bans, address_origin(address), date_now());
    if (!ban) {
        return false;
    }
    bool expires = ban->expires != BAN_FOR_EVER;
    error_set(why, "You are banned from this server%s%s%s%s", expires ? " until " : "",
              expires ? date_text(ban->expires).text : "", ban->reason[0] ? ": " : ".",
              ban->reason);
    return true;
}

typedef struct {
    Host *host;
    ScoreJob job;
    ScoreTable table;
} ScoreTask;

static bool read_table(sqlite3 *database, void *context, Error *error)
{
    ScoreTask *task = context;
    return scores_read_best(database, &task->job, &task->table, error);
}

static void answer_scores(void *context, const Error *failure)
{
    ScoreTask *task = context;
    Host *host = task->host;
    // At a stop nobody waits for a table, and the database worker logs whatever it could not save.
    if (failure && !host->stop_by) {
        host->counters.score_failures++;
        log_write(host->log, LOG_ERROR, "high scores: %s: %s", host->config.data_dir.text,
                  failure->text);
    }
    server_scores_done(host->server, &task->job, failure ? NULL : &task->table, failure);
    free(task);
}

static void ask_for_scores(void *context, const ScoreJob *job)
{
    Host *host = context;
    ScoreTask *task = NEW(ScoreTask);
    task->host = host;
    task->job = *job;
    task->job.row.day = clamp_int((int)(date_now() / DAY_SECONDS), 0, SCORE_DAY_MAX);
    database_worker_post(host->db_worker, &task->job, job->session ? read_table : NULL,
                         answer_scores, task, host->tasks);
}

static void *begin_recording(void *context, const char *room, int mode, const Level *level)
{
    const Host *host = context;
    return recorder_begin(host->recorder, room, mode, level);
}

Services services_of(Host *host)
{
    database_worker_resume_saving(host->db_worker, host->log);
    return (Services){
        .context = host,
        .is_banned = is_banned,
        .scores = ask_for_scores,
        .record_begin = begin_recording,
        .record = recorder_record,
        .record_end = recorder_end,
    };
}
