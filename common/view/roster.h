// Who is in a room, by player number.
#pragma once

#include "common/base/limits.h"
#include "common/level/level.h"

// Colours count from 1. Without one, as in older replays, a player goes by their number.
enum { NO_COLOUR, COLOUR_COUNT = 16 };

// For show alone. 0 is what everyone starts with, and stands in for a number that has no art yet.
enum { OUTFIT_ID_MAX = 31 };
typedef struct {
    int32_t hat, lamp;
} Outfit;

typedef struct {
    bool is_present;
    bool is_bot;
    bool is_ready;
    bool is_spectator;
    bool is_away; // The connection has dropped, and the place is being held.
    char name[NAME_SIZE];
    int32_t team;
    int32_t colour;
    Outfit outfit;
    int32_t score;
    int32_t ping_ms;
} Member;

typedef struct {
    Member members[ROOM_PLAYERS_MAX];
} Roster;

// Which of the COLOUR_COUNT paints a player wears, from 0.
static inline int roster_paint(const Roster *roster, int player)
{
    int colour = roster->members[player].colour;
    return colour == NO_COLOUR ? player % COLOUR_COUNT : colour - 1;
}
