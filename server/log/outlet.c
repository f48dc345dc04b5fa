#include "server/log/outlet.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "server/thread/bell.h"
#include "server/thread/thread.h"

enum { BACKLOG_BYTES = 1024 * 1024, CLOSE_WAIT_MS = 200 };

// The backlog is a pipe, which takes a write of up to PIPE_BUF bytes whole or not at all.
struct Outlet {
    FILE *file;
    char line[PIPE_BUF];
    int backlog_out, backlog_in;
    int target;
    _Atomic uint64_t dropped_lines;
    Bell emptied;
    pthread_t thread;
};

static ssize_t accept_line(void *cookie, const char *bytes, size_t size)
{
    Outlet *outlet = cookie;
    if (write(outlet->backlog_in, bytes, size) < 0) {
        outlet->dropped_lines++;
    }
    return (ssize_t)size;
}

static void deliver(int target, const char *bytes, ssize_t size)
{
    while (size > 0) {
        ssize_t written = write(target, bytes, (size_t)size);
        if (written > 0) {
            bytes += written;
            size -= written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = target, .events = POLLOUT}, 1, -1);
        } else {
            return;
        }
    }
}

static void *carry(void *context)
{
    Outlet *outlet = context;
    char bytes[PIPE_BUF];
    ssize_t size = 0;
    while ((size = read(outlet->backlog_out, bytes, sizeof bytes)) > 0) {
        deliver(outlet->target, bytes, size);
    }
    bell_ring(outlet->emptied);
    return NULL;
}

Outlet *outlet_open(int descriptor, Error *error)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        error_set(error, "cannot start the log: %s", strerror(errno));
        return NULL;
    }
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    fcntl(ends[1], F_SETPIPE_SZ, BACKLOG_BYTES);

    Outlet *outlet = NEW(Outlet);
    outlet->backlog_out = ends[0];
    outlet->backlog_in = ends[1];
    outlet->target = descriptor;
    outlet->emptied = bell_new();
    outlet->file = fopencookie(outlet, "w", (cookie_io_functions_t){.write = accept_line});
    setvbuf(outlet->file, outlet->line, _IOLBF, sizeof outlet->line);
    outlet->thread = thread_start("gloam-log", carry, outlet);
    return outlet;
}

FILE *outlet_file(const Outlet *outlet)
{
    return outlet->file;
}

uint64_t outlet_dropped_lines(const Outlet *outlet)
{
    return outlet->dropped_lines;
}

void outlet_close(Outlet *outlet)
{
    fclose(outlet->file);
    close(outlet->backlog_in);
    if (!bell_wait(outlet->emptied, CLOSE_WAIT_MS)) {
        // Stuck in a write, the thread keeps the outlet until the process ends.
        pthread_detach(outlet->thread);
        return;
    }
    pthread_join(outlet->thread, NULL);
    close(outlet->backlog_out);
    bell_free(outlet->emptied);
    free(outlet);
}
