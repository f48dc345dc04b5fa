#include "common/defs/goal.h"

static const StageGoal ALL[GOAL_COUNT] = {
    [GOAL_LIGHT_ALL] = {"light_all",
                        "Light them all",
                        "Light every lantern, then hold the last.",
                        "hud/lantern_lit",
                        270,
                        {5, 4},
                        .lantern_percent = 100},
    [GOAL_CARRY] = {"carry",
                    "Carry the flame",
                    "Carry a flame from a lit lantern to each great one.",
                    "item/flame",
                    300,
                    {6, 4},
                    .stations = 6,
                    .station_kind = "lantern",
                    "great"},
    [GOAL_BEACON] = {"beacon",
                     "Hold the beacons",
                     "Light the marked beacon, and stay in its ring.",
                     "hud/capture",
                     240,
                     {4, 4},
                     .lantern_percent = 60,
                     .stations = 4,
                     .station_kind = "lantern"},
    [GOAL_SEARCH] = {"search",
                     "Find the Keeper",
                     "Light lanterns: each points to the lost Keeper.",
                     "omen/keeper",
                     330,
                     {6, 4},
                     .lantern_percent = 85,
                     .stations = 1,
                     .station_kind = "keeper",
                     ""},
    [GOAL_ESCAPE] = {"escape",
                     "Outrun the fog",
                     "Light the marked way east, ahead of the fog.",
                     "omen/fog",
                     270,
                     {15, 3},
                     .lantern_percent = 20,
                     .stations = 14,
                     .station_kind = "lantern",
                     .is_eastward = true},
    [GOAL_BOSS] = {"boss", "Face its master", "Only light can bring it down.", "mark/hunted", 360,
                   .rooms = {2, 2}},
};

const StageGoal *goal_at(int goal)
{
    return &ALL[goal];
}

const char *goal_name(int goal)
{
    return ALL[goal].name;
}

ShortText station_detail(int number)
{
    return short_text("station,%d", number);
}
