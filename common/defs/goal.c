#include "common/defs/goal.h"

static const Goal ALL[GOAL_COUNT] = {
    [GOAL_LIGHT_ALL] = {"light_all", "Light them all",
                        "Light every lantern, then hold the last until it catches.", 270, 5, 4},
    [GOAL_CARRY] = {"carry", "Carry the flame",
                    "Take a flame from a lit lantern, and carry it to each great one.", 270, 5, 4},
    [GOAL_BEACON] = {"beacon", "Hold the beacons",
                     "Light each beacon, and stay in its ring until it catches.", 270, 4, 4},
    [GOAL_SEARCH] = {"search", "Find the Keeper",
                     "Lit lanterns point to the lost Keeper. Find him, and walk him home.", 270, 5,
                     4},
    [GOAL_ESCAPE] = {"escape", "Outrun the fog",
                     "Fog is rolling in from the west. Light the way east, and stay ahead of it.",
                     240, 11, 2},
    [GOAL_BOSS] = {"boss", "Face its master", "Only light can bring it down.", 360, 1, 1},
};

const Goal *goal_at(int goal)
{
    return &ALL[goal];
}

const char *goal_name(int goal)
{
    return ALL[goal].name;
}
