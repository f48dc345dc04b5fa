// A replay file in memory, read a frame at a time from any keyframe. Nothing in it is trusted.
#pragma once

#include "protocol/replay/frame.h"
#include "protocol/replay/replay.h"

#define REPLAY_NO_FRAMES "damaged or cut short before its first frame"

typedef struct {
    int32_t tick;
    const uint8_t *chunk;
} Keyframe;

typedef struct ReplayReader {
    ReplaySummary summary;
    Level *level;
    int32_t first_tick, last_tick;

    uint8_t *bytes;
    ReplaySchema schema;
    Keyframe *keyframes; // In rising order of tick.
    int keyframe_count, keyframe_capacity;
    Cursor ahead; // From the next frame to the end of the last whole one.
    ReplayFrame frame;
} ReplayReader;

// A frame as it is shown. Zeroed, it is empty; `view` must be freed.
typedef struct {
    View view;
    TileMask masks[MASK_COUNT];
    Level overlaid;
    Roster roster;
} DecodedFrame;

ReplayReader *replay_reader_load(const char *path, Error *error);
// Takes over `bytes`, which come from malloc, whether or not it succeeds.
ReplayReader *replay_reader_open(uint8_t *bytes, size_t size, Error *error);
void replay_reader_free(ReplayReader *reader);

// Makes the next frame the last one at or before `tick`, or the first of all.
void replay_reader_seek(ReplayReader *reader, int32_t tick);
// Fills `decoded` with the next frame and its events. False, and no change, at the end.
bool replay_reader_next(ReplayReader *reader, DecodedFrame *decoded);
