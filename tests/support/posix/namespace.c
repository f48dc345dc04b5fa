#include "tests/support/namespace.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/test.h"

// An ordinary user may make networks as the root of a user namespace of their own.
static bool become_root(void)
{
    unsigned user = geteuid();
    if (unshare(CLONE_NEWUSER) != 0) {
        return false;
    }
    FILE *map = fopen("/proc/self/uid_map", "we");
    if (!map) {
        return false;
    }
    fprintf(map, "0 %u 1\n", user);
    return fclose(map) == 0;
}

int namespace_enter_new(void)
{
    if ((geteuid() != 0 && !become_root()) || unshare(CLONE_NEWNET) != 0) {
        print_message("skipped: cannot make a network namespace here: %s\n", strerror(errno));
        skip();
    }
    RUN_IP("link", "set", "lo", "up");
    int descriptor = open("/proc/self/ns/net", O_RDONLY | O_CLOEXEC);
    assert_true(descriptor >= 0);
    return descriptor;
}
