// What outlasts a restart, as a plain value: each room that has people, and their places in it.
// Games under way do not; their rooms come back in the lobby.
#pragma once

#include <stdlib.h>

#include "protocol/messages/message.h"
#include "server/core/settings.h"

typedef struct {
    RoomSettings settings;
    bool is_standing, is_private, is_retired;
    int stage, first_stage, difficulty;
    RunPlan plan;
    bool has_run_key;
    RunKey run_key;
} RoomRecord;

typedef struct {
    int room; // Its index among the checkpoint's.
    char name[NAME_SIZE];
    char initials[INITIALS_SIZE];
    PlayerKey key;
    int seat;
    Token token;
    Address address;
    bool is_owner, is_spectator;
    int colour;
    Outfit outfit;
} PlaceRecord;

typedef struct {
    RoomRecord *rooms;
    PlaceRecord *places;
    int room_count, place_count;
} Checkpoint;

static inline void checkpoint_free(Checkpoint *checkpoint)
{
    free(checkpoint->rooms);
    free(checkpoint->places);
    *checkpoint = (Checkpoint){0};
}
