#include "server/thread/bell.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

Bell bell_new(void)
{
    Bell bell = {eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
    if (bell.descriptor < 0) {
        perror("eventfd");
        exit(EXIT_FAILURE);
    }
    return bell;
}

void bell_free(Bell bell)
{
    close(bell.descriptor);
}

void bell_ring(Bell bell)
{
    eventfd_write(bell.descriptor, 1);
}

void bell_hush(Bell bell)
{
    eventfd_t rings = 0;
    eventfd_read(bell.descriptor, &rings);
}

bool bell_wait(Bell bell, int timeout_ms)
{
    return poll(&(struct pollfd){.fd = bell.descriptor, .events = POLLIN}, 1, timeout_ms) > 0;
}
