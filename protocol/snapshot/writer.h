// Writes one client's snapshots, remembering what each delivered until one is acknowledged.
#pragma once

#include "protocol/messages/packet.h"
#include "protocol/snapshot/history.h"

typedef struct SnapshotWriter SnapshotWriter;

// The history must outlive the writer.
SnapshotWriter *snapshot_writer_new(History *history, int stream);
void snapshot_writer_free(SnapshotWriter *writer);

// The client holds this snapshot. Any number is safe.
void snapshot_acknowledge(SnapshotWriter *writer, int32_t number);
// While the client says that it loses none, a baseline need not have been acknowledged.
void snapshot_trust_link(SnapshotWriter *writer, bool is_clean);

// Starts fetching what the next snapshot will need, if `baseline` is acknowledged meanwhile.
void snapshot_prefetch(const SnapshotWriter *writer, int32_t baseline);
// Passes over the history's newest moment, and returns true, if the client's link is too slow for
// it. Its events go with the next that is written.
bool snapshot_skip(SnapshotWriter *writer, int viewer);
// Writes the history's newest moment. `avatar` is read only with `ack->has_avatar`.
void snapshot_write(SnapshotWriter *writer, const CommandAck *ack, const Avatar *avatar,
                    Packet *packet);
