#include "server/host/restart.h"

#include "common/base/text.h"
#include "common/platform/clock.h"
#include "common/platform/date.h"
#include "server/handlers/restart.h"
#include "server/store/checkpoint_file.h"

// Several servers may share the folder.
static Path checkpoint_path(const Host *host)
{
    return path_join(host->config.data_dir.text, short_text("restart-%d.json", host->port).text);
}

typedef struct {
    Server *server;
    const char *reason;
    Checkpoint checkpoint;
} Suspension;

static void suspend(void *context)
{
    Suspension *suspension = context;
    suspension->checkpoint = server_suspend(suspension->server, suspension->reason);
}

void host_suspend(Host *host, const char *reason)
{
    Suspension suspension = {host->server, reason, {0}};
    host_call(host, suspend, &suspension);
    Error error;
    if (suspension.checkpoint.place_count > 0 &&
        !checkpoint_save(checkpoint_path(host).text, &suspension.checkpoint, date_now(), &error)) {
        log_write(host->log, LOG_ERROR, "players will not get their places back: %s", error.text);
    }
    checkpoint_free(&suspension.checkpoint);
}

void host_restore(Host *host)
{
    Checkpoint checkpoint;
    Error error;
    if (!checkpoint_take(checkpoint_path(host).text, &checkpoint, date_now(), &error)) {
        log_write(host->log, LOG_ERROR, "players will not get their places back: %s", error.text);
    } else if (checkpoint.place_count > 0) {
        log_write(host->log, LOG_INFO, "holding %d of %d places from before the restart",
                  server_restore(host->server, &checkpoint, clock_now()), checkpoint.place_count);
    }
    checkpoint_free(&checkpoint);
}
