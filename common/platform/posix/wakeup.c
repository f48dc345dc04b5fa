#include "common/platform/wakeup.h"

#include <assert.h>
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

bool wakeup_wait_for_sockets(Wakeup wakeup, const int *sockets, int count, int timeout_ms)
{
    assert(count <= WAIT_SOCKETS_MAX);
    struct pollfd waits[1 + WAIT_SOCKETS_MAX] = {{.fd = wakeup.descriptor, .events = POLLIN}};
    for (int i = 0; i < count; i++) {
        waits[1 + i] = (struct pollfd){.fd = sockets[i], .events = POLLIN};
    }
    int ready = poll(waits, 1 + count, timeout_ms);
    return ready > (waits[0].revents != 0);
}
