// What the pack holds. For the ghosts' own files: the world uses pack.h.
#pragma once

#include "common/base/broad_phase.h"
#include "common/game/ghosts/boss.h"
#include "common/game/ghosts/climax.h"
#include "common/game/ghosts/director.h"
#include "common/game/world/state.h"
#include "common/path/paths.h"

struct Pack {
    Paths *paths;
    // Where they have been in this tick. Ghosts are numbered from the first slot of their group.
    BroadPhase ghosts, players;

    // From here on only 32-bit numbers, which are hashed.
    int32_t keenness; // Per cent of each kind's speed.
    int32_t rest_ticks;
    int32_t is_silent;

    // For each player, the ticks before which the pack will not call, pass on news, or lunge again.
    int32_t call_after[ROOM_PLAYERS_MAX];
    int32_t report_after[ROOM_PLAYERS_MAX];
    int32_t lunge_after[ROOM_PLAYERS_MAX];

    Director director;
    Climax climax;
    Boss boss;
    KindState shared[GHOST_KIND_COUNT]; // By all the ghosts of a kind.
};

int pack_rest_ticks(int team_size, int stage);
