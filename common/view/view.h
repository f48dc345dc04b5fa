// One moment of a round, as a plain value. The world is captured into a view; a client rebuilds one
// from snapshots, and a replay from its file; the screen draws one, and a bot decides from one.
#pragma once

#include "common/avatar/avatar.h"
#include "common/view/embers.h"
#include "common/view/event.h"
#include "common/view/status.h"

enum { VIEW_EVENTS_MAX = 256 };

typedef struct {
    const Level *level;
    int mode;
    int32_t tick;
    Status status;
    const Embers *embers; // Lent by whoever filled the view; NULL when there are none.

    int viewer;      // The player through whose eyes this is; NO_PLAYER for the whole world.
    bool has_avatar; // The viewer is playing rather than being watched.
    Avatar avatar;

    Figure *figures; // In rising order of slot.
    int figure_count;
    int figure_capacity;

    Event *events; // Since the view before this one.
    int event_count;
    int event_capacity;
} View;

#define FOR_EACH_FIGURE(figure, view) \
    for (const Figure *(figure) = (view)->figures; (figure) != view_end(view); (figure)++)

static inline const Figure *view_end(const View *view)
{
    return view->figure_count ? view->figures + view->figure_count : view->figures;
}

// A zeroed view is empty and ready for use. It grows as needed, until it is freed.
void view_free(View *view);
// Room for one more figure, which the caller fills wholly.
Figure *view_add_figure(View *view);
// An event past VIEW_EVENTS_MAX is left out.
void view_add_event(View *view, const Event *event);
void view_add_events_of(View *view, const View *from);
// The figure in `slot`, or NULL. Any number is safe.
const Figure *view_find(const View *view, int slot);

// The same, in one pass over rising slots. `*cursor` starts at 0 and keeps the place.
static inline const Figure *view_seek(const View *view, int *cursor, int slot)
{
    while (*cursor < view->figure_count && view->figures[*cursor].slot < slot) {
        ++*cursor;
    }
    bool is_found = *cursor < view->figure_count && view->figures[*cursor].slot == slot;
    return is_found ? &view->figures[*cursor] : NULL;
}

// Copies everything but the figures and the events, and empties those.
void view_begin_from(View *view, const View *from);
void view_copy(View *view, const View *from);

// True when `after` is another object in the same slot, or was put there rather than having moved.
bool figure_has_jumped(const Figure *before, const Figure *after, int ticks);

// The moment `share` / BLEND_WHOLE of the way from `before` to `after`, without events. A share
// past the whole extrapolates.
enum { BLEND_WHOLE = 1024 };
void view_blend(View *view, const View *before, const View *after, int share);
// Adds the EVENT_SHOWN events between two moments, except those of the player `except`.
void view_add_changes(View *view, const View *before, const View *after, int except);
