#include "client/bots/options.h"

#include <getopt.h>

#include "common/base/text.h"
#include "common/modes/mode.h"

enum { SECONDS_MAX = 7 * 24 * 3600 };

const char BOTS_USAGE[] =
    "usage: gloam-bots HOST[:PORT] --players N [OPTION...]\n"
    "Joins a server with real headless clients, plays, and reports what they saw.\n"
    "\n"
    "  --players N    how many clients, up to 4000\n"
    "  --per-room K   make private rooms of K players, rather than joining public ones\n"
    "  --fill-to F    have the server's bots fill each of those rooms to F players\n"
    "  --mode M       the game mode; by default, one that suits the level and the room\n"
    "  --level L      the level's name\n"
    "  --seconds S    how long to measure, once all are playing (10)\n"
    "  --password P   the server's password\n"
    "  --script       a cheap load pattern in place of the bots' brains\n"
    "  --json         report as one JSON object\n"
    "  --help, --version\n"
    "\n"
    "Exits 0 if every client played to the end, 1 if not, and 2 on bad usage.\n";

static const struct option FLAGS[] = {
    {"players", required_argument, NULL, 'n'},  {"per-room", required_argument, NULL, 'k'},
    {"fill-to", required_argument, NULL, 'f'},  {"mode", required_argument, NULL, 'm'},
    {"level", required_argument, NULL, 'l'},    {"seconds", required_argument, NULL, 's'},
    {"password", required_argument, NULL, 'p'}, {"script", no_argument, NULL, 'c'},
    {"json", no_argument, NULL, 'j'},           {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},        {0},
};

static bool read_number(const char *flag, int max, int *value, Error *error)
{
    return text_to_int(optarg, 1, max, value) ||
           error_set(error, "--%s: expected a whole number from 1 to %d, not \"%s\"", flag, max,
                     optarg);
}

static bool read_text(const char *flag, int chars_max, char *text, Error *error)
{
    text_copy_chars(text, optarg, chars_max);
    return text_is_clean(optarg, chars_max) ||
           error_set(error, "--%s: expected at most %d characters of plain text", flag, chars_max);
}

static bool read_flag(int flag, const char *typed, BotOptions *options, Error *error)
{
    switch (flag) {
    case 'n':
        return read_number("players", SERVER_PLAYERS_MAX, &options->players, error);
    case 'k':
        return read_number("per-room", ROOM_PLAYERS_MAX, &options->per_room, error);
    case 'f':
        return read_number("fill-to", ROOM_PLAYERS_MAX, &options->fill_to, error);
    case 's':
        return read_number("seconds", SECONDS_MAX, &options->seconds, error);
    case 'l':
        return read_text("level", NAME_CHARS_MAX, options->level, error);
    case 'p':
        return read_text("password", PASSWORD_CHARS_MAX, options->password, error);
    case 'm':
        options->mode = mode_find(optarg);
        return options->mode >= 0 || error_set(error, "--mode: there is no mode \"%s\"", optarg);
    case ':':
        return error_set(error, "%s needs a value", typed);
    case '?':
        return error_set(error, "unknown option %s", typed);
    default:
        options->is_scripted |= flag == 'c';
        options->is_json |= flag == 'j';
        options->wants_help |= flag == 'h';
        options->wants_version |= flag == 'v';
        return true;
    }
}

bool bot_options_parse(int argc, char **argv, BotOptions *options, Error *error)
{
    *options = (BotOptions){.mode = ANY_MODE, .seconds = 10};
    for (int flag; (flag = getopt_long(argc, argv, ":", FLAGS, NULL)) != -1;) {
        if (!read_flag(flag, argv[optind - 1], options, error)) {
            return false;
        }
    }
    if (options->wants_help || options->wants_version) {
        return true;
    }
    if (optind != argc - 1) {
        return error_set(error, "expected one HOST[:PORT]");
    }
    options->server = argv[optind];
    if (options->fill_to && !options->per_room) {
        return error_set(error, "--fill-to needs --per-room");
    }
    int room_size = max_int(options->per_room, options->fill_to);
    if (options->mode == ANY_MODE && room_size > mode_at(MODE_COOP)->players_max) {
        options->mode = MODE_VERSUS;
    }
    return options->players > 0 || error_set(error, "--players is needed");
}
