#include "common/defs/district.h"

static const District ALL[DISTRICT_COUNT] = {
    [DISTRICT_GARDEN] =
        {
            .name = "garden",
            .title = "Hedge Garden",
            .sentence = "Dry hedges burn at a touch of your lamp, and levers open the gates.",
            .art = "district/garden",
            .theme = "garden",
            .ghost = "captain",
            .boss = "thornking",
            .goals = {GOAL_LIGHT_ALL, GOAL_CARRY, GOAL_SEARCH, GOAL_BEACON},
            .menace = 120,
        },
    [DISTRICT_MERE] =
        {
            .name = "mere",
            .title = "Frozen Mere",
            .sentence = "Ice carries you on. Gusts gutter a lamp unless a wall shelters it.",
            .art = "district/mere",
            .theme = "frost",
            .ghost = "splitter",
            .boss = "rimewraith",
            .goals = {GOAL_LIGHT_ALL, GOAL_BEACON, GOAL_SEARCH, GOAL_ESCAPE},
            .gusts = 3,
            .menace = 90,
        },
    [DISTRICT_CRYPT] =
        {
            .name = "crypt",
            .title = "Drowned Crypt",
            .sentence = "Ghosts will not cross water, but wading is slow and damps your lamp.",
            .art = "district/crypt",
            .theme = "cistern",
            .ghost = "creeper",
            .boss = "glutton",
            .goals = {GOAL_LIGHT_ALL, GOAL_CARRY, GOAL_BEACON, GOAL_ESCAPE},
            .menace = 140,
        },
    [DISTRICT_GALLERY] =
        {
            .name = "gallery",
            .title = "Mirror Gallery",
            .sentence = "Touch a mirror to turn it. Its beam lights lanterns and scatters ghosts.",
            .art = "district/gallery",
            .theme = "abbey",
            .ghost = "mimic",
            .boss = "lookingglass",
            .goals = {GOAL_LIGHT_ALL, GOAL_CARRY, GOAL_BEACON, GOAL_SEARCH},
            .menace = 120,
        },
};

const District *district_at(int district)
{
    return &ALL[district];
}

const char *district_name(int district)
{
    return ALL[district].name;
}
