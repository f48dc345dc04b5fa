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
    const Embers *embers;     // Lent by whoever filled the view; NULL when there are none.
    const TileMask *explored; // What the team's light has touched. Lent too; NULL if all is known.

    int viewer;      // The player through whose eyes this is; NO_PLAYER for the whole world.
    bool has_avatar; // The viewer is playing rather than being watched.
    Avatar avatar;

    EntityState *entities; // In rising order of slot.
    int entity_count;
    int entity_capacity;

    Event *events; // Since the view before this one.
    int event_count;
    int event_capacity;
} View;

#define FOR_EACH_ENTITY(entity, view) \
    for (const EntityState *(entity) = (view)->entities; (entity) != view_end(view); (entity)++)

static inline const EntityState *view_end(const View *view)
{
    return view->entity_count ? view->entities + view->entity_count : view->entities;
}

// The sets of tiles that a view carries. Replays store these numbers.
typedef enum { MASK_EMBERS, MASK_EXPLORED, MASK_CHANGED, MASK_COUNT } MaskId;

// NULL if the view has none.
static inline const TileMask *view_mask(const View *view, int id)
{
    const TileMask *changed = view->level ? view->level->changed : NULL;
    return (const TileMask *[]){view->embers, view->explored, changed}[id];
}

// The tile must be on the map.
static inline bool view_is_explored(const View *view, Vec tile)
{
    return !view->explored || mask_has(view->explored, tile);
}

// A zeroed view is empty and ready for use. It grows as needed, until it is freed.
void view_free(View *view);
// Room for one more entity, which the caller fills wholly.
static inline EntityState *view_add_entity(View *view)
{
    view->entities = memory_grow(view->entities, view->entity_count, &view->entity_capacity,
                                 sizeof(EntityState));
    return &view->entities[view->entity_count++];
}

static inline void view_prefetch(const View *view)
{
    if (view && view->entity_count > 0) {
        memory_prefetch(view->entities, view->entity_count * sizeof(EntityState));
    }
}

// An event past VIEW_EVENTS_MAX is left out.
void view_add_event(View *view, const Event *event);
void view_add_events_of(View *view, const View *from);
// The entity in `slot`, or NULL. Any number is safe.
const EntityState *view_find(const View *view, int slot);

// The same, in one pass over rising slots. `*cursor` starts at 0 and keeps the place.
static inline const EntityState *view_seek(const View *view, int *cursor, int slot)
{
    while (*cursor < view->entity_count && view->entities[*cursor].slot < slot) {
        ++*cursor;
    }
    bool is_found = *cursor < view->entity_count && view->entities[*cursor].slot == slot;
    return is_found ? &view->entities[*cursor] : NULL;
}

// Copies everything but the entities and the events, and empties those.
void view_begin_from(View *view, const View *from);
void view_copy(View *view, const View *from);

// True when `after` is another object in the same slot, or was put there rather than having moved.
bool entity_has_jumped(const EntityState *before, const EntityState *after, int ticks);

// The moment `share` / BLEND_WHOLE of the way from `before` to `after`, without events. A share
// past the whole extrapolates.
enum { BLEND_WHOLE = 1024 };
void view_blend(View *view, const View *before, const View *after, int share);
// Adds the EVENT_DERIVED events between two moments, except those of the player `except`.
void view_add_changes(View *view, const View *before, const View *after, int except);
