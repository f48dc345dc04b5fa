#include "common/platform/process.h"

#include <errno.h>
#include <malloc.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/resource.h>
#include <unistd.h>

const char *const *process_environment(void)
{
    return (const char *const *)environ;
}

void process_write(int descriptor, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(descriptor, bytes, size);
        if (written > 0) {
            bytes += written;
            size -= written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else {
            return;
        }
    }
}

void process_show(FILE *stream, const char *text)
{
    fputs(text, stream);
}

void process_allow_many_sockets(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

bool process_is_asked_to_stop(void)
{
    sigset_t waiting;
    return sigpending(&waiting) == 0 &&
           (sigismember(&waiting, SIGTERM) == 1 || sigismember(&waiting, SIGINT) == 1);
}

void process_trim_memory(void)
{
    malloc_trim(0);
}

void process_relaunch(const char *const *words, Error *error)
{
    int count = 0;
    while (words[count]) {
        count++;
    }
    const char **arguments = NEW_ARRAY(const char *, count + 2);
    arguments[0] = (const char *)getauxval(AT_EXECFN); // NOLINT(performance-no-int-to-ptr)
    memcpy(arguments + 1, words, count * sizeof *words);
    execv(arguments[0], (void *)arguments);
    error_set(error, "cannot start %s again: %s", arguments[0], strerror(errno));
    free(arguments);
}
