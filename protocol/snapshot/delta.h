// A moment's entities against one baseline, encoded once for all who need them. They lie in one
// string of bits, as in a snapshot, so a viewer takes a whole run of neighbours in one copy.
#pragma once

#include "common/base/bits.h"
#include "protocol/snapshot/format.h"

typedef struct {
    uint32_t start, end; // In bits.
} Extent;

// Zeroed, it is ready to begin.
typedef struct {
    int32_t baseline;
    uint64_t slots[SLOT_WORDS]; // The entities that it has.
    Extent *extents;            // By slot.
    Codec codec;
    int entity_capacity;
} Delta;

void delta_free(Delta *delta);
// Empties it, with room for every entity of `moment`.
void delta_begin(Delta *delta, const RoundParams *params, const View *moment, int32_t baseline);
// Adds, in order and with the gaps between them, the entities that are not where `base` would put
// them.
void delta_add_changes(Delta *delta, const View *base, const View *moment);
// Adds one entity against `base`, which is `ticks` older.
void delta_add(Delta *delta, const EntityState *base, int ticks, const EntityState *entity);

// Everything from the entity in slot `first` to the one in slot `last`. It must have both.
static inline Chunk delta_chunk(const Delta *delta, int first, int last)
{
    return (Chunk){delta->codec.out, delta->extents[first].start, delta->extents[last].end};
}
