// `gloam-server` started from an interactive shell, in a terminal that the test holds.
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/platform/clock.h"
#include "tests/process/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

typedef struct {
    int terminal;
    pid_t shell, server;
    char seen[8192];
} Session;

static void type(const Session *session, const char *text)
{
    assert_int_equal(write(session->terminal, text, strlen(text)), strlen(text));
}

static void await(Session *session, const char *part)
{
    size_t size = 0;
    session->seen[0] = '\0';
    while (!strstr(session->seen, part)) {
        struct pollfd output = {.fd = session->terminal, .events = POLLIN};
        if (size + 1 == sizeof session->seen || poll(&output, 1, 20000) != 1 ||
            read(session->terminal, session->seen + size, 1) != 1) {
            fail_msg("gave up waiting for %s in:\n%s", part, session->seen);
        }
        session->seen[++size] = '\0';
    }
}

static void start(Session *session, const Path *folder)
{
    session->terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(unlockpt(session->terminal), 0);
    session->shell = fork();
    if (session->shell == 0) {
        setsid();
        signal(SIGHUP, SIG_DFL);
        int inside = open(ptsname(session->terminal), O_RDWR);
        for (int stream = 0; stream <= STDERR_FILENO; stream++) {
            dup2(inside, stream);
        }
        setenv("HISTFILE", "", true);
        execlp("bash", "bash", "--norc", "-is", GLOAM_SERVER, folder->text, NULL);
        _exit(EXIT_FAILURE);
    }
    prctl(PR_SET_CHILD_SUBREAPER,
          1); // So that the server can be waited for once the shell is gone.
    type(session, "\"$1\" --bind 127.0.0.1 --port 0 --data-dir \"$2\"\n");
    await(session, "for commands");
    session->server = tcgetpgrp(session->terminal);
}

static void close_terminal(const Session *session)
{
    close(session->terminal);
    assert_int_equal(waitpid(session->shell, NULL, 0), session->shell);
}

static void expect_clean_stop(const Session *session, const Path *folder)
{
    for (int tries = 0; waitpid(session->server, NULL, WNOHANG) == 0; tries++) {
        if (tries == 1000) {
            kill(session->server, SIGKILL);
        }
        clock_sleep_until(clock_now() + 10 * MILLISECOND);
    }
    assert_false(file_exists(path_join(folder->text, "admin.sock").text));
}

static void send_to_background(Session *session)
{
    type(session, "\x1A");
    await(session, "Stopped");
    type(session, "bg\n");
    await(session, " &");
}

static void the_console_answers_after_a_spell_in_the_background(void **state)
{
    Session session;
    start(&session, *state);
    send_to_background(&session);
    // While the shell sleeps, the line waits where the server sees it.
    type(&session, "echo $((6 * 7)); sleep 0.5\n");
    await(&session, "42\r");
    type(&session, "fg\n");
    for (int tries = 0; tcgetpgrp(session.terminal) != session.server; tries++) {
        assert_in_range(tries, 0, 2000);
        clock_sleep_until(clock_now() + 10 * MILLISECOND);
    }

    type(&session, "say still here\n");
    await(&session, "said: still here");
    type(&session, "stop\n");
    close_terminal(&session);
    expect_clean_stop(&session, *state);
}

static void sighup_reloads_until_the_terminal_closes(void **state)
{
    Session session;
    start(&session, *state);
    kill(session.server, SIGHUP);
    await(&session, "reloaded");

    close_terminal(&session);
    expect_clean_stop(&session, *state);
}

static void a_disowned_server_outlives_its_terminal(void **state)
{
    const Path *folder = *state;
    Session session;
    start(&session, folder);
    send_to_background(&session);
    type(&session, "disown; echo $((6 * 7))\n");
    await(&session, "42\r");

    close_terminal(&session);
    EXPECT_CTL(folder, 0, "stopping: Only now", "stop", "Only now");
    expect_clean_stop(&session, folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_console_answers_after_a_spell_in_the_background),
        SCRATCH_TEST(sighup_reloads_until_the_terminal_closes),
        SCRATCH_TEST(a_disowned_server_outlives_its_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
