#include "server/host/community.h"

#include <stdlib.h>

#include "common/platform/clock.h"
#include "common/platform/date.h"
#include "server/handlers/community.h"
#include "server/handlers/control.h"

typedef struct {
    Host *host;
    Community community;
} Loading;

static bool load(sqlite3 *database, void *context, Error *error)
{
    return community_load(database, date_now(), &((Loading *)context)->community, error);
}

static void restore(void *context)
{
    Loading *loading = context;
    server_restore_community(loading->host->server, loading->community.sanctions,
                             &loading->community.persons);
}

bool host_load_community(Host *host, Error *error)
{
    Loading loading = {.host = host};
    if (!database_worker_call(host->db_worker, load, &loading, error)) {
        return false;
    }
    host_call(host, restore, &loading);
    community_free(&loading.community);
    return true;
}

typedef struct {
    Host *host;
    CommunityChange change;
} Saving;

static void gather(void *context)
{
    Saving *saving = context;
    saving->change.now = date_now();
    saving->change.persons = server_unsaved_persons(saving->host->server);
}

static bool save(sqlite3 *database, void *context, Error *error)
{
    return community_save(database, &((const Saving *)context)->change, error);
}

bool host_save_community(Host *host, CommunityChange change, Error *error)
{
    Saving saving = {host, change};
    host_call(host, gather, &saving);
    bool is_saved = database_worker_call(host->db_worker, save, &saving, error);
    free(saving.change.persons.items);
    return is_saved;
}

// After a failure they stay unsaved, and go with the next.
static void finish(void *context, const Error *failure)
{
    Saving *saving = context;
    Host *host = saving->host;
    if (!failure) {
        server_persons_saved(host->server, saving->change.persons.revision);
    } else if (!host->has_failed_to_save_persons) {
        log_write(host->log, LOG_WARNING, "players' visits are not being saved: %s", failure->text);
    }
    host->has_failed_to_save_persons = failure;
    host->is_saving_persons = false;
    free(saving->change.persons.items);
    free(saving);
    // An empty server does not tick, and so would not ask again.
    if (!failure && !host->is_closing && server_status(host->server).people == 0) {
        host_save_persons(host);
    }
}

void host_save_persons(Host *host)
{
    // A game that is hosted from a client has a new key each time, and so have its players.
    if (host->config.settings.is_casual || (host->is_saving_persons && !host->is_closing)) {
        return;
    }
    Rate rate = {.burst = VISIT_SAVE_BURST, .interval = VISIT_SAVE_INTERVAL};
    if (!server_has_unsaved_persons(host->server) ||
        (!host->is_closing && !bucket_take(&host->visit_saves, rate, clock_now()))) {
        return;
    }
    Saving *saving = NEW(Saving);
    saving->host = host;
    gather(saving);
    host->is_saving_persons = true;
    database_worker_post(host->db_worker, &(ScoreJob){0}, save, finish, saving, host->tasks);
}
