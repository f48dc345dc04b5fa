#include "server/thread/wakeup.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

Wakeup wakeup_new(void)
{
    Wakeup wakeup = {eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
    if (wakeup.descriptor < 0) {
        perror("eventfd");
        exit(EXIT_FAILURE);
    }
    return wakeup;
}

void wakeup_free(Wakeup wakeup)
{
    close(wakeup.descriptor);
}

void wakeup_signal(Wakeup wakeup)
{
    eventfd_write(wakeup.descriptor, 1);
}

void wakeup_clear(Wakeup wakeup)
{
    eventfd_t rings = 0;
    eventfd_read(wakeup.descriptor, &rings);
}

bool wakeup_wait(Wakeup wakeup, int timeout_ms)
{
    return poll(&(struct pollfd){.fd = wakeup.descriptor, .events = POLLIN}, 1, timeout_ms) > 0;
}
