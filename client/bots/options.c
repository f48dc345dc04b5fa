#include "client/bots/options.h"

#include "common/config/option.h"
#include "common/defs/mode.h"

enum { SECONDS_MAX = 7 * 24 * 3600 };

const char BOTS_USAGE[] =
    "usage: gloam-bots HOST[:PORT] --players N [OPTION...]\n"
    "Joins a server with real headless clients, plays, and reports what they saw.\n"
    "With ws://HOST[:PORT][/FOLDER] they come by WebSocket, as browsers do.\n"
    "\n"
    "  --players N    how many clients, up to 4000\n"
    "  --per-room K   make private rooms of K players, rather than joining public ones\n"
    "  --fill-to F    have the server's bots fill each of those rooms to F players\n"
    "  --mode M       the game mode; by default, one that suits the level and the room\n"
    "  --level L      the level's name\n"
    "  --resume       have room N resume the Long Night that is saved under the key N\n"
    "  --seconds S    how long to measure once all are playing, such as 90 or 1h30m (10)\n"
    "  --password P   the server's password\n"
    "  --script       a cheap load pattern in place of the bots' brains\n"
    "  --json         report as one JSON object\n"
    "  --help, --version\n"
    "\n"
    "Exits 0 if every client played to the end, 1 if not, and 2 on bad usage.\n";

#define AT(member) MEMBER(BotOptions, member)

static const Option FLAGS[] = {
    {"players", &NUMBER_KIND, AT(players), 1, SERVER_PLAYERS_MAX},
    {"per_room", &NUMBER_KIND, AT(per_room), 1, ROOM_PLAYERS_MAX},
    {"fill_to", &NUMBER_KIND, AT(fill_to), 1, ROOM_PLAYERS_MAX},
    {"seconds", &SECONDS_KIND, AT(seconds), 1, SECONDS_MAX},
    {"mode", &CHOICE_KIND, AT(mode), 0, MODE_COUNT - 1, .choice_name = mode_name},
    {"level", &TEXT_KIND, AT(level), 0, NAME_CHARS_MAX},
    {"password", &SECRET_KIND, AT(password), 0, PASSWORD_CHARS_MAX},
    {"resume", &FLAG_KIND, AT(resumes_runs)},
    {"script", &FLAG_KIND, AT(is_scripted)},
    {"json", &FLAG_KIND, AT(is_json)},
    {"help", &FLAG_KIND, AT(wants_help)},
    {"version", &FLAG_KIND, AT(wants_version)},
};

bool bot_options_parse(const char **words, BotOptions *options, Error *error)
{
    *options = (BotOptions){.seconds = 10, .mode = ANY_MODE};
    if (!options_read_flags(OPTION_TABLE(FLAGS), words, words, options, error)) {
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
    if (options->resumes_runs && (!options->per_room || options->mode != MODE_NIGHT)) {
        return error_set(error, "--resume needs --per-room and --mode night");
    }
    int room_size = max_int(options->per_room, options->fill_to);
    if (options->mode == ANY_MODE && room_size > mode_at(MODE_COOP)->players_max) {
        options->mode = MODE_VERSUS;
    }
    return options->players > 0 || error_set(error, "--players is needed");
}
