#include "server/log/async_log.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/platform/thread.h"
#include "common/platform/wakeup.h"

enum { BACKLOG_BYTES = 1024 * 1024, CLOSE_WAIT_MS = 200 };

// The backlog is a pipe, which takes a write of up to PIPE_BUF bytes whole or not at all.
struct AsyncLog {
    FILE *file;
    char line[PIPE_BUF];
    int backlog_out, backlog_in;
    int target;
    _Atomic uint64_t dropped_lines;
    Wakeup emptied;
    Thread *thread;
};

static ssize_t accept_line(void *cookie, const char *bytes, size_t size)
{
    AsyncLog *async_log = cookie;
    if (write(async_log->backlog_in, bytes, size) < 0) {
        async_log->dropped_lines++;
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

static void carry(void *context)
{
    AsyncLog *async_log = context;
    char bytes[PIPE_BUF];
    ssize_t size = 0;
    while ((size = read(async_log->backlog_out, bytes, sizeof bytes)) > 0) {
        deliver(async_log->target, bytes, size);
    }
    wakeup_signal(async_log->emptied);
}

AsyncLog *async_log_open(int descriptor, Error *error)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        error_set(error, "cannot start the log: %s", strerror(errno));
        return NULL;
    }
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    fcntl(ends[1], F_SETPIPE_SZ, BACKLOG_BYTES);

    AsyncLog *async_log = NEW(AsyncLog);
    async_log->backlog_out = ends[0];
    async_log->backlog_in = ends[1];
    async_log->target = descriptor;
    async_log->emptied = wakeup_new();
    async_log->file = fopencookie(async_log, "w", (cookie_io_functions_t){.write = accept_line});
    setvbuf(async_log->file, async_log->line, _IOLBF, sizeof async_log->line);
    async_log->thread = thread_start("gloam-log", carry, async_log);
    return async_log;
}

FILE *async_log_file(const AsyncLog *async_log)
{
    return async_log->file;
}

uint64_t async_log_dropped_lines(const AsyncLog *async_log)
{
    return async_log->dropped_lines;
}

void async_log_close(AsyncLog *async_log)
{
    fclose(async_log->file);
    close(async_log->backlog_in);
    if (!wakeup_wait(async_log->emptied, CLOSE_WAIT_MS)) {
        // Stuck in a write, the thread keeps the async log until the process ends.
        thread_detach(async_log->thread);
        return;
    }
    thread_join(async_log->thread);
    close(async_log->backlog_out);
    wakeup_free(async_log->emptied);
    free(async_log);
}
