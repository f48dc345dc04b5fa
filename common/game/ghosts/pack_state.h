// What the pack holds. For the ghosts' own files: the world uses pack.h.
#pragma once

#include "common/game/world/state.h"
#include "common/path/paths.h"

struct Pack {
    Paths *paths;
    int32_t keenness; // Per cent of each kind's speed.
    int32_t rest_ticks;
    bool is_silent;

    // For each player, the ticks before which the pack will not call, or pass on news,
    // again.
    int32_t call_after[ROOM_PLAYERS_MAX];
    int32_t reliable_events_after[ROOM_PLAYERS_MAX];

    KindState shared[GHOST_KIND_COUNT]; // By all the ghosts of a kind.
};

int pack_rest_ticks(int team_size, int stage);
