#include "client/net/interpolator.h"

#define EXTRAPOLATION_MAX (100 * MILLISECOND)

void interpolator_init(Interpolator *interpolator)
{
    interpolator->view = (View){0};
    interpolator->shown = NO_SNAPSHOT;
    interpolator->waiting_count = 0;
}

void interpolator_free(Interpolator *interpolator)
{
    view_free(&interpolator->view);
}

void interpolator_add_event(Interpolator *interpolator, const Event *event, int32_t tick)
{
    if (interpolator->waiting_count < WAITING_EVENTS_MAX) {
        interpolator->waiting[interpolator->waiting_count].event = *event;
        interpolator->waiting[interpolator->waiting_count++].tick = tick;
    }
}

// The closest snapshot before this one that arrived, or NULL.
static const Snapshot *earlier_than(const SnapshotReader *reader, const Snapshot *snapshot)
{
    for (int32_t number = snapshot->number - 1; number > reader->newest - SNAPSHOT_HISTORY;
         number--) {
        const Snapshot *earlier = snapshot_at(reader, number);
        if (earlier) {
            return earlier;
        }
    }
    return NULL;
}

static Micros time_of(const Snapshot *snapshot)
{
    return ticks_to_micros(snapshot->view.tick);
}

// Returns the snapshot whose states the view shows.
static const Snapshot *blend(View *view, const SnapshotReader *reader, Micros time)
{
    const Snapshot *after = snapshot_at(reader, reader->newest);
    const Snapshot *before = earlier_than(reader, after);
    while (before && time < time_of(before)) {
        after = before;
        before = earlier_than(reader, after);
    }
    if (!before) {
        view_blend(view, &after->view, &after->view, 0);
        return after;
    }
    Micros last = time_of(after) + EXTRAPOLATION_MAX;
    Micros passed = (time < last ? time : last) - time_of(before);
    int share = (int)(passed * BLEND_WHOLE / (time_of(after) - time_of(before)));
    view_blend(view, &before->view, &after->view, share);
    return share < BLEND_WHOLE ? before : after;
}

static void add_snapshot_events(Interpolator *interpolator, const SnapshotReader *reader,
                                int32_t last)
{
    View *view = &interpolator->view;
    int predicted = view->has_avatar ? view->viewer : NO_PLAYER;
    for (int32_t number = max_int(interpolator->shown, last - SNAPSHOT_HISTORY) + 1; number <= last;
         number++) {
        const Snapshot *snapshot = snapshot_at(reader, number);
        const Snapshot *earlier = snapshot ? earlier_than(reader, snapshot) : NULL;
        if (earlier) {
            view_add_changes(view, &earlier->view, &snapshot->view, predicted);
        }
        if (snapshot) {
            view_add_events_of(view, &snapshot->view);
        }
    }
    interpolator->shown = max_int(interpolator->shown, last);
}

// Reliable events come without a position. Each is at its target, or else at its actor.
static Vec place_of_reliable_events(const View *view, const Event *event)
{
    static const Vec OUT_OF_SIGHT = {-64 * TILE, -64 * TILE};
    int slot = event->target != NO_SLOT ? event->target : event->actor;
    const EntityState *entity = view_find(view, slot != NO_SLOT ? slot : view->viewer);
    return entity ? entity->at : OUT_OF_SIGHT;
}

static void add_waiting_events(Interpolator *interpolator)
{
    int kept = 0;
    for (int i = 0; i < interpolator->waiting_count; i++) {
        Event event = interpolator->waiting[i].event;
        if (interpolator->waiting[i].tick > interpolator->view.tick) {
            interpolator->waiting[kept++] = interpolator->waiting[i];
            continue;
        }
        if (event_delivery(event.type) == EVENT_RELIABLE) {
            event.at = place_of_reliable_events(&interpolator->view, &event);
        }
        view_add_event(&interpolator->view, &event);
    }
    interpolator->waiting_count = kept;
}

void interpolator_build(Interpolator *interpolator, const SnapshotReader *reader, Micros time)
{
    const Snapshot *showing = blend(&interpolator->view, reader, time);
    add_snapshot_events(interpolator, reader, showing->number);
    add_waiting_events(interpolator);
}
