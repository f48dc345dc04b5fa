#include "server/program/desk.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "common/base/text.h"
#include "server/admin/console.h"

int desk_prepare_process(void)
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

// A signal is one more way to give a command, with the log as its only answer.
static void heed_signal(int signals, Admin *admin)
{
    struct signalfd_siginfo caught;
    if (read(signals, &caught, sizeof caught) == sizeof caught) {
        Words words = {.items = {caught.ssi_signo == SIGHUP ? "reload" : "stop"}, .count = 1};
        char answer[sizeof(Error)];
        FILE *unread = fmemopen(answer, sizeof answer, "w");
        admin_run(admin, &words, unread);
        fclose(unread);
    }
}

void desk_attend(Admin *admin, int signals, const AdminSocket *socket, FILE *out)
{
    enum { SIGNALS, DRAINED, SOCKET, CONSOLE };
    Console console = {.descriptor = STDIN_FILENO, .out = out};
    while (!admin->stop_reason[0]) {
        struct pollfd waits[] = {
            [SIGNALS] = {.fd = signals, .events = POLLIN},
            [DRAINED] = {.fd = admin->host->drained.descriptor, .events = POLLIN},
            [SOCKET] = {.fd = socket->listener, .events = POLLIN},
            [CONSOLE] = {.fd = console.descriptor, .events = POLLIN},
        };
        poll(waits, COUNT_OF(waits), WAIT_FOR_EVER);
        if (waits[SIGNALS].revents) {
            heed_signal(signals, admin);
        } else if (waits[DRAINED].revents) {
            log_write(admin->host->log, LOG_INFO, "drained");
            TEXT_COPY(admin->stop_reason, "The server is shutting down.");
        } else if (waits[SOCKET].revents) {
            admin_socket_serve(socket, admin);
        } else if (waits[CONSOLE].revents) {
            console_read(&console, admin);
        }
    }
}
