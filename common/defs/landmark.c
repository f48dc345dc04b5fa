#include "common/defs/landmark.h"

#include "common/base/text.h"

const char *landmark_name(int picture)
{
    static const char *const NAMES[LANDMARK_PICTURES] = {
        "anvil",  "bell",       "crystal", "fountain", "moon_gate", "orrery",
        "statue", "toadstools", "tomb",    "tree",     "well",
    };
    return NAMES[picture];
}

int landmark_find(const char *name)
{
    return text_find_name(name, landmark_name, LANDMARK_PICTURES);
}
