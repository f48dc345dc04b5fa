// A frame holds what changed from one moment of the world to the next. A keyframe is the same
// thing, counted from an empty moment.
#pragma once

#include "common/base/bits.h"
#include "common/view/roster.h"
#include "protocol/replay/schema.h"

enum { MASK_ROWS = MASK_BLOCKS * MASK_BLOCK_SIDE };

// The world as the frames so far describe it, in the file's own numbers. Zeroed, it is empty.
typedef struct {
    int32_t tick;
    Status status;
    StoredMember seats[ROOM_PLAYERS_MAX];
    char names[ROOM_PLAYERS_MAX][NAME_SIZE];
    TileMask masks[MASK_COUNT];
    bool has_explored;
    uint64_t present[SLOT_WORDS];
    EntityState entities[SLOTS_MAX]; // By slot. Those that are not present mean nothing.
} ReplayFrame;

// Leaves the entities alone, so that a small level never touches most of their memory.
static inline void replay_frame_clear(ReplayFrame *frame)
{
    memset(frame, 0, offsetof(ReplayFrame, entities));
}

// An entity that is not yet present starts from zeros.
static inline EntityState *replay_frame_entity(ReplayFrame *frame, int slot)
{
    if (!bits_has(frame->present, slot)) {
        bits_add(frame->present, slot);
        frame->entities[slot] = (EntityState){.slot = slot};
    }
    return &frame->entities[slot];
}

// Writes the change from `frame` to `whole`, and applies it to `frame`.
void frame_put(Bytes *bytes, ReplayFrame *frame, const View *whole, const Roster *roster);

// The tick that a frame's body begins with.
int32_t frame_tick(Cursor *body);
// Applies the body to `frame`, and adds its events to `view` unless that is NULL. A damaged frame
// applies as far as it can be read.
void frame_get(Cursor *body, const ReplaySchema *schema, ReplayFrame *frame, View *view);
