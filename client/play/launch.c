#include "client/play/launch.h"

#include "common/base/limits.h"
#include "common/config/option.h"
#include "protocol/transport/destination.h"

const char LAUNCH_USAGE[] =
    "usage: gloam [HOST[:PORT]] [--name NAME] [--room ROOM] [--replay FILE] [--host-game]\n"
    "             [--level FILE]\n"
    "\n"
    "Light every lantern before the clock runs out.\n"
    "\n"
    "  HOST[:PORT]    join a public game on this server; the usual port is 27415\n"
    "                 (a link, such as a friend's invite, works too)\n"
    "  --name NAME    play under this name, without changing the saved one\n"
    "  --room ROOM    with a host: join this room, or make it as a private one\n"
    "  --replay FILE  watch a recorded round\n"
    "  --host-game    go straight to a lobby of your own, as Host for Friends does\n"
    "  --level FILE   play a Tiled map at once, and again each time that it is saved\n"
    "  --help         show this\n"
    "  --version      show the version\n";

static const Option FLAGS[] = {
    {"name", &WORD_KIND, MEMBER(Launch, name), 1, NAME_CHARS_MAX},
    {"room", &WORD_KIND, MEMBER(Launch, room), 1, NAME_CHARS_MAX},
    {"replay", &WORD_KIND, MEMBER(Launch, replay)},
    {"host_game", &FLAG_KIND, MEMBER(Launch, wants_to_host)},
    {"level", &WORD_KIND, MEMBER(Launch, level)},
    {"help", &FLAG_KIND, MEMBER(Launch, wants_help)},
    {"version", &FLAG_KIND, MEMBER(Launch, wants_version)},
};

static bool check(const Launch *launch, Error *error)
{
    if (launch->room && !launch->host) {
        return error_set(error, "--room needs a HOST to find the room on");
    }
    if (launch->replay && launch->host) {
        return error_set(error, "give a HOST or --replay, not both");
    }
    if (launch->wants_to_host && (launch->host || launch->replay)) {
        return error_set(error, "--host-game takes no HOST and no --replay");
    }
    if (launch->level && (launch->host || launch->replay || launch->wants_to_host)) {
        return error_set(error, "--level plays alone: it takes no HOST, --replay or --host-game");
    }
    HostAndPort parts;
    return !launch->host || address_split(launch->host, &parts, error);
}

bool launch_parse(Launch *launch, const char **words, Error *error)
{
    *launch = (Launch){0};
    if (!options_read_flags(OPTION_TABLE(FLAGS), words, words, launch, error)) {
        return false;
    }
    if (words[0] && words[1]) {
        return error_set(error, "%s: only one HOST can be given", words[1]);
    }
    launch->host = words[0];
    return check(launch, error);
}
