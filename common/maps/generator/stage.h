// A stage of the Long Night while it is being made. For the generator's own files.
#pragma once

#include "common/base/rng.h"
#include "common/defs/district.h"
#include "common/defs/omen.h"
#include "common/maps/generator/generator.h"
#include "common/maps/generator/room.h"

enum { STAGE_ROOMS_MAX = 48 };

struct StageDraft {
    NightStage night;
    const StageGoal *goal;
    Twist twist;
    Rng rng;
    LevelBuilder *builder;
    int steps_done;

    PlacedRoom rooms[STAGE_ROOMS_MAX]; // Row by row.
    int room_count;
    int home;
};

// NULL until the last step, which frees the draft.
Level *stage_step(StageDraft *draft);
void stage_cancel(StageDraft *draft);

// Puts the goal's stations, the lanterns, the dens and the finds in the rooms.
void stage_furnish(StageDraft *draft);
// The same, for the four quarters of a boss's arena.
void stage_furnish_arena(StageDraft *draft);

// The numbers below `count`, in a random order.
void stage_shuffle(StageDraft *draft, int *order, int count);

// The room's column and row.
static inline Vec stage_cell(const StageDraft *draft, int room)
{
    return (Vec){room % draft->goal->rooms.x, room / draft->goal->rooms.x};
}
