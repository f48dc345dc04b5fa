#include "server/host/services.h"

#include "server/log/date.h"
#include "server/store/score_request.h"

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
        .is_banned = is_banned,
        .admits = admits,
        .scores = ask_for_scores,
        .runs = ask_for_run,
        .today = score_day_today,
        .record_begin = begin_recording,
        .record = recorder_record,
        .record_end = recorder_end,
    };
}
