// The districts of the Long Night. A new one is an id here, its row in district.c, and its rooms in
// common/maps/generator/rooms.
#pragma once

#include "common/defs/goal.h"

// Replays store these numbers, so a new one goes at the end.
typedef enum {
    DISTRICT_GARDEN,
    DISTRICT_MERE,
    DISTRICT_CRYPT,
    DISTRICT_GALLERY,
    DISTRICT_COUNT,
} DistrictId;

enum { DISTRICT_GOALS = 4 };

typedef struct {
    const char *name; // Also of its music.
    const char *title;
    const char *sentence; // What its ground does.
    const char *art;
    const char *theme;
    const char *ghost, *boss;
    GoalId goals[DISTRICT_GOALS]; // Those that suit it.
    int gusts;                    // A minute.
    int menace; // Per cent of the pack's growth through the night. Less where the ground is worse.
} District;

const District *district_at(int district);
const char *district_name(int district);
