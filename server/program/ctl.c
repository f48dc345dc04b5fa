// `gloam-server ctl`: sends one command to a running server and shows the answer.
#include <stdlib.h>
#include <string.h>

#include "server/admin/socket.h"
#include "server/program/program.h"

static const char **skip_flags(const char **words)
{
    while (*words && words[0][0] == '-') {
        words += strchr(*words, '=') || !words[1] ? 1 : 2;
    }
    return words;
}

// The flags before the command are the server's own, so both find the same data folder.
static Config *load_config(const char **words, const char **command, Error *error)
{
    const char *first = *command;
    *command = NULL;
    Config *config = config_load(program_sources(words), error);
    *command = first;
    return config;
}

int ctl_main(const char **words)
{
    const char **command = skip_flags(words);
    if (!*command) {
        bool is_asked = *words && strcmp(*words, "--help") == 0;
        FILE *out = is_asked ? stdout : stderr;
        fputs("usage: gloam-server ctl [--data-dir DIR | --config FILE] COMMAND\n", out);
        admin_print_commands(out);
        return is_asked ? EXIT_SUCCESS : EXIT_BAD_USAGE;
    }
    Error error;
    Config *config = load_config(words, command, &error);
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
