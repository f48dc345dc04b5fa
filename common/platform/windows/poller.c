// On WSAPoll, which is handed every socket each time.
#include "common/platform/poller.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/platform/native/socket_address.h"
#include "common/platform/udp.h"

// The first entry is a socket that only it can send to, for interruptions.
struct Poller {
    int interrupt;
    WSAPOLLFD *waits;
    int *tags, *ready;
    int count, capacity;
    int turn; // Where the next report starts, so that none is always left out.
};

Poller *poller_new(void)
{
    Poller *poller = NEW(Poller);
    Error error;
    poller->interrupt = udp_open(address_loopback(0), &error);
    if (poller->interrupt < 0) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
    SocketAddress own = socket_address_of(address_loopback(udp_port(poller->interrupt)));
    (void)connect(poller->interrupt, &own.any, socket_address_size(&own));
    poller_watch(poller, poller->interrupt, POLL_TO_READ, 0);
    return poller;
}

void poller_free(Poller *poller)
{
    udp_close(poller->interrupt);
    free(poller->waits);
    free(poller->tags);
    free(poller->ready);
    free(poller);
}

// `count` if it is not watched.
static int index_of(const Poller *poller, int socket)
{
    int index = 0;
    while (index < poller->count && poller->waits[index].fd != (SOCKET)socket) {
        index++;
    }
    return index;
}

void poller_watch(Poller *poller, int socket, PollFor purpose, int tag)
{
    int index = index_of(poller, socket);
    if (index == poller->capacity) {
        poller->capacity = 2 * index + 1;
        poller->waits = memory_resize(poller->waits, poller->capacity, sizeof *poller->waits);
        poller->tags = memory_resize(poller->tags, poller->capacity, sizeof *poller->tags);
    }
    poller->count += index == poller->count;
    poller->waits[index] = (WSAPOLLFD){socket, purpose == POLL_TO_READ ? POLLRDNORM : POLLOUT, 0};
    poller->tags[index] = tag;
}

void poller_forget(Poller *poller, int socket)
{
    int index = index_of(poller, socket);
    if (index < poller->count) {
        poller->count--;
        poller->waits[index] = poller->waits[poller->count];
        poller->tags[index] = poller->tags[poller->count];
    }
}

int poller_wait(Poller *poller, int max, int timeout_ms, const int **tags)
{
    poller->ready = memory_resize(poller->ready, poller->capacity, sizeof *poller->ready);
    *tags = poller->ready;
    if (WSAPoll(poller->waits, poller->count, timeout_ms) <= 0) {
        return 0;
    }
    int count = 0;
    for (int i = 0; i < poller->count && count < max; i++) {
        poller->turn = (poller->turn + 1) % poller->count;
        if (poller->turn > 0 && poller->waits[poller->turn].revents) {
            poller->ready[count++] = poller->tags[poller->turn];
        }
    }
    return count;
}

void poller_interrupt(Poller *poller)
{
    socket_send(poller->interrupt, "", 1);
}
