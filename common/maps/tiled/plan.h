// A map's walls and objects in Tiled's own tile coordinates. They are gathered here for the
// builder, because an infinite map's size is known only once all of it has been read.
#pragma once

#include "common/level/fault.h"
#include "common/level/level.h"

typedef struct {
    Placement placement;
    int id;
} PlannedObject;

// Zeroed, it is an empty infinite map.
typedef struct {
    bool is_finite;
    Vec corner, size;
    // Wraps round in both directions, so the corner can move without any wall moving.
    uint8_t tiles[LEVEL_SIDE_MAX * LEVEL_SIDE_MAX]; // A TileTypeId each.
    PlannedObject objects[LEVEL_OBJECTS_MAX];
    int object_count;
} Plan;

// Both fail once the level is past a limit.
bool plan_add_tile(Plan *plan, Vec tile, TileTypeId type, Error *error);
bool plan_add_object(Plan *plan, const Placement *placement, int id, Error *error);

// `tile` is within the plan's bounds.
TileTypeId plan_tile(const Plan *plan, Vec tile);
// As every message names it: "chest at tile 3, 4 (object 7)".
Error plan_name_object(const Placement *placement, int id);

Level *plan_build(const Plan *plan, const LevelInfo *info, LevelFault *fault);
