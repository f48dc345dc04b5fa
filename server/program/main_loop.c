#include "server/program/main_loop.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "common/base/text.h"
#include "server/admin/console.h"
#include "server/program/hangup.h"

// No signal tells of a return to the foreground.
enum { BACKGROUND_WAIT_MS = 200 };

int main_loop_prepare_process(void)
{
    // Otherwise a socket or the database would take a closed stream's number, and the log with it.
    int spare = 0;
    do {
        spare = open("/dev/null", O_RDWR);
    } while (spare >= 0 && spare <= STDERR_FILENO);
    close(spare);

    // A closed pipe, a file at its size limit, or a terminal that has put us in the background.
    static const int IGNORED[] = {SIGPIPE, SIGXFSZ, SIGTTIN, SIGTTOU};
    for (int i = 0; i < COUNT_OF(IGNORED); i++) {
        signal(IGNORED[i], SIG_IGN);
    }

    sigset_t heeded;
    sigemptyset(&heeded);
    sigaddset(&heeded, SIGTERM);
    sigaddset(&heeded, SIGINT);
    sigaddset(&heeded, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &heeded, NULL);
    return signalfd(-1, &heeded, SFD_CLOEXEC);
}

// The log is its only answer.
static void run_unasked(Admin *admin, const char *command)
{
    FILE *unread = fopen("/dev/null", "we");
    admin_run(admin, &(Words){.items = {command}, .count = 1}, unread ? unread : stderr);
    if (unread) {
        fclose(unread);
    }
}

static void heed_signal(int signals, Hangup *hangup, Admin *admin)
{
    struct signalfd_siginfo caught;
    if (read(signals, &caught, sizeof caught) == sizeof caught) {
        bool is_reload = caught.ssi_signo == SIGHUP && !hangup_note_signal(hangup);
        run_unasked(admin, is_reload ? "reload" : "stop");
    }
}

bool main_loop_attend(Admin *admin, int signals, const AdminSocket *socket, FILE *out)
{
    enum { TERMINAL, SIGNALS, DRAINED, SOCKET, CONSOLE };
    Console console = {.descriptor = STDIN_FILENO, .out = out};
    Hangup hangup = hangup_watch();
    bool is_drained = false;
    while (!admin->stop_reason[0]) {
        bool is_waiting = console.is_in_background;
        console.is_in_background = false;
        struct pollfd waits[] = {
            [TERMINAL] = {.fd = hangup.terminal},
            [SIGNALS] = {.fd = signals, .events = POLLIN},
            [DRAINED] = {.fd = admin->host->drained.descriptor, .events = POLLIN},
            [SOCKET] = {.fd = socket->listener, .events = POLLIN},
            [CONSOLE] = {.fd = is_waiting ? -1 : console.descriptor, .events = POLLIN},
        };
        poll(waits, COUNT_OF(waits), is_waiting ? BACKGROUND_WAIT_MS : WAIT_FOR_EVER);
        if (waits[TERMINAL].revents && hangup_note_closed(&hangup)) {
            run_unasked(admin, "stop");
        } else if (waits[SIGNALS].revents) {
            heed_signal(signals, &hangup, admin);
        } else if (waits[DRAINED].revents) {
            log_write(admin->host->log, LOG_INFO, "drained");
            TEXT_COPY(admin->stop_reason, "The server is shutting down.");
            is_drained = true;
        } else if (waits[SOCKET].revents) {
            admin_socket_serve(socket, admin);
        } else if (waits[CONSOLE].revents) {
            console_read(&console, admin);
        }
    }
    hangup_end(&hangup);
    return is_drained;
}
