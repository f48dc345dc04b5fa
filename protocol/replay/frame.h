// A frame holds what changed from one moment of the world to the next. A keyframe is the same
// thing, counted from an empty moment.
#pragma once

#include "common/base/bits.h"
#include "common/view/roster.h"
#include "protocol/replay/legend.h"

enum { EMBER_ROWS = EMBER_BLOCKS * EMBER_BLOCK_SIDE };

// The world as the frames so far describe it, in the file's own numbers. Zeroed, it is empty.
typedef struct {
    int32_t tick;
    Status status;
    StoredMember seats[ROOM_PLAYERS_MAX];
    char names[ROOM_PLAYERS_MAX][NAME_SIZE];
    Embers embers;
    uint64_t present[SLOT_WORDS];
    Figure figures[SLOTS_MAX]; // By slot. Those that are not present mean nothing.
} Moment;

// Leaves the figures alone, so that a small level never touches most of their memory.
static inline void moment_clear(Moment *moment)
{
    memset(moment, 0, offsetof(Moment, figures));
}

// A figure that is not yet present starts from zeros.
static inline Figure *moment_figure(Moment *moment, int slot)
{
    if (!bits_has(moment->present, slot)) {
        bits_add(moment->present, slot);
        moment->figures[slot] = (Figure){.slot = slot};
    }
    return &moment->figures[slot];
}

// Writes the change from `moment` to `whole`, and applies it to `moment`.
void frame_put(Bytes *bytes, Moment *moment, const View *whole, const Roster *roster);

// The tick that a frame's body begins with.
int32_t frame_tick(Cursor *body);
// Applies a frame to `moment`, and adds its events to `view` unless that is NULL. A damaged frame
// applies as far as it can be read.
void frame_get(Cursor *body, const Legend *legend, Moment *moment, View *view);
