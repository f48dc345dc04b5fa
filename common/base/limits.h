// The rates and limits that the game, the protocol and the programs agree on.
#pragma once

#include <stdbool.h>

enum {
    TICK_RATE = 60,

    ROOM_PLAYERS_MAX = 64,
    SERVER_PLAYERS_MAX = 4000,
    NO_PLAYER = -1,

    LEVEL_SIDE_MAX = 256,
    LEVEL_OBJECTS_MAX = 2048,
    JSON_BYTES_MAX = 8 * 1024 * 1024,

    NAME_CHARS_MAX = 24,
    CHAT_CHARS_MAX = 200,
    // Buffer sizes: four bytes a character, and the terminator.
    NAME_SIZE = NAME_CHARS_MAX * 4 + 1,
    CHAT_SIZE = CHAT_CHARS_MAX * 4 + 1,
};

#define MS_TO_TICKS(ms) ((ms)*TICK_RATE / 1000)

static inline bool is_player_number(int number)
{
    return number >= 0 && number < ROOM_PLAYERS_MAX;
}
