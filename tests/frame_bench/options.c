#include "tests/frame_bench/options.h"

#include "common/base/flags.h"
#include "common/base/limits.h"

const char USAGE[] =
    "Usage: frame-bench [OPTION VALUE]...\n"
    "Draws a round between bots off screen, and prints the CPU time of a frame.\n"
    "With no options: 64 players on the level \"arena\", at 1280 by 720.\n"
    "  --mode NAME, --level NAME, --players N, --seed N\n"
    "    the level \"largest\" is at the limits of size and objects, with every lantern lit\n"
    "  --width PIXELS, --height PIXELS\n"
    "  --viewer PLAYER   through whose eyes; -1 for the whole world\n"
    "  --skip TICKS      played before anything is drawn (300)\n"
    "  --after EVENT     then until this event, near the viewer\n"
    "  --countdown N     then draw this many frames of the world held still, as a room does (1)\n"
    "  --frames N        then time this many frames (1200)\n"
    "  --panels 0..2     1 adds chat and the graph, 2 the scoreboard too\n"
    "  --png FILE        save the last frame\n"
    "  --budget MS       exit 1 if the mean frame takes longer\n";

bool options_read(Options *options, const char **words, Error *error)
{
    *options = (Options){.players = ROOM_PLAYERS_MAX,
                         .seed = 1,
                         .width = 1280,
                         .height = 720,
                         .skip = 300,
                         .countdown = 1,
                         .frames = 1200};
    const Flag flags[] = {
        {"--level", .text = &options->level},
        {"--mode", .text = &options->mode},
        {"--png", .text = &options->png},
        {"--after", .text = &options->after},
        {"--players", .number = &options->players, 1, ROOM_PLAYERS_MAX},
        {"--viewer", .number = &options->viewer, NO_PLAYER, ROOM_PLAYERS_MAX - 1},
        {"--seed", .number = &options->seed, 0, INT32_MAX},
        {"--width", .number = &options->width, 160, 7680},
        {"--height", .number = &options->height, 90, 4320},
        {"--skip", .number = &options->skip, 0, 100000},
        {"--countdown", .number = &options->countdown, 1, 100000},
        {"--frames", .number = &options->frames, 1, 100000},
        {"--panels", .number = &options->panels, 0, 2},
        {"--budget", .number = &options->budget_ms, 1, 1000},
        {"--help", .is_given = &options->wants_help},
    };
    if (!flags_read(flags, COUNT_OF(flags), words, error)) {
        return false;
    }
    if (words[0]) {
        return error_set(error, "%s: no such option", words[0]);
    }
    if (!options->mode) {
        options->mode = "versus";
        options->level = options->level ? options->level : "arena";
    }
    return true;
}
