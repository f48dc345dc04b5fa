#include "client/app/launch.h"

#include "common/base/flags.h"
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

bool launch_parse(Launch *launch, const char **words, Error *error)
{
    *launch = (Launch){0};
    const Flag flags[] = {
        {"--name", .text = &launch->name},       {"--room", .text = &launch->room},
        {"--replay", .text = &launch->replay},   {"--help", .is_given = &launch->wants_help},
        {"-h", .is_given = &launch->wants_help}, {"--version", .is_given = &launch->wants_version},
    };
    if (!flags_read(flags, COUNT_OF(flags), words, error)) {
        return false;
    }
    if (words[0] && words[1]) {
        return error_set(error, "%s: only one HOST can be given", words[1]);
    }
    launch->host = words[0];
    return check(launch, error);
}
