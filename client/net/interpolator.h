// Builds the view of one instant from the snapshots around it, with the events passed on the way.
#pragma once

#include "common/base/micros.h"
#include "protocol/messages/message.h"
#include "protocol/snapshot/reader.h"

enum { WAITING_EVENTS_MAX = 2 * RELIABLE_EVENTS_A_MESSAGE };

typedef struct {
    View view;
    int32_t shown; // The last snapshot whose events have been given out.
    // Events that are not in snapshots: reliable events, and the player's own predicted effects.
    struct {
        Event event;
        int32_t tick;
    } waiting[WAITING_EVENTS_MAX];
    int waiting_count;
} Interpolator;

void interpolator_init(Interpolator *interpolator);
void interpolator_free(Interpolator *interpolator);

// Holds an event until the picture reaches `tick`.
void interpolator_add_event(Interpolator *interpolator, const Event *event, int32_t tick);
// The reader must hold a snapshot. Past its newest, motion carries on briefly and then stops.
void interpolator_build(Interpolator *interpolator, const SnapshotReader *reader, Micros time);
