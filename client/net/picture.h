// Builds the view of one instant from the snapshots around it, with the events passed on the way.
#pragma once

#include "common/base/micros.h"
#include "protocol/messages/message.h"
#include "protocol/snapshot/reader.h"

enum { PICTURE_WAITING_MAX = 2 * NEWS_A_MESSAGE };

typedef struct {
    View view;
    int32_t shown; // The last snapshot whose events have been given out.
    // Events that are not in snapshots: news, and the player's own predicted effects.
    struct {
        Event event;
        int32_t tick;
    } waiting[PICTURE_WAITING_MAX];
    int waiting_count;
} Picture;

void picture_init(Picture *picture);
void picture_free(Picture *picture);

// Holds an event until the picture reaches `tick`.
void picture_add_event(Picture *picture, const Event *event, int32_t tick);
// The reader must hold a snapshot. Past its newest, motion carries on briefly and then stops.
void picture_draw(Picture *picture, const SnapshotReader *reader, Micros time);
