// A room's recent past, quantised once and shared by all its viewers. Each entity is encoded at
// most once for each baseline in use, however many viewers need it.
#pragma once

#include "common/view/perception.h"
#include "protocol/snapshot/delta.h"

typedef struct History History;

History *history_new(const RoundParams *params);
void history_free(History *history);

// Starts fetching what the next record will need into the processor's caches.
void history_prefetch(const History *history);
// Takes in a capture of the world whose tick is a multiple of the interval, later than the last.
void history_record(History *history, const View *whole);

const RoundParams *history_params(const History *history);
// NO_SNAPSHOT before the first record.
int32_t history_newest(const History *history);
// The quantised moment, or NULL if it is not kept. Its events are the unreliable ones, and its
// masks are still lent by the world.
const View *history_at(const History *history, int32_t number);
// The next record forgets all before the newest moment, but for this one and those after it.
void history_keep(History *history, int32_t number);

// The rest is about the newest moment.
const Perception *history_perception(const History *history);
const uint64_t *history_present(const History *history);
// Slots whose object is new, or was put somewhere new.
const uint64_t *history_jumped(const History *history);
// Whether any rows of a block changed after snapshot `since`, which may be NO_SNAPSHOT; and those.
bool history_has_patch(const History *history, MaskId id, int block, int32_t since);
MaskPatch history_mask_patch(const History *history, MaskId id, int block, int32_t since);

// `baseline` must be kept.
const Delta *history_delta(History *history, int32_t baseline);
// A present entity, for someone who does not hold it.
Chunk history_whole(History *history, int slot);
