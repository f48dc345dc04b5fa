// The authored rooms from which the Long Night's stages are put together.
//
//   # wall    _ ice    ~ water    % hedge    = gate    ! lever    * a landmark, on a wall
//   > v < ^ a mirror    @ a spawn    1 2 3 the weapons
//   L, l, d and $ are where a lantern, a second lantern, a den and a find may go.
//
// A room's ground is in one piece once its hedges and gates are gone, and doors may open anywhere
// on its edge.
#pragma once

#include <stddef.h>

#include "common/base/basics.h"

enum { ROOM_WIDTH = 13, ROOM_HEIGHT = 9, ROOM_SET_MAX = 16 };

typedef struct {
    const char *landmark;
    char tiles[ROOM_WIDTH * ROOM_HEIGHT + 1];
} RoomPlan;

typedef struct {
    const RoomPlan *rooms;
    int count;
    // For a district, the top left quarter of its boss's arena. For the shared set, where a stage
    // begins.
    const RoomPlan *special;
} RoomSet;

extern const RoomSet SHARED_ROOMS, GARDEN_ROOMS, MERE_ROOMS, CRYPT_ROOMS, GALLERY_ROOMS;
