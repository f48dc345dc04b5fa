#include "common/view/view.h"

#include <stdlib.h>

// An entity that moved further than this in a tick was put there, and must not slide.
enum { JUMP_PER_TICK = TILE };

void view_free(View *view)
{
    free(view->entities);
    free(view->events);
    *view = (View){0};
}

void view_add_event(View *view, const Event *event)
{
    if (view->event_count == VIEW_EVENTS_MAX) {
        return;
    }
    view->events =
        memory_grow(view->events, view->event_count, &view->event_capacity, sizeof(Event));
    view->events[view->event_count++] = *event;
}

void view_add_events_of(View *view, const View *from)
{
    for (int i = 0; i < from->event_count; i++) {
        view_add_event(view, &from->events[i]);
    }
}

const EntityState *view_find(const View *view, int slot)
{
    int low = 0;
    // No entity stands later than its slot, and a player usually stands just there.
    int high = slot < view->entity_count ? slot + 1 : view->entity_count;
    if (high > 0 && view->entities[high - 1].slot == slot) {
        return &view->entities[high - 1];
    }
    while (low < high) {
        int middle = (low + high) / 2;
        if (view->entities[middle].slot < slot) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < view->entity_count && view->entities[low].slot == slot ? &view->entities[low]
                                                                        : NULL;
}

void view_begin_from(View *view, const View *from)
{
    view->level = from->level;
    view->mode = from->mode;
    view->tick = from->tick;
    view->status = from->status;
    view->embers = from->embers;
    view->explored = from->explored;
    view->viewer = from->viewer;
    view->has_avatar = from->has_avatar;
    view->avatar = from->avatar;
    view->entity_count = 0;
    view->event_count = 0;
}

void view_copy(View *view, const View *from)
{
    view_begin_from(view, from);
    FOR_EACH_ENTITY(entity, from)
    {
        *view_add_entity(view) = *entity;
    }
    view_add_events_of(view, from);
}

static bool is_same_object(const EntityState *a, const EntityState *b)
{
    return a->generation == b->generation && a->type == b->type;
}

bool entity_has_jumped(const EntityState *before, const EntityState *after, int ticks)
{
    int reach = JUMP_PER_TICK * clamp_int(ticks, 1, TICK_RATE);
    return !is_same_object(before, after) || !vec_within(before->at, after->at, reach);
}

void view_blend(View *view, const View *before, const View *after, int share)
{
    // States switch on arrival, not half way, so that they keep step with their events.
    const View *nearer = share < BLEND_WHOLE ? before : after;
    view_begin_from(view, nearer);
    FOR_EACH_ENTITY(entity, nearer)
    {
        const EntityState *from = view_find(before, entity->slot);
        const EntityState *to = view_find(after, entity->slot);
        EntityState *blend = view_add_entity(view);
        *blend = *entity;
        if (from && to && !entity_has_jumped(from, to, after->tick - before->tick)) {
            int turn = angle_turn(from->aim, to->aim) * min_int(share, BLEND_WHOLE) / BLEND_WHOLE;
            blend->at = vec_add(from->at, vec_scale(vec_sub(to->at, from->at), share, BLEND_WHOLE));
            blend->aim = angle_wrap(from->aim + turn);
        }
    }
}

void view_add_changes(View *view, const View *before, const View *after, int except)
{
    FOR_EACH_ENTITY(entity, after)
    {
        const EntityState *earlier =
            entity->slot == except ? NULL : view_find(before, entity->slot);
        Event event;
        if (earlier && is_same_object(earlier, entity) &&
            event_from_change(earlier, entity, &event)) {
            view_add_event(view, &event);
        }
    }
}
