// Puts a fresh server under load from gloam-bots, and measures it once all are playing.
#pragma once

#include "tests/bench/subject.h"

typedef struct {
    int players, per_room;
    const char *mode, *level;
    const Path *levels; // A folder beside the stock levels, or NULL.
    int fill_to;        // The server's own bots fill each room to this many.
    bool has_brains;    // Otherwise they follow the load script.
    bool uses_websocket;
    bool is_pinned;                      // The server has one core, and the load another.
    void (*save_runs)(const Path *data); // For the rooms to resume. May be NULL.
    void (*meanwhile)(Bench *bench, BenchServer *subject); // May be NULL.
} Load;

// The usual conditions: scripted players, in versus on the arena.
Load load_arena(int players, int per_room);

// Reports into the present section. Returns whether the server held the load: everyone played to
// the end at the full snapshot rate, and 99% of ticks were done within their time.
bool load_measure(Bench *bench, const Load *load);
