#include "client/app/launch.h"

#include <string.h>

#include "common/base/limits.h"
#include "common/base/text.h"
#include "protocol/link/address.h"

const char LAUNCH_USAGE[] =
    "usage: gloam [HOST[:PORT]] [--name NAME] [--room ROOM] [--replay FILE]\n"
    "\n"
    "Light every lantern before the clock runs out.\n"
    "\n"
    "  HOST[:PORT]    join a public game on this server; the usual port is 27415\n"
    "  --name NAME    play under this name, without changing the saved one\n"
    "  --room ROOM    with a host: join this room, or make it as a private one\n"
    "  --replay FILE  watch a recorded round\n"
    "  --help         show this\n"
    "  --version      show the version\n";

// Where the value of `--flag` or `--flag=value` belongs; NULL for an unknown flag.
static const char **value_of(Launch *launch, const char *flag, size_t length)
{
    const struct {
        const char *flag;
        const char **value;
    } FLAGS[] = {
        {"--name", &launch->name}, {"--room", &launch->room}, {"--replay", &launch->replay}};
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        if (strlen(FLAGS[i].flag) == length && strncmp(flag, FLAGS[i].flag, length) == 0) {
            return FLAGS[i].value;
        }
    }
    return NULL;
}

static bool check_name(const char *flag, const char *name, Error *error)
{
    return !name || (text_is_clean(name, NAME_CHARS_MAX) && !text_same_name(name, "")) ||
           error_set(error, "%s: expected 1 to %d characters of UTF-8 text", flag, NAME_CHARS_MAX);
}

static bool check(const Launch *launch, Error *error)
{
    if (launch->room && !launch->host) {
        return error_set(error, "--room needs a HOST to find the room on");
    }
    if (launch->replay && launch->host) {
        return error_set(error, "give a HOST or --replay, not both");
    }
    HostAndPort parts;
    if (launch->host && !address_split(launch->host, &parts, error)) {
        return false;
    }
    return check_name("--name", launch->name, error) && check_name("--room", launch->room, error);
}

bool launch_parse(Launch *launch, int count, const char *const *arguments, Error *error)
{
    *launch = (Launch){0};
    for (int i = 0; i < count; i++) {
        const char *word = arguments[i];
        size_t length = strcspn(word, "=");
        const char **value = value_of(launch, word, length);
        if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            launch->wants_help = true;
        } else if (strcmp(word, "--version") == 0) {
            launch->wants_version = true;
        } else if (value && !word[length] && i + 1 == count) {
            return error_set(error, "%s needs a value", word);
        } else if (value) {
            *value = word[length] ? word + length + 1 : arguments[++i];
        } else if (word[0] == '-') {
            return error_set(error, "%s: no such option", word);
        } else if (launch->host) {
            return error_set(error, "%s: only one HOST can be given", word);
        } else {
            launch->host = word;
        }
    }
    return check(launch, error);
}
