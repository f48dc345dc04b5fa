#include "server/host/services.h"

#include "common/platform/date.h"
#include "server/host/community.h"
#include "server/store/score_request.h"

static void save_persons(void *host)
{
    host_save_persons(host);
}

static void call_owner(void *host)
{
    wakeup_signal(((Host *)host)->attention);
}

static bool admits(void *context, const PeerInfo *peer, const InviteSecret *secret)
{
    return internet_admits(((const Host *)context)->internet, peer, secret);
}

static void answer_scores(void *context, const ScoreJob *job, const ScoreTable *table,
                          const Error *failure)
{
    Host *host = context;
    // At a stop nobody waits for a table, and the database worker logs whatever it could not save.
    if (failure && !host->stop_by) {
        host->counters.score_failures++;
        log_write(host->log, LOG_ERROR, "high scores: %s: %s", host->config.data_dir.text,
                  failure->text);
    }
    server_scores_done(host->server, job, table, failure);
}

static void ask_for_scores(void *context, const ScoreJob *job)
{
    Host *host = context;
    score_request_post(host->db_worker, job, answer_scores, host, host->tasks);
}

static void answer_run(void *host, const RunJob *job, const Error *failure)
{
    server_run_done(((Host *)host)->server, job, failure);
}

static void ask_for_run(void *host, const RunJob *job)
{
    run_store_post(((Host *)host)->runs, job);
}

static void log_chat(void *host, const ChatRecord *record)
{
    chat_log_add(((Host *)host)->chat_log, record);
}

static void *begin_recording(void *context, const char *room, int mode, const Level *level)
{
    const Host *host = context;
    return recorder_begin(host->recorder, room, mode, level);
}

Services services_of(Host *host)
{
    database_worker_resume_saving(host->db_worker, host->log);
    host->runs = run_store_open(host->config.data_dir.text, host->tasks, answer_run, host);
    return (Services){
        .context = host,
        .is_meeting_point = host->config.internet.is_meeting_point,
        .persons_changed = save_persons,
        .command_waits = call_owner,
        .date = date_now,
        .admits = admits,
        .scores = ask_for_scores,
        .runs = ask_for_run,
        .log_chat = log_chat,
        .today = score_day_today,
        .record_begin = begin_recording,
        .record = recorder_record,
        .record_end = recorder_end,
    };
}
