#include "tests/support/killing.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/rng.h"
#include "common/platform/clock.h"
#include "tests/support/test.h"

enum { SAVES_MAX = 3, KILLS = 12, FILE_BYTES_MAX = 1 << 20 };
enum { EXIT_REFUSED = 10, EXIT_UNEXPLAINED };

void *shared_new(size_t size)
{
    return mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
}

void shared_free(void *memory, size_t size)
{
    munmap(memory, size);
}

static pid_t fork_saver(void)
{
    pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        // Or a failed check would go on to run the other tests here too.
        setenv("CMOCKA_TEST_ABORT", "1", true);
    }
    return child;
}

int save_until_killed(const Path *folder, Save *save, int first)
{
    _Atomic int *next = shared_new(sizeof *next);
    *next = first;
    Micros began = clock_now();
    pid_t child = fork_saver();
    if (child == 0) {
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

static void die(int signal)
{
    (void)signal;
    kill(getpid(), SIGKILL);
}

// No file can grow past `size`: the write that tries to is fatal, or fails as on a full disk.
// Returns whether the save was said to be done.
static bool save_within(const Path *folder, Save *save, int number, rlim_t size, bool is_fatal)
{
    pid_t child = fork_saver();
    if (child == 0) {
        signal(SIGXFSZ, is_fatal ? die : SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, size});
        Error error = {""};
        bool is_saved = save(folder, number, &error);
        _exit(is_saved ? EXIT_SUCCESS : error.text[0] ? EXIT_REFUSED : EXIT_UNEXPLAINED);
    }
    int status = 0;
    waitpid(child, &status, 0);
    if (WIFSIGNALED(status)) {
        assert_true(is_fatal && WTERMSIG(status) == SIGKILL);
    } else if (status != 0) {
        assert_int_equal(WEXITSTATUS(status), EXIT_REFUSED);
    }
    return status == 0;
}

// The limit grows until the save fits.
static void save_cut_short(const Path *folder, StoredFormat format, int number, bool is_fatal)
{
    rlim_t size = 1;
    for (; !save_within(folder, format.save, number, size, is_fatal); size += size / 2 + 7) {
        format.expect(folder, number);
        assert_true(size < FILE_BYTES_MAX);
    }
    assert_true(size > 1);
    format.expect(folder, number + 1);
}

void assert_loses_nothing(const Path *folder, StoredFormat format)
{
    // The first makes the files, and the last two change them.
    save_cut_short(folder, format, 0, true);
    int next = 1;
    for (int i = 0; i < KILLS; i++) {
        next = save_until_killed(folder, format.save, next);
        format.expect(folder, next);
    }
    // That one may have been finished, though it was not said to be.
    assert_true(format.save(folder, next, &(Error){0}));
    save_cut_short(folder, format, next + 1, true);
    save_cut_short(folder, format, next + 2, false);
}
