// What one audience is shown of a round: the snapshots' history and the reliable events.
// Players share a live source; spectators of a contest get one that runs late, so they cannot tip
// off a side.
#pragma once

#include "protocol/messages/message.h"
#include "protocol/snapshot/history.h"

typedef struct {
    History *history;
    EventBatch event_batch; // Waiting to be sent.
    int32_t quiet_until;    // The tick before which no more reliable events go out.

    View *delayed; // A ring of `delay` captures; NULL on a live source.
    int delay;
    int captures;
} SnapshotSource;

SnapshotSource *snapshot_source_new(const RoundParams *params, int delay_seconds);
void snapshot_source_free(SnapshotSource *source);

void snapshot_source_add(SnapshotSource *source, const View *whole);

// Reliable events go out at once when things are quiet, and in batches when they are not.
bool snapshot_source_has_events_due(const SnapshotSource *source);
void snapshot_source_clear_events(SnapshotSource *source);
