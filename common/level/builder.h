// The one way to make a Level. The Tiled reader, the generator, the network and replays all build
// through it, so every level has passed the same checks.
#pragma once

#include "common/level/fault.h"
#include "common/level/level.h"

typedef struct LevelBuilder LevelBuilder;

// Any arguments are safe in these three: the first fault sticks, and `builder_finish` reports it.
LevelBuilder *builder_begin(const LevelInfo *info, int width, int height);
void builder_tile(LevelBuilder *builder, Vec tile, int type);
void builder_place(LevelBuilder *builder, const Placement *placement);

// What has been put there so far.
int builder_tile_at(const LevelBuilder *builder, Vec tile);

static inline void builder_wall(LevelBuilder *builder, Vec tile)
{
    builder_tile(builder, tile, TILE_WALL);
}

// For faults in an editor's own terms: what it calls tile (0, 0), and its number for an object.
void builder_set_origin(LevelBuilder *builder, Vec origin);
void builder_place_numbered(LevelBuilder *builder, const Placement *placement, int id);

// Frees the builder. Returns a level with one reference, or NULL and the fault with its place.
Level *builder_finish(LevelBuilder *builder, Error *error);
// The same, for an editor that shows the tile.
Level *builder_finish_placed(LevelBuilder *builder, LevelFault *fault);
void builder_cancel(LevelBuilder *builder);
