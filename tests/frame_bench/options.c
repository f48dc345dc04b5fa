#include "tests/frame_bench/options.h"

#include "client/layers/state/pane.h"
#include "common/base/limits.h"
#include "common/config/option.h"
#include "common/defs/charm.h"
#include "common/defs/district.h"
#include "common/defs/night.h"
#include "common/defs/omen.h"

const char USAGE[] =
    "Usage: frame-bench [OPTION VALUE]...\n"
    "Draws a round between bots off screen, and prints the CPU time of a frame.\n"
    "With no options: 64 players on the level \"arena\", at 1280 by 720.\n"
    "  --mode NAME, --level NAME, --players N, --seed N\n"
    "    the level \"largest\" is at the limits of size and objects, with every lantern lit\n"
    "  --stage N, --district N, --goal N, --omen N   the stage, with --mode night\n"
    "  --charms N        for each player, chosen by the seed\n"
    "  --width PIXELS, --height PIXELS\n"
    "  --viewer PLAYER   through whose eyes; -1 for the whole world\n"
    "  --views N         also as a split screen of N; exit 1 if that costs over twice as much\n"
    "  --skip TICKS      played before anything is drawn (300)\n"
    "  --after EVENT     then until this event, near the viewer\n"
    "  --countdown N     then draw this many frames of the world held still, as a room does "
    "(180);\n"
    "                    the dearest of them is reported as the opening\n"
    "  --frames N        then time this many frames (1200)\n"
    "  --panels 0..2     1 adds chat and the graph, 2 the scoreboard too\n"
    "  --png FILE        save the last frame\n"
    "  --budget MS       exit 1 if the mean frame takes longer\n";

static const Option FLAGS[] = {
    {"level", &WORD_KIND, MEMBER(Options, level)},
    {"mode", &WORD_KIND, MEMBER(Options, mode)},
    {"png", &WORD_KIND, MEMBER(Options, png)},
    {"after", &WORD_KIND, MEMBER(Options, after)},
    {"players", &NUMBER_KIND, MEMBER(Options, players), 1, ROOM_PLAYERS_MAX},
    {"viewer", &NUMBER_KIND, MEMBER(Options, viewer), NO_PLAYER, ROOM_PLAYERS_MAX - 1},
    {"views", &NUMBER_KIND, MEMBER(Options, views), 1, PANES_MAX},
    {"seed", &NUMBER_KIND, MEMBER(Options, seed), 0, INT32_MAX},
    {"stage", &NUMBER_KIND, MEMBER(Options, stage), 0, RUN_STAGES - 1},
    {"charms", &NUMBER_KIND, MEMBER(Options, charms), 0, CHARM_COUNT},
    {"district", &NUMBER_KIND, MEMBER(Options, district), 0, DISTRICT_COUNT - 1},
    {"goal", &NUMBER_KIND, MEMBER(Options, goal), 0, GOAL_COUNT - 1},
    {"omen", &NUMBER_KIND, MEMBER(Options, omen), 0, OMEN_COUNT - 1},
    {"width", &NUMBER_KIND, MEMBER(Options, width), 160, 7680},
    {"height", &NUMBER_KIND, MEMBER(Options, height), 90, 4320},
    {"skip", &NUMBER_KIND, MEMBER(Options, skip), 0, 100000},
    {"countdown", &NUMBER_KIND, MEMBER(Options, countdown), 1, 100000},
    {"frames", &NUMBER_KIND, MEMBER(Options, frames), 1, 100000},
    {"panels", &NUMBER_KIND, MEMBER(Options, panels), 0, 2},
    {"budget", &NUMBER_KIND, MEMBER(Options, budget_ms), 1, 1000},
    {"help", &FLAG_KIND, MEMBER(Options, wants_help)},
};

bool options_read(Options *options, const char **words, Error *error)
{
    *options = (Options){.players = ROOM_PLAYERS_MAX,
                         .views = 1,
                         .seed = 1,
                         .width = 1280,
                         .height = 720,
                         .skip = 300,
                         .countdown = 3 * TICK_RATE,
                         .frames = 1200};
    if (!options_read_flags(OPTION_TABLE(FLAGS), words, NULL, options, error)) {
        return false;
    }
    if (!options->mode) {
        options->mode = "versus";
        options->level = options->level ? options->level : "arena";
    }
    return true;
}
