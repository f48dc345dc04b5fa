// Who is in a room, by player number.
#pragma once

#include "common/base/limits.h"
#include "common/level/level.h"

typedef struct {
    bool is_present;
    bool is_bot;
    bool is_ready;
    bool is_spectator;
    bool is_away; // The connection has dropped, and the place is being held.
    char name[NAME_SIZE];
    int32_t team;
    int32_t score;
    int32_t ping_ms;
} Member;

typedef struct {
    Member members[ROOM_PLAYERS_MAX];
} Roster;
