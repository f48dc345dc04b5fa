#include "tests/support/process.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/platform/clock.h"
#include "tests/support/test.h"

enum { WORDS_MAX = 64, READ_SIZE = 4096, SIGNALLED = 128, NOT_FOUND = 127 };
#define PATIENCE (60 * SECOND)

struct Process {
    pid_t id; // 0 once reaped.
    int input, output;
    char *text;
    size_t size;
    size_t awaited; // Where the next search starts.
};

static void become(const char *const *words, int input, int output)
{
    char *arguments[WORDS_MAX + 1] = {0};
    for (int i = 0; i < WORDS_MAX && words[i]; i++) {
        arguments[i] = strdup(words[i]);
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    execvp(words[0], arguments);
    perror(words[0]);
    _exit(NOT_FOUND);
}

Process *process_start(const char *const *words)
{
    int input[2];
    int output[2];
    assert_int_equal(pipe2(input, O_CLOEXEC), 0);
    assert_int_equal(pipe2(output, O_CLOEXEC), 0);
    pid_t id = fork();
    assert_true(id >= 0);
    if (id == 0) {
        become(words, input[0], output[1]);
    }
    close(input[0]);
    close(output[1]);
    Process *process = NEW(Process);
    *process = (Process){.id = id, .input = input[1], .output = output[0], .text = NEW(char)};
    return process;
}

void process_free(Process *process)
{
    if (process->id) {
        kill(process->id, SIGKILL);
        waitpid(process->id, NULL, 0);
    }
    close(process->input);
    close(process->output);
    free(process->text);
    free(process);
}

pid_t process_id(const Process *process)
{
    return process->id;
}

void process_signal(const Process *process, int signal)
{
    assert_true(process->id > 0);
    assert_int_equal(kill(process->id, signal), 0);
}

void process_type(const Process *process, const char *text)
{
    assert_int_equal(write(process->input, text, strlen(text)), strlen(text));
}

// False at the end of the output.
static bool read_more(Process *process, Micros deadline, const char *awaited)
{
    int wait_ms = max_int((int)((deadline - clock_now()) / MILLISECOND), 0);
    struct pollfd output = {.fd = process->output, .events = POLLIN};
    if (wait_ms == 0 || poll(&output, 1, wait_ms) <= 0) {
        fail_msg("gave up waiting for %s in:\n%s", awaited, process->text);
    }
    process->text = memory_resize(process->text, process->size + READ_SIZE + 1, 1);
    ssize_t size = read(process->output, process->text + process->size, READ_SIZE);
    process->size += size > 0 ? (size_t)size : 0;
    process->text[process->size] = '\0';
    return size > 0;
}

const char *process_await(Process *process, const char *part)
{
    Micros deadline = clock_now() + PATIENCE;
    do {
        const char *found = strstr(process->text + process->awaited, part);
        const char *end = found ? strchr(found, '\n') : NULL;
        if (end) {
            process->awaited = (size_t)(end + 1 - process->text);
            return found + strlen(part);
        }
    } while (read_more(process, deadline, part));
    fail_msg("the output ended without \"%s\":\n%s", part, process->text);
    return "";
}

int process_wait(Process *process)
{
    Micros deadline = clock_now() + PATIENCE;
    while (read_more(process, deadline, "the end")) {
    }
    int status = 0;
    assert_int_equal(waitpid(process->id, &status, 0), process->id);
    process->id = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
}

const char *process_output(const Process *process)
{
    return process->text;
}

static void expect_exit(Process *process, int expected)
{
    int status = process_wait(process);
    if (status != expected) {
        fail_msg("exit status %d, not %d, after:\n%s", status, expected, process->text);
    }
}

Process *process_run(const char *const *words, int status)
{
    Process *process = process_start(words);
    expect_exit(process, status);
    return process;
}

Process *process_start_server(const Path *folder, const char *const *flags, int *port)
{
    const char *program = GLOAM_SERVER;
    const char *words[WORDS_MAX + 1] = {program, "--bind=127.0.0.1", "--port=0", "--data-dir",
                                        folder->text};
    for (int count = 5; flags && *flags && count < WORDS_MAX; count++) {
        words[count] = *flags++;
    }
    Process *server = process_start(words);
    *port = (int)strtol(process_await(server, "is listening on UDP port "), NULL, 10);
    return server;
}

void process_stop_server(Process *server)
{
    process_signal(server, SIGTERM);
    expect_exit(server, 0);
    process_free(server);
}

int process_free_tcp_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int probe = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_int_equal(bind(probe, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(probe, (struct sockaddr *)&address, &size), 0);
    close(probe);
    return ntohs(address.sin_port);
}
