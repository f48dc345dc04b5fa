// The reliable events, as one viewer may hear them.
#pragma once

#include "server/room/snapshot_source.h"

// The source's waiting reliable events, without the enemies whom `viewer` cannot perceive: a
// lantern is lit, but by nobody. Only the kill feed, which tells of no place, names everyone.
EventBatch reliable_events_for(const SnapshotSource *source, int viewer);
