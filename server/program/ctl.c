// `gloam-server ctl`: sends one command to a running server and shows the answer.
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/config/jsonc.h"
#include "common/config/option.h"
#include "server/admin/socket.h"
#include "server/program/program.h"

typedef struct {
    Path config, data_dir;
    int port;
    bool wants_help;
} Target;

// The first two are variables too. GLOAM_PORT is not, since a flag may have overridden it.
enum { CONFIG, DATA_DIR, VARIABLE_COUNT };

static const Option FLAGS[] = {
    [CONFIG] = {"config", &PATH_KIND, MEMBER(Target, config)},
    [DATA_DIR] = {"data_dir", &PATH_KIND, MEMBER(Target, data_dir)},
    {"port", &NUMBER_KIND, MEMBER(Target, port), 1, UINT16_MAX},
    {"help", &FLAG_KIND, MEMBER(Target, wants_help)},
};

// Flags count wherever they stand: `stop --data-dir DIR` must not stop some other server, with that
// as its reason. Nor must `stop --folder DIR`.
static bool read_words(const char **words, Target *target, Error *error)
{
    OptionTable variables = {.options = FLAGS, .count = VARIABLE_COUNT};
    OptionTable flags = {.options = FLAGS, .count = COUNT_OF(FLAGS), .takes_text = true};
    if (!options_read_variables(variables, program_sources(NULL).environment, target, error) ||
        !options_read_flags(flags, words, words, target, error)) {
        return false;
    }
    bool is_stop =
        words[0] && (text_same_name(words[0], "stop") || text_same_name(words[0], "restart"));
    for (; is_stop && *words; words++) {
        if (option_flag_dashes(*words) == 2) {
            return error_set(error, "%.80s: no such option; see ctl --help", *words);
        }
    }
    return true;
}

// A fault in the file must not cut off the server that still runs on its last good reading.
// Guessing is safe, since a server is chosen only if it names the same file.
static void find_data_dir(Target *target)
{
    cJSON *strings = jsonc_salvage_strings(target->config.text);
    for (const cJSON *key = strings ? strings->child : NULL; key && key->next; key = key->next) {
        if (option_is_meant(&FLAGS[DATA_DIR], key->valuestring)) {
            option_read_text(&FLAGS[DATA_DIR], key->next->valuestring,
                             path_parent(target->config.text).text, target, &(Error){""});
        }
    }
    cJSON_Delete(strings);
    if (!target->data_dir.text[0]) {
        target->data_dir = config_usual_data_dir();
    }
}

// Adds the server to `seen`, whether it is the one or not.
static bool is_target(const Target *target, const char *answer, Error *seen)
{
    cJSON *status = cJSON_Parse(answer);
    const char *config = cJSON_GetStringValue(cJSON_GetObjectItem(status, "config"));
    config = config ? config : "";
    double port = cJSON_GetNumberValue(cJSON_GetObjectItem(status, "port"));
    error_set(seen, "%s%s--port %g%s%s", seen->text, seen->text[0] ? ", and " : "", port,
              config[0] ? " --config " : "", config);
    bool is_meant =
        (!target->port || port == target->port) &&
        (!target->config.text[0] || strcmp(config, path_resolve(target->config.text).text) == 0);
    cJSON_Delete(status);
    return is_meant;
}

static bool choose_server(const Target *target, int *chosen, Error *error)
{
    static const char *const STATUS[] = {"status", "--json", NULL};
    const char *folder = target->data_dir.text;
    Error seen = {""};
    int matches = 0;
    for (int slot = 0; slot < ADMIN_SLOTS; slot++) {
        AdminAnswer answer = admin_socket_ask(folder, slot, STATUS, error);
        if (!answer.text && !answer.is_vacant) {
            return false;
        }
        if (answer.text && is_target(target, answer.text, &seen)) {
            *chosen = slot;
            matches++;
        }
        free(answer.text);
    }
    if (!seen.text[0]) {
        return error_set(error, "no server is running in %s; give its --data-dir", folder);
    }
    return matches == 1 ||
           error_set(error, "%s in %s, which has %s",
                     matches ? "say which server you mean" : "that server is not running", folder,
                     seen.text);
}

static int show_usage(FILE *out, int status)
{
    fputs("usage: gloam-server ctl [--data-dir DIR] [--config FILE] [--port N] COMMAND\n", out);
    admin_print_commands(out);
    return status;
}

int ctl_main(const char **words)
{
    Target target = {0};
    Error error;
    if (!read_words(words, &target, &error)) {
        return program_fail(&error, EXIT_BAD_USAGE);
    }
    if (target.wants_help || (words[0] && strcmp(words[0], "help") == 0)) {
        return show_usage(stdout, EXIT_SUCCESS);
    }
    if (!words[0]) {
        return show_usage(stderr, EXIT_BAD_USAGE);
    }
    if (!target.data_dir.text[0]) {
        find_data_dir(&target);
    }
    int slot = 0;
    AdminAnswer answer = {0};
    if (config_check_data_dir(&target.data_dir, &error) && choose_server(&target, &slot, &error)) {
        answer = admin_socket_ask(target.data_dir.text, slot, words, &error);
    }
    if (!answer.text) {
        return program_fail(&error, EXIT_FAILURE);
    }
    fputs(answer.text, answer.result == ADMIN_DONE ? stdout : stderr);
    free(answer.text);
    return (int)answer.result;
}
