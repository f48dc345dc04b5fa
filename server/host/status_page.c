#include "server/host/status_page.h"

#include <stdlib.h>

#include "common/base/bucket.h"
#include "common/base/text.h"
#include "common/platform/clock.h"
#include "common/platform/memory_stream.h"
#include "server/handlers/control.h"
#include "server/host/host.h"
#include "server/host/queries.h"
#include "server/store/score_tables.h"
#include "server/web/status.h"

enum { TICK_WAIT_MS = 500 };

static const Rate PAGE_RATE = {.burst = 1, .interval = SECOND};
static const Rate SCORES_RATE = {.burst = 1, .interval = 10 * SECOND};

struct StatusPage {
    Host *host;
    Bucket page_allowance, scores_allowance;
    bool is_private, has_scores;
    ScoreTables scores;
    char *html; // NULL if it is private, or the tick thread did not answer.
};

typedef struct {
    const Host *host;
    bool is_private;
    PublicStatus status;
} Sample;

StatusPage *status_page_new(Host *host)
{
    StatusPage *page = NEW(StatusPage);
    page->host = host;
    return page;
}

void status_page_free(StatusPage *page)
{
    if (page) {
        free(page->scores.tables);
        free(page->html);
        free(page);
    }
}

static bool note_room(void *context, const RoomReport *room)
{
    PublicStatus *status = context;
    if (!room->summary.is_private && !room->summary.has_password) {
        status->rooms[status->room_count++] = room->summary;
    }
    return status->room_count < STATUS_ROOMS_MAX;
}

static bool note_player(void *context, const PlayerReport *report)
{
    PublicStatus *status = context;
    if (queries_may_name(report) && !report->is_bot) {
        StatusPlayer *player = &status->players[status->player_count++];
        TEXT_COPY(player->name, report->name);
        TEXT_COPY(player->room, report->room);
        player->is_watching = strcmp(report->state, "spectating") == 0;
    }
    return status->player_count < STATUS_NAMES_MAX && !report->is_bot; // People come first.
}

static void take_sample(void *context)
{
    Sample *sample = context;
    const Host *host = sample->host;
    sample->is_private = !queries_show_status(&host->config);
    if (!sample->is_private) {
        PublicStatus *status = &sample->status;
        TEXT_COPY(status->name, host->config.settings.name);
        TEXT_COPY(status->motd, host->config.settings.motd);
        status->people = server_status(host->server).people;
        server_each_room(host->server, note_room, status);
        server_each_player(host->server, note_player, status);
    }
}

static bool read_scores(sqlite3 *database, void *scores, Error *error)
{
    return score_tables_read(database, score_day_today(), scores, error);
}

static void render(StatusPage *page, const PublicStatus *status)
{
    if (bucket_take(&page->scores_allowance, SCORES_RATE, clock_now())) {
        page->has_scores =
            database_worker_call(page->host->db_worker, read_scores, &page->scores, &(Error){0});
    }
    MemoryStream stream;
    status_write(status, page->scores.tables, page->has_scores ? page->scores.count : -1,
                 memory_stream_open(&stream));
    page->html = memory_stream_close(&stream);
}

static void refresh(StatusPage *page)
{
    free(page->html);
    page->html = NULL;
    Sample *sample = NEW(Sample);
    sample->host = page->host;
    if (task_queue_call(page->host->tasks, take_sample, sample, TICK_WAIT_MS) &&
        !sample->is_private) {
        render(page, &sample->status);
    }
    page->is_private = sample->is_private;
    free(sample);
}

HttpResponse status_page_answer(void *context, const HttpRequest *request)
{
    StatusPage *page = context;
    if (!http_only_reads(request)) {
        return http_refuse_method();
    }
    if (bucket_take(&page->page_allowance, PAGE_RATE, clock_now())) {
        refresh(page);
    }
    if (!page->html) {
        return page->is_private ? http_text(HTTP_STATUS_FORBIDDEN, "This server is private.\n")
                                : http_text(HTTP_STATUS_SERVICE_UNAVAILABLE, "busy; try again\n");
    }
    char *copy = text_duplicate(page->html); // A slow reader may outlast the cache.
    return (HttpResponse){
        HTTP_STATUS_OK,
        "text/html; charset=utf-8",
        "Cache-Control: no-store\r\nContent-Security-Policy: default-src 'none'; "
        "style-src 'unsafe-inline'; img-src data:\r\n",
        .body = copy,
        .size = strlen(copy),
        .owned = copy,
    };
}
