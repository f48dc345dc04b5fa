#include "common/platform/poller.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { INTERRUPT_TAG = -1 };

struct Poller {
    int epoll, interrupt;
    struct epoll_event *events;
    int *tags;
    int capacity;
};

Poller *poller_new(void)
{
    Poller *poller = NEW(Poller);
    poller->epoll = epoll_create1(EPOLL_CLOEXEC);
    poller->interrupt = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (poller->epoll < 0 || poller->interrupt < 0) {
        perror("epoll");
        exit(EXIT_FAILURE);
    }
    poller_watch(poller, poller->interrupt, POLL_TO_READ, INTERRUPT_TAG);
    return poller;
}

void poller_free(Poller *poller)
{
    close(poller->epoll);
    close(poller->interrupt);
    free(poller->events);
    free(poller->tags);
    free(poller);
}

// A socket that the system has no room to watch is never ready, and meets its owner's deadline.
void poller_watch(Poller *poller, int socket, PollFor purpose, int tag)
{
    struct epoll_event event = {.events = purpose == POLL_TO_READ ? EPOLLIN : EPOLLOUT};
    event.data.fd = tag;
    if (epoll_ctl(poller->epoll, EPOLL_CTL_ADD, socket, &event) != 0) {
        epoll_ctl(poller->epoll, EPOLL_CTL_MOD, socket, &event);
    }
}

void poller_forget(Poller *poller, int socket)
{
    epoll_ctl(poller->epoll, EPOLL_CTL_DEL, socket, NULL);
}

int poller_wait(Poller *poller, int max, int timeout_ms, const int **tags)
{
    if (max > poller->capacity) {
        poller->capacity = max;
        poller->events = memory_resize(poller->events, (size_t)max, sizeof *poller->events);
        poller->tags = memory_resize(poller->tags, (size_t)max, sizeof *poller->tags);
    }
    int ready = epoll_wait(poller->epoll, poller->events, max, timeout_ms);
    int count = 0;
    for (int i = 0; i < ready; i++) {
        if (poller->events[i].data.fd != INTERRUPT_TAG) {
            poller->tags[count++] = poller->events[i].data.fd;
        }
    }
    *tags = poller->tags;
    return count;
}

void poller_interrupt(Poller *poller)
{
    eventfd_write(poller->interrupt, 1);
}
