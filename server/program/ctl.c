// `gloam-server ctl`: sends one command to a running server and shows the answer.
#include <stdlib.h>
#include <string.h>

#include "server/admin/socket.h"
#include "server/program/program.h"

// Flags count wherever they stand: `stop --data-dir DIR` must not stop some other server, with
// that as its reason. The command's own words stay in `words`.
static void separate_flags(const char **words, const char **flags)
{
    const char **command = words;
    for (; *words; words++) {
        if (strncmp(*words, "--", 2) != 0 || strcmp(*words, "--json") == 0) {
            *command++ = *words;
            continue;
        }
        *flags++ = *words;
        if (!strchr(*words, '=') && words[1]) {
            *flags++ = *++words;
        }
    }
    *command = NULL;
}

static int show_usage(FILE *out, int status)
{
    fputs("usage: gloam-server ctl [--data-dir DIR | --config FILE] COMMAND\n", out);
    admin_print_commands(out);
    return status;
}

// The flags are the server's own, so both find the same data folder.
static int ask(const char *const *flags, const char *const *command)
{
    Error error;
    Config *config = config_load(program_sources(flags), &error);
    if (!config) {
        return program_fail(&error, EXIT_BAD_USAGE);
    }
    AdminResult result = ADMIN_FAILED;
    char *answer = admin_socket_ask(config->data_dir.text, command, &result, &error);
    free(config);
    if (!answer) {
        return program_fail(&error, EXIT_FAILURE);
    }
    fputs(answer, result == ADMIN_DONE ? stdout : stderr);
    free(answer);
    return (int)result;
}

int ctl_main(const char **words)
{
    if (program_take_flag(words, "--help") || (words[0] && strcmp(words[0], "help") == 0)) {
        return show_usage(stdout, EXIT_SUCCESS);
    }
    int count = 0;
    while (words[count]) {
        count++;
    }
    const char **flags = NEW_ARRAY(const char *, count + 1);
    separate_flags(words, flags);
    int status = words[0] ? ask(flags, words) : show_usage(stderr, EXIT_BAD_USAGE);
    free(flags);
    return status;
}
