#include "client/bots/options.h"

#include "common/base/flags.h"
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

static bool take_text(const char *flag, const char *given, int chars_max, char *text, Error *error)
{
    text_copy_chars(text, given, chars_max);
    return text_is_clean(given, chars_max) ||
           error_set(error, "%s: expected at most %d characters of plain text", flag, chars_max);
}

static bool take_mode(const char *given, int *mode, Error *error)
{
    *mode = given ? mode_find(given) : ANY_MODE;
    return !given || *mode >= 0 || error_set(error, "--mode: there is no mode \"%s\"", given);
}

static bool read_flags(const char **words, BotOptions *options, Error *error)
{
    const char *mode = NULL;
    const char *level = "";
    const char *password = "";
    const Flag flags[] = {
        {"--players", .number = &options->players, 1, SERVER_PLAYERS_MAX},
        {"--per-room", .number = &options->per_room, 1, ROOM_PLAYERS_MAX},
        {"--fill-to", .number = &options->fill_to, 1, ROOM_PLAYERS_MAX},
        {"--seconds", .number = &options->seconds, 1, SECONDS_MAX},
        {"--mode", .text = &mode},
        {"--level", .text = &level},
        {"--password", .text = &password},
        {"--script", .is_given = &options->is_scripted},
        {"--json", .is_given = &options->is_json},
        {"--help", .is_given = &options->wants_help},
        {"--version", .is_given = &options->wants_version},
    };
    return flags_read(flags, COUNT_OF(flags), words, error) &&
           take_mode(mode, &options->mode, error) &&
           take_text("--level", level, NAME_CHARS_MAX, options->level, error) &&
           take_text("--password", password, PASSWORD_CHARS_MAX, options->password, error);
}

bool bot_options_parse(const char **words, BotOptions *options, Error *error)
{
    *options = (BotOptions){.seconds = 10};
    if (!read_flags(words, options, error)) {
        return false;
    }
    if (options->wants_help || options->wants_version) {
        return true;
    }
    if (!words[0] || words[1]) {
        return error_set(error, "expected one HOST[:PORT]");
    }
    options->server = words[0];
    if (options->fill_to && !options->per_room) {
        return error_set(error, "--fill-to needs --per-room");
    }
    int room_size = max_int(options->per_room, options->fill_to);
    if (options->mode == ANY_MODE && room_size > mode_at(MODE_COOP)->players_max) {
        options->mode = MODE_VERSUS;
    }
    return options->players > 0 || error_set(error, "--players is needed");
}
