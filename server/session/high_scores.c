// High scores. The server computes the score; all that a client supplies is the initials.
#include <ctype.h>

#include "common/base/text.h"
#include "server/session/handlers.h"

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
    ScoreJob job = {.session = session->id,
                    .mode = message->question.mode,
                    .team_size = message->question.team_size};
    start_job(session->server, &job);
}

void session_settle_score(Session *session)
{
    if (session->offer_stage == OFFER_CHECKING || session->offer_stage == OFFER_MADE) {
        ScoreJob job = session->offer;
        job.session = 0; // Nobody is waiting for the answer.
        job.has_row = true;
        start_job(session->server, &job);
    }
    session->offer_stage = OFFER_NONE;
}

static void sign_with_name(ScoreRow *row, const char *name)
{
    text_copy_chars(row->initials, name + strspn(name, " "), INITIALS_CHARS);
    for (char *letter = row->initials; *letter; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
}

void session_offer_score(Session *session, const ScoreJob *job)
{
    if (!session->server->services.scores) {
        return;
    }
    session_settle_score(session);
    session->offer = *job;
    session->offer.session = session->id;
    sign_with_name(&session->offer.row, session->name);
    session->offer_stage = OFFER_CHECKING;
    start_job(session->server, &session->offer);
}

void handle_initials(Session *session, const Message *message)
{
    if (session->offer_stage == OFFER_MADE) {
        session->offer_stage = OFFER_SAVING;
        session->offer.has_row = true;
        TEXT_COPY(session->offer.row.initials, message->initials[0] ? message->initials : "---");
        start_job(session->server, &session->offer);
    }
}

static bool earns_a_place(const ScoreTable *table, int32_t score)
{
    return table->count < SCORE_ROWS_MAX || score > table->rows[SCORE_ROWS_MAX - 1].score;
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
    sent->mode = job->mode;
    sent->team_size = job->team_size;
    for (int i = 0; i < sent->count; i++) {
        ScoreRow *row = &sent->rows[i];
        TEXT_COPY(row->initials, row->initials);
        row->score = max_int(row->score, 0);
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
    bool is_check = !job->has_row && job->row.score > 0;
    if (!is_check) {
        send_table(session, job, table, failure);
    }
    OfferStage awaiting = is_check ? OFFER_CHECKING : OFFER_SAVING;
    if (session->offer_stage != awaiting || job->row.score != session->offer.row.score) {
        return;
    }
    // While the disk is in trouble the offer stands, so that the score is not lost.
    bool stands = !table || (is_check && earns_a_place(table, job->row.score));
    session->offer_stage = stands ? OFFER_MADE : OFFER_NONE;
    if (stands) {
        session_send(session, &(Message){.type = MESSAGE_HIGH_SCORE});
    }
}
