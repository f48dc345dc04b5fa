// The layout of a replay file, which docs/replays.md gives byte by byte:
//
//   magic, version, SUMMARY, LEGEND, LEVEL, KEYFRAME, DELTA, DELTA, ... KEYFRAME, DELTA, ... END
//
// Stored files outlive this code. Add chunks, or add to the end of one; change nothing else.
#pragma once

#include <assert.h>

#include "protocol/codec/stored_level.h"
#include "protocol/replay/replay.h"

#define REPLAY_MAGIC "GLOAMREPLAY\x1A"

enum {
    REPLAY_MAGIC_SIZE = sizeof REPLAY_MAGIC - 1,
    REPLAY_VERSION = 1,
    KEYFRAME_TICKS = 5 * TICK_RATE,
    REPLAY_TICK_MAX = 1 << 30,
};

typedef enum {
    CHUNK_SUMMARY = 'S',
    CHUNK_SCHEMA = 'N',
    CHUNK_LEVEL = 'L',
    CHUNK_KEYFRAME = 'K',
    CHUNK_DELTA = 'D',
    CHUNK_END = 'E',
} ChunkTag;

// These few are stored as plain numbers. Each may grow at its end, but not be reordered.
static_assert(TICK_RATE == 60 && TILE == 256 && ANGLE_STEPS == 256, "replays store these units");
static_assert(TEAM_SUN == 1 && TEAM_MOON == 2 && OUTCOME_WON == 4 && MISSION_BATTLE == 2 &&
                  MISSION_PAID == 2 && FLAG_AWAY == 1 << 5,
              "replays store these numbers");

static inline Micros replay_time_of(int32_t ticks)
{
    return (ticks * SECOND + TICK_RATE - 1) / TICK_RATE;
}

// The start of the file, up to and including the summary. Reading leaves `length` alone.
void summary_put(Bytes *bytes, const ReplaySummary *summary);
bool summary_get(Cursor *cursor, ReplaySummary *summary, Error *error);
// The last chunk holds the length at a fixed distance from the end, for `replay_summarise`.
void summary_put_end(Bytes *bytes, int32_t ticks);
