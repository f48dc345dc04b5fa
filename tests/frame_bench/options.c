#include "tests/frame_bench/options.h"

#include <string.h>

#include "common/base/limits.h"
#include "common/base/text.h"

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

static bool read_option(Options *options, const char *name, const char *value, Error *error)
{
    const struct {
        const char *name;
        const char **text;
        int *number;
        int min, max;
    } table[] = {
        {"--level", .text = &options->level},
        {"--mode", .text = &options->mode},
        {"--png", .text = &options->png},
        {"--after", .text = &options->after},
        {"--players", NULL, &options->players, 1, ROOM_PLAYERS_MAX},
        {"--viewer", NULL, &options->viewer, NO_PLAYER, ROOM_PLAYERS_MAX - 1},
        {"--seed", NULL, &options->seed, 0, INT32_MAX},
        {"--width", NULL, &options->width, 160, 7680},
        {"--height", NULL, &options->height, 90, 4320},
        {"--skip", NULL, &options->skip, 0, 100000},
        {"--countdown", NULL, &options->countdown, 1, 100000},
        {"--frames", NULL, &options->frames, 1, 100000},
        {"--panels", NULL, &options->panels, 0, 2},
        {"--budget", NULL, &options->budget_ms, 1, 1000},
    };
    for (int i = 0; i < COUNT_OF(table); i++) {
        if (strcmp(name, table[i].name) != 0) {
            continue;
        }
        if (!value) {
            return error_set(error, "%s: needs a value", name);
        }
        if (table[i].text) {
            *table[i].text = value;
            return true;
        }
        return text_to_int(value, table[i].min, table[i].max, table[i].number) ||
               error_set(error, "%s: expected a whole number from %d to %d", name, table[i].min,
                         table[i].max);
    }
    return error_set(error, "%s: not an option", name);
}

bool options_read(Options *options, char **words, Error *error)
{
    *options = (Options){.players = ROOM_PLAYERS_MAX,
                         .seed = 1,
                         .width = 1280,
                         .height = 720,
                         .skip = 300,
                         .countdown = 1,
                         .frames = 1200};
    for (; *words && !options->wants_help; words += words[1] ? 2 : 1) {
        options->wants_help = strcmp(*words, "--help") == 0;
        if (!options->wants_help && !read_option(options, words[0], words[1], error)) {
            return false;
        }
    }
    if (!options->mode) {
        options->mode = "versus";
        options->level = options->level ? options->level : "arena";
    }
    return true;
}
