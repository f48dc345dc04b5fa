// High scores. The server computes the score; all that a client supplies is the initials.
#include <ctype.h>

#include "common/base/text.h"
#include "server/session/high_scores.h"

static void start_job(Server *server, const ScoreJob *job)
{
    if (server->services.scores) {
        server->services.scores(server->services.context, job);
        return;
    }
    Error failure;
    error_set(&failure, "This server keeps no high scores.");
    server_scores_done(server, job, NULL, &failure);
}

void handle_ask_scores(Session *session, const Message *message)
{
    start_job(
        session->server,
        &(ScoreJob){.session = session->id, .key = message->question, .player = session->key});
}

void session_initials(const Session *session, char *initials)
{
    text_copy_chars(initials, session->initials[0] ? session->initials : session->name,
                    INITIALS_CHARS);
    for (char *task = initials; *task; task++) {
        *task = (char)toupper((unsigned char)*task);
    }
}

void scores_save(Server *server, const ScoreJob *job, Session *signer)
{
    if (!server->services.scores) {
        return;
    }
    if (signer) {
        signer->offer = *job;
        signer->offer.session = signer->id;
        signer->is_offer_made = false;
        job = &signer->offer;
    }
    start_job(server, job);
}

void handle_initials(Session *session, const Message *message)
{
    TEXT_COPY(session->initials, message->initials);
    if (session->is_offer_made) {
        ScoreJob job = session->offer;
        job.is_signed = true;
        session_initials(session, job.row.initials);
        session->offer = (ScoreJob){0};
        session->is_offer_made = false;
        start_job(session->server, &job);
    }
}

// The rows come from a file that a host may have edited.
static void send_table(const Session *session, const ScoreJob *job, const ScoreTable *table,
                       const Error *failure)
{
    Message message = {MESSAGE_SCORES, .scores.table = {.yours = -1}};
    ScoreTable *sent = &message.scores.table;
    if (table) {
        *sent = *table;
    } else {
        TEXT_COPY(message.scores.failure, failure->text);
    }
    sent->key = job->key;
    for (int i = 0; i < sent->count; i++) {
        ScoreRow *row = &sent->rows[i];
        TEXT_COPY(row->initials, row->initials);
        row->score = max_int(row->score, 0);
        row->first_stage = max_int(row->first_stage, 0);
        row->stage = max_int(row->stage, 0);
        row->day = max_int(row->day, 0);
    }
    session_send(session, &message);
}

void server_scores_done(Server *server, const ScoreJob *job, const ScoreTable *table,
                        const Error *failure)
{
    Session *session = session_find(server, job->session);
    if (!session) {
        return;
    }
    if (!job->game || job->is_signed) {
        send_table(session, job, table, failure);
    } else if (job->game == session->offer.game && (!table || table->yours >= 0)) {
        // While the disk is in trouble, any game may have earned a place.
        session->is_offer_made = true;
        session_send(session, &(Message){.type = MESSAGE_HIGH_SCORE});
    }
}
