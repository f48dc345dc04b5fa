#include "common/defs/mode.h"

#include "common/base/text.h"
#include "common/defs/haunt.h"
#include "common/defs/night.h"

static const Mode ALL[MODE_COUNT] = {
    [MODE_COOP] =
        {
            .name = "coop",
            .title = "Co-op",
            .summary = "Light every lantern before the clock runs out, alone or with friends.",
            .players_min = 1,
            .players_max = 16,
            .has_bots = true,
            .has_high_scores = true,
            .score_rules = 2,
            .is_uncharted = true,
            .has_lives = true,
            .has_snuffing = true,
        },
    [MODE_VERSUS] =
        {
            .name = "versus",
            .title = "Versus",
            .summary = "Sun against Moon: stand by the lanterns to turn them to your side.",
            .players_min = 2,
            .players_max = ROOM_PLAYERS_MAX,
            .has_sides = true,
            .has_bots = true,
            .spectator_delay_seconds = 10,
        },
    [MODE_TILT] =
        {
            .name = "tilt",
            .title = "Tilt",
            .summary = "Roll an orb into the lanterns, past bumpers, pits and ghosts.",
            .players_min = 1,
            .players_max = 4,
            .has_bots = true,
            .has_high_scores = true,
            .score_rules = 2,
        },
    [MODE_TRAINING] =
        {
            .name = "training",
            .title = "Training",
            .summary = "The Keeper teaches you the trade, a step at a time.",
            .is_uncharted = true,
            .players_min = 1,
            .players_max = 1,
        },
    [MODE_NIGHT] =
        {
            .name = "night",
            .title = "The Long Night",
            .summary = "One run from dusk to dawn: new streets, charms and omens every time.",
            .players_min = 1,
            .players_max = RUN_PLAYERS_MAX,
            .has_bots = true,
            .has_high_scores = true,
            .score_rules = 1,
            .is_uncharted = true,
            .has_lives = true,
            .has_snuffing = true,
        },
    [MODE_HAUNT] =
        {
            .name = "haunt",
            .title = "Haunt",
            .summary = "One of you is the ghost, unseen in the dark. The rest must light the maze.",
            .players_min = 2,
            .players_max = HAUNT_PLAYERS_MAX,
            .has_haunters = true,
            .has_bots = true,
            .spectator_delay_seconds = 10,
        },
};

const Mode *mode_at(int mode)
{
    return &ALL[mode];
}

const char *mode_name(int mode)
{
    return ALL[mode].name;
}

int mode_find(const char *name)
{
    return text_find_name(name, mode_name, MODE_COUNT);
}
