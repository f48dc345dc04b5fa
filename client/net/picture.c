#include "client/net/picture.h"

#define EXTRAPOLATION_MAX (100 * MILLISECOND)

void picture_init(Picture *picture)
{
    picture->view = (View){0};
    picture->shown = NO_SNAPSHOT;
    picture->waiting_count = 0;
}

void picture_free(Picture *picture)
{
    view_free(&picture->view);
}

void picture_add_event(Picture *picture, const Event *event, int32_t tick)
{
    if (picture->waiting_count < PICTURE_WAITING_MAX) {
        picture->waiting[picture->waiting_count].event = *event;
        picture->waiting[picture->waiting_count++].tick = tick;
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

static void add_snapshot_events(Picture *picture, const SnapshotReader *reader, int32_t last)
{
    View *view = &picture->view;
    int predicted = view->has_avatar ? view->viewer : NO_PLAYER;
    for (int32_t number = max_int(picture->shown, last - SNAPSHOT_HISTORY) + 1; number <= last;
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
    picture->shown = max_int(picture->shown, last);
}

// News comes without a position. It happened at its target, or else at its actor.
static Vec place_of_news(const View *view, const Event *event)
{
    static const Vec OUT_OF_SIGHT = {-64 * TILE, -64 * TILE};
    int slot = event->target != NO_SLOT ? event->target : event->actor;
    const Figure *figure = view_find(view, slot != NO_SLOT ? slot : view->viewer);
    return figure ? figure->at : OUT_OF_SIGHT;
}

static void add_waiting_events(Picture *picture)
{
    int kept = 0;
    for (int i = 0; i < picture->waiting_count; i++) {
        Event event = picture->waiting[i].event;
        if (picture->waiting[i].tick > picture->view.tick) {
            picture->waiting[kept++] = picture->waiting[i];
            continue;
        }
        if (event_delivery(event.type) == EVENT_NEWS) {
            event.at = place_of_news(&picture->view, &event);
        }
        view_add_event(&picture->view, &event);
    }
    picture->waiting_count = kept;
}

void picture_draw(Picture *picture, const SnapshotReader *reader, Micros time)
{
    const Snapshot *showing = blend(&picture->view, reader, time);
    add_snapshot_events(picture, reader, showing->number);
    add_waiting_events(picture);
}
