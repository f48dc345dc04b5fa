#include "server/room/saving.h"

#include "common/base/text.h"
#include "server/room/announce.h"
#include "server/room/directory.h"

static uint64_t new_id(const Server *server)
{
    uint64_t id = 0;
    while (!id) {
        server->entropy(&id, sizeof id);
    }
    return id;
}

static void post(const Server *server, const RunJob *job)
{
    server->services.runs(server->services.context, job);
}

bool saving_accepts_key(const Session *session, RunKey key)
{
    return session->server->services.runs && (key != 0 || session_is_host(session));
}

void saving_peek(Session *session, RunKey key)
{
    if (saving_accepts_key(session, key)) {
        post(session->server, &(RunJob){RUN_JOB_PEEK, key, .session = session->id});
    } else {
        session_send(session, &(Message){.type = MESSAGE_SAVED});
    }
}

void saving_begin(Room *room)
{
    Night *night = &room->night;
    if (night->has_key) {
        night->game = room->ranking.game ? room->ranking.game : new_id(room->server);
        night->lease = new_id(room->server);
    }
}

bool saving_claim(Room *room)
{
    Night *night = &room->night;
    if (night->has_key) {
        night->lease = new_id(room->server);
        post(room->server, &(RunJob){RUN_JOB_CLAIM, night->key, .lease = night->lease});
    }
    return night->has_key;
}

static int32_t narrowed_ticks(int64_t ticks)
{
    return ticks < INT32_MAX ? (int32_t)ticks : INT32_MAX;
}

static void write_run(Room *room, RunJobKind kind)
{
    Night *night = &room->night;
    const Ranking *ranking = &room->ranking;
    if (!night->lease || night->run.stage == 0) {
        return;
    }
    night->is_untold = true;
    Standing standing = {night->is_ranked, min_int(ranking->score, SCORE_MAX),
                         narrowed_ticks(ranking->ticks), narrowed_ticks(ranking->player_ticks),
                         narrowed_ticks(ranking->bot_ticks)};
    post(room->server,
         &(RunJob){kind, night->key, .lease = night->lease, .is_new = !night->is_on_file,
                   .saved = {night->game, ++night->serial, standing, night->run}});
}

void saving_save(Room *room)
{
    write_run(room, RUN_JOB_SAVE);
}

void saving_end(Room *room)
{
    write_run(room, RUN_JOB_END);
}

// Whoever leaves in mid-stage may have been about to lose, so what they do with a second try counts
// for nothing.
static bool is_still_ranked(const SavedRun *saved)
{
    return saved->standing.is_ranked && saved->run.phase == RUN_CHOOSING;
}

static void resume(Room *room, const SavedRun *saved)
{
    Night *night = &room->night;
    const Standing *standing = &saved->standing;
    Run run = saved->run;
    run.phase = RUN_CHOOSING;
    night->game = saved->game;
    night->serial = night->written_serial = saved->serial;
    night->is_on_file = true;
    night->is_ranked = is_still_ranked(saved);
    night->plan = run.plan;
    night_adopt(room, &run);
    room->ranking = (Ranking){.game = night->is_ranked ? saved->game : 0,
                              .stage = run.stage - 1,
                              .score = standing->score,
                              .world_score = run.score,
                              .ticks = standing->ticks,
                              .player_ticks = standing->player_ticks,
                              .bot_ticks = standing->bot_ticks};
}

static void stop_counting(Room *room)
{
    room->night.lease = 0;
    room->night.is_ranked = false;
    room->night.is_untold = true;
    room->ranking.game = 0;
    room_notice(room, "This run was resumed or replaced elsewhere, so here it no longer counts.");
}

static void answer_room(Room *room, const RunJob *job, const char *failure)
{
    Night *night = &room->night;
    if (job->kind == RUN_JOB_CLAIM && job->result == RUN_JOB_DONE) {
        resume(room, &job->saved);
    } else if (job->kind == RUN_JOB_CLAIM) {
        room_notice(room, "This is a new run. %s", *failure ? failure : "No run is saved here.");
        night_begin(room);
    } else if (job->result == RUN_JOB_LEASE_LOST) {
        stop_counting(room);
    } else if (job->result == RUN_JOB_DONE) {
        night->is_on_file = night->is_untold = true;
        night->written_serial = job->saved.serial;
    } else if (!night->has_warned) {
        night->has_warned = true;
        room_notice(room, "The run could not be saved. %s", failure);
    }
}

static void answer_peek(const Session *session, const RunJob *job, const char *failure)
{
    Message message = {MESSAGE_SAVED, .saved.has_run = job->result == RUN_JOB_DONE};
    message.saved.info = (RunInfo){job->saved.run, is_still_ranked(&job->saved), true, true};
    TEXT_COPY(message.saved.failure, failure);
    session_send(session, &message);
}

void server_run_done(Server *server, const RunJob *job, const Error *failure)
{
    const char *why = "";
    if (job->result == RUN_JOB_FAILED) {
        log_write(server->log, LOG_WARNING, "saved runs: %s", failure->text);
        // A host's folders are no business of their players'.
        why = job->key == 0 ? failure->text : "The server's log says what is wrong with its file.";
    }
    const Session *session = session_find(server, job->session);
    if (session) {
        answer_peek(session, job, why);
    }
    FOR_EACH_ROOM (room, server) {
        if (job->lease && room->night.lease == job->lease) {
            answer_room(room, job, why);
        }
    }
}
