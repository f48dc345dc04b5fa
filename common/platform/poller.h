// Finds which of many sockets are ready. On Linux the cost grows only with those that are.
#pragma once

#include "common/base/basics.h"

typedef struct Poller Poller;

typedef enum { POLL_TO_READ, POLL_TO_WRITE } PollFor;

enum { POLL_FOR_EVER = -1 };

// Like running out of memory, failure ends the program.
Poller *poller_new(void);
void poller_free(Poller *poller);

// Watches a socket, or changes what it is watched for. `tag` is 0 or more.
void poller_watch(Poller *poller, int socket, PollFor purpose, int tag);
// Call before the socket is closed or given away.
void poller_forget(Poller *poller, int socket);

// Returns how many sockets are ready or have ended, up to `max`. `tags` lasts until the next wait.
int poller_wait(Poller *poller, int max, int timeout_ms, const int **tags);
// From any thread: ends the present wait, and every later one, at once.
void poller_interrupt(Poller *poller);
