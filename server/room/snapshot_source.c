#include "server/room/snapshot_source.h"

#include <stdlib.h>

// Each reliable message costs a seal, a header and an acknowledgement.
enum { RELIABLE_EVENTS_GAP_TICKS = MS_TO_TICKS(200) };

SnapshotSource *snapshot_source_new(const RoundParams *params, int delay_seconds)
{
    SnapshotSource *source = NEW(SnapshotSource);
    source->history = history_new(params);
    source->delay = delay_seconds * TICK_RATE / params->interval;
    source->delayed = source->delay ? NEW_ARRAY(View, source->delay) : NULL;
    return source;
}

void snapshot_source_free(SnapshotSource *source)
{
    if (!source) {
        return;
    }
    for (int i = 0; i < source->delay; i++) {
        view_free(&source->delayed[i]);
    }
    free(source->delayed);
    history_free(source->history);
    free(source);
}

static void publish(SnapshotSource *source, const View *whole)
{
    history_record(source->history, whole);
    EventBatch *event_batch = &source->event_batch;
    event_batch->tick = whole->tick;
    for (int i = 0; i < whole->event_count && event_batch->count < RELIABLE_EVENTS_A_MESSAGE; i++) {
        if (event_delivery(whole->events[i].type) == EVENT_RELIABLE) {
            event_batch->events[event_batch->count++] = whole->events[i];
        }
    }
}

void snapshot_source_add(SnapshotSource *source, const View *whole)
{
    if (!source->delayed) {
        publish(source, whole);
        return;
    }
    View *oldest = &source->delayed[source->captures++ % source->delay];
    if (source->captures > source->delay) {
        publish(source, oldest);
    }
    view_copy(oldest, whole);
    oldest->embers = NULL; // They are lent by the world, and would be the present ones.
}

bool snapshot_source_has_events_due(const SnapshotSource *source)
{
    const EventBatch *event_batch = &source->event_batch;
    return event_batch->count >
           (event_batch->tick < source->quiet_until ? RELIABLE_EVENTS_A_MESSAGE / 2 : 0);
}

void snapshot_source_clear_events(SnapshotSource *source)
{
    source->event_batch.count = 0;
    source->quiet_until = source->event_batch.tick + RELIABLE_EVENTS_GAP_TICKS;
}
