// The page that shows who is playing and the score tables, as HTML that needs no script.
#pragma once

#include <stdio.h>

#include "protocol/messages/room.h"

enum { STATUS_ROOMS_MAX = 64, STATUS_NAMES_MAX = 256 };

typedef struct {
    char name[NAME_SIZE], room[NAME_SIZE];
    bool is_watching;
} StatusPlayer;

// Only what anyone may know.
typedef struct {
    char name[NAME_SIZE], motd[CHAT_SIZE];
    int people; // All of them, named or not.
    RoomSummary rooms[STATUS_ROOMS_MAX];
    StatusPlayer players[STATUS_NAMES_MAX];
    int room_count, player_count;
} PublicStatus;

// A `table_count` below 0 means that the scores cannot be read.
void status_write(const PublicStatus *status, const ScoreTable *tables, int table_count, FILE *out);
