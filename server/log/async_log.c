#include "server/log/async_log.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "common/platform/process.h"
#include "common/platform/thread.h"
#include "common/platform/wakeup.h"

enum { BACKLOG_BYTES = 1024 * 1024, CLOSE_WAIT_MS = 200 };

typedef struct {
    char *bytes;
    size_t size, capacity;
} Backlog;

struct AsyncLog {
    int target;
    _Atomic uint64_t dropped_lines;
    Wakeup has_work, emptied;
    Thread *thread;

    Mutex *mutex; // For the rest.
    Backlog backlog;
    size_t unwritten; // The backlog, and what the thread has taken from it.
    bool is_closing;
};

static void append(Backlog *backlog, const char *line, size_t size)
{
    if (backlog->size + size > backlog->capacity) {
        backlog->capacity = 2 * (backlog->size + size);
        backlog->bytes = memory_resize(backlog->bytes, backlog->capacity, 1);
    }
    memcpy(backlog->bytes + backlog->size, line, size);
    backlog->size += size;
}

void async_log_write(AsyncLog *async_log, const char *lines)
{
    mutex_lock(async_log->mutex);
    for (size_t size = 0; *lines; lines += size) {
        size = strcspn(lines, "\n");
        size += lines[size] == '\n';
        if (async_log->unwritten + size > BACKLOG_BYTES) {
            async_log->dropped_lines++;
        } else {
            append(&async_log->backlog, lines, size);
            async_log->unwritten += size;
        }
    }
    mutex_unlock(async_log->mutex);
    wakeup_signal(async_log->has_work);
}

static void carry(void *context)
{
    AsyncLog *async_log = context;
    for (bool is_last = false; !is_last;) {
        wakeup_wait(async_log->has_work, WAIT_FOR_EVER);
        wakeup_clear(async_log->has_work);
        mutex_lock(async_log->mutex);
        Backlog taken = async_log->backlog;
        async_log->backlog = (Backlog){0};
        is_last = async_log->is_closing;
        mutex_unlock(async_log->mutex);

        process_write(async_log->target, taken.bytes, taken.size);
        free(taken.bytes);
        mutex_lock(async_log->mutex);
        async_log->unwritten -= taken.size;
        mutex_unlock(async_log->mutex);
    }
    wakeup_signal(async_log->emptied);
}

AsyncLog *async_log_open(int descriptor)
{
    AsyncLog *async_log = NEW(AsyncLog);
    async_log->target = descriptor;
    async_log->has_work = wakeup_new();
    async_log->emptied = wakeup_new();
    async_log->mutex = mutex_new();
    async_log->thread = thread_start("gloam-log", carry, async_log);
    return async_log;
}

uint64_t async_log_dropped_lines(const AsyncLog *async_log)
{
    return async_log->dropped_lines;
}

void async_log_close(AsyncLog *async_log)
{
    mutex_lock(async_log->mutex);
    async_log->is_closing = true;
    mutex_unlock(async_log->mutex);
    wakeup_signal(async_log->has_work);
    if (!wakeup_wait(async_log->emptied, CLOSE_WAIT_MS)) {
        // Stuck in a write, the thread keeps the async log until the process ends.
        thread_detach(async_log->thread);
        return;
    }
    thread_join(async_log->thread);
    mutex_free(async_log->mutex);
    wakeup_free(async_log->has_work);
    wakeup_free(async_log->emptied);
    free(async_log);
}
