#include "server/program/main_loop.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "common/platform/memory_stream.h"
#include "server/admin/console.h"
#include "server/admin/in_game.h"

// The log is its only answer.
static void run_unasked(Admin *admin, const char *command)
{
    MemoryStream unread;
    admin_run(admin, &(Words){.items = {command}, .count = 1}, memory_stream_open(&unread));
    free(memory_stream_close(&unread));
}

static void finish_waiting(Admin *admin)
{
    bool is_restart = admin->ending == ENDING_RESTART;
    log_write(admin->host->log, LOG_INFO, "%s", is_restart ? "restarting" : "drained");
    TEXT_COPY(admin->stop_reason, is_restart ? RESTART_REASON : "The server is shutting down.");
}

void main_loop_attend(Admin *admin, Signals *signals, const AdminSocket *socket)
{
    Console console = {0};
    while (!admin->stop_reason[0]) {
        TypedInput input;
        switch (signals_wait(signals, admin->host->attention, socket->listener, WAIT_FOR_EVER,
                             &input)) {
        case WOKEN_FOR_NOTHING:
            break;
        case WOKEN_TO_STOP:
            run_unasked(admin, "stop");
            break;
        case WOKEN_TO_SUSPEND:
            log_write(admin->host->log, LOG_INFO, "stopping; players will wait for a restart");
            TEXT_COPY(admin->stop_reason, "The server has stopped, most likely to restart.");
            admin->ending = ENDING_SUSPEND;
            break;
        case WOKEN_TO_RELOAD:
            run_unasked(admin, "reload");
            break;
        case WOKEN_BY_WAKEUP:
            wakeup_clear(admin->host->attention);
            in_game_serve(admin);
            if (!host_is_drained(admin->host)) {
                break;
            }
            finish_waiting(admin);
            break;
        case WOKEN_BY_CALLER:
            admin_socket_serve(socket, admin);
            break;
        case WOKEN_BY_INPUT:
            console_take(&console, admin, input.bytes, input.size);
            break;
        }
    }
}
