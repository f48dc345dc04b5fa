#include "tests/support/killing.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/rng.h"
#include "common/platform/clock.h"
#include "tests/support/test.h"

enum { SAVES_MAX = 3 };

void *shared_new(size_t size)
{
    return mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
}

void shared_free(void *memory, size_t size)
{
    munmap(memory, size);
}

int save_until_killed(const Path *folder, Save *save, int first)
{
    _Atomic int *next = shared_new(sizeof *next);
    *next = first;
    Micros began = clock_now();
    pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        // Or a failed check would go on to run the other tests here too.
        setenv("CMOCKA_TEST_ABORT", "1", true);
        for (Error error; save(folder, *next, &error);) {
            ++*next;
        }
        _exit(1);
    }
    int status = 0;
    while (*next == first && waitpid(child, &status, WNOHANG) == 0) {
        clock_sleep_until(clock_now() + MILLISECOND);
    }
    // Anywhere in the next few, however fast this machine is.
    Micros each = clock_now() - began;
    clock_sleep_until(clock_now() + each * rng_below(&(Rng){first}, 100 * SAVES_MAX) / 100);
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    int unfinished = *next;
    shared_free(next, sizeof *next);
    return unfinished;
}
