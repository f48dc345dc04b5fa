// Copies an authored room into a level that is being built.
#pragma once

#include "common/level/builder.h"
#include "common/maps/generator/rooms/rooms.h"

typedef struct {
    const RoomPlan *plan;
    Vec corner;
    bool is_flipped_across, is_flipped_down;
    bool is_frozen; // Its bare floor is ice.
} PlacedRoom;

// Its ground, and the things that it always has: levers, mirrors, landmarks, spawns and weapons.
void room_build(const PlacedRoom *room, LevelBuilder *builder);
// The level's tile for a symbol that the room has.
Vec room_spot(const PlacedRoom *room, char symbol);
void room_place(LevelBuilder *builder, const char *kind, const char *detail, Vec tile);
