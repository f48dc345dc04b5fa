#include "server/program/posix/hangup.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "common/platform/clock.h"

#define TOGETHER (2 * SECOND)

Hangup hangup_watch(void)
{
    struct sigaction inherited;
    sigaction(SIGHUP, NULL, &inherited);
    bool is_under_nohup = inherited.sa_handler == SIG_IGN;
    return (Hangup){.terminal = is_under_nohup ? -1 : open("/dev/tty", O_RDONLY | O_CLOEXEC)};
}

void hangup_end(Hangup *hangup)
{
    if (hangup->terminal >= 0) {
        close(hangup->terminal);
        hangup->terminal = -1;
    }
}

static bool is_recent(Micros moment)
{
    return moment && clock_now() - moment < TOGETHER;
}

bool hangup_note_closed(Hangup *hangup)
{
    hangup_end(hangup);
    hangup->closed_at = clock_now();
    return is_recent(hangup->signalled_at);
}

bool hangup_note_signal(Hangup *hangup)
{
    hangup->signalled_at = clock_now();
    return is_recent(hangup->closed_at);
}
