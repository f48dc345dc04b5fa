// A level as bytes: what a server sends, and a replay keeps. Stored files outlive this code, so add
// to the end and change nothing else. docs/replays.md gives the layout.
#pragma once

#include "common/base/error.h"
#include "common/level/level.h"
#include "protocol/codec/bytes.h"

// No level takes more: four bytes a tile, and a placement with the longest of texts.
enum {
    STORED_LEVEL_BYTES_MAX = 4 * LEVEL_SIDE_MAX * LEVEL_SIDE_MAX +
                             (LEVEL_WORD_SIZE + LEVEL_LIST_SIZE + 5) * LEVEL_OBJECTS_MAX + 1024
};

void stored_level_put(Bytes *bytes, const Level *level);
// The bytes are not trusted: the level passes through the builder.
Level *stored_level_get(Cursor *cursor, Error *error);
