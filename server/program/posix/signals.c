#include "server/program/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "server/program/posix/hangup.h"

// No signal tells of a return to the foreground.
enum { BACKGROUND_WAIT_MS = 200 };

struct Signals {
    int descriptor;
    int input;             // -1, which poll() passes over, once it has ended.
    bool is_in_background; // What is typed is the shell's for now, so try again later.
    Hangup hangup;
};

Signals *signals_open(void)
{
    // Otherwise a socket or the database would take a closed stream's number, and the log with it.
    int spare = 0;
    do {
        spare = open("/dev/null", O_RDWR);
    } while (spare >= 0 && spare <= STDERR_FILENO);
    close(spare);
    Hangup hangup = hangup_watch();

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
    Signals *signals = NEW(Signals);
    *signals = (Signals){signalfd(-1, &heeded, SFD_CLOEXEC), STDIN_FILENO, .hangup = hangup};
    return signals;
}

void signals_close(Signals *signals)
{
    hangup_end(&signals->hangup);
    close(signals->descriptor);
    free(signals);
}

static WokenBy read_signal(Signals *signals)
{
    struct signalfd_siginfo caught;
    if (read(signals->descriptor, &caught, sizeof caught) != sizeof caught) {
        return WOKEN_FOR_NOTHING;
    }
    if (caught.ssi_signo == SIGTERM) {
        return WOKEN_TO_SUSPEND;
    }
    bool is_reload = caught.ssi_signo == SIGHUP && !hangup_note_signal(&signals->hangup);
    return is_reload ? WOKEN_TO_RELOAD : WOKEN_TO_STOP;
}

static WokenBy read_input(Signals *signals, TypedInput *input)
{
    ssize_t size = read(signals->input, input->bytes, sizeof input->bytes);
    signals->is_in_background = size < 0 && errno == EIO && tcgetpgrp(signals->input) > 0;
    if (signals->is_in_background || (size < 0 && errno == EAGAIN)) {
        return WOKEN_FOR_NOTHING;
    }
    if (size <= 0) {
        signals->input = -1;
        input->bytes[0] = '\n';
    }
    input->size = size > 0 ? (size_t)size : 1;
    return WOKEN_BY_INPUT;
}

WokenBy signals_wait(Signals *signals, Wakeup wakeup, const IpcListener *listener, int timeout_ms,
                     TypedInput *input)
{
    enum { TERMINAL, SIGNALS, WAKEUP, CALLER, INPUT };
    bool is_waiting = signals->is_in_background;
    signals->is_in_background = false;
    struct pollfd waits[] = {
        [TERMINAL] = {.fd = signals->hangup.terminal},
        [SIGNALS] = {.fd = signals->descriptor, .events = POLLIN},
        [WAKEUP] = {.fd = wakeup.descriptor, .events = POLLIN},
        [CALLER] = {.fd = listener ? ipc_descriptor(listener) : -1, .events = POLLIN},
        [INPUT] = {.fd = is_waiting ? -1 : signals->input, .events = POLLIN},
    };
    bool is_shortened =
        is_waiting && (timeout_ms == WAIT_FOR_EVER || timeout_ms > BACKGROUND_WAIT_MS);
    poll(waits, COUNT_OF(waits), is_shortened ? BACKGROUND_WAIT_MS : timeout_ms);
    if (waits[TERMINAL].revents && hangup_note_closed(&signals->hangup)) {
        return WOKEN_TO_STOP;
    }
    if (waits[SIGNALS].revents) {
        return read_signal(signals);
    }
    if (waits[WAKEUP].revents) {
        return WOKEN_BY_WAKEUP;
    }
    if (waits[CALLER].revents) {
        return WOKEN_BY_CALLER;
    }
    return waits[INPUT].revents ? read_input(signals, input) : WOKEN_FOR_NOTHING;
}
