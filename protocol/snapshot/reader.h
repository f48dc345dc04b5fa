// Rebuilds snapshots on the client, keeping the recent ones as baselines and for interpolation.
#pragma once

#include "protocol/snapshot/format.h"

typedef struct {
    int32_t number;
    PlayerSnapshot summary;
    View view; // Its events are the snapshot's unreliable events.
} Snapshot;

typedef struct {
    RoundParams params;
    int32_t stream;
    bool is_skimming; // Its owner wants the summaries alone, so views have nothing in them.
    int32_t newest;   // NO_SNAPSHOT until one has been read.
    TileMask *masks[MASK_COUNT]; // The latest word on each block; NULL for a mask not in use.
    Level overlaid;              // What `params.level` points to, if its tiles can change.
    Snapshot ring[SNAPSHOT_HISTORY];
    Snapshot spare; // Each is read into this, so that a malformed one displaces nothing.
} SnapshotReader;

typedef enum {
    SNAPSHOT_READ,
    SNAPSHOT_IGNORED, // Overtaken, from another stream, or against a baseline no longer kept.
    SNAPSHOT_MALFORMED,
} SnapshotResult;

void snapshot_reader_init(SnapshotReader *reader, const RoundParams *params, int stream);
void snapshot_reader_free(SnapshotReader *reader);

SnapshotResult snapshot_read(SnapshotReader *reader, const uint8_t *bytes, size_t size,
                             Error *error);
// NULL if that one never came or is no longer kept.
const Snapshot *snapshot_at(const SnapshotReader *reader, int32_t number);
