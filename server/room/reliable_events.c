#include "server/room/reliable_events.h"

typedef struct {
    const View *moment;
    uint64_t perceived[SLOT_WORDS]; // Friends are always among them.
} Knowledge;

static bool is_unseen_enemy(const Knowledge *knowledge, int slot)
{
    const EntityState *entity = slot == NO_SLOT ? NULL : view_find(knowledge->moment, slot);
    return entity && (entity->type == ENTITY_PLAYER || entity->type == ENTITY_GHOST) &&
           !bits_has(knowledge->perceived, slot);
}

static bool is_kill(const Event *event)
{
    return event->type == EVENT_DOWN;
}

EventBatch reliable_events_for(const SnapshotSource *source, int viewer)
{
    const History *history = source->history;
    Knowledge knowledge = {.moment = history_at(history, history_newest(history))};
    bool has_looked = false;
    EventBatch event_batch = {.tick = source->event_batch.tick};
    for (int i = 0; i < source->event_batch.count; i++) {
        Event event = source->event_batch.events[i];
        if (!event_is_for(&event, viewer)) {
            continue;
        }
        // Looking is the costly part, and a crowded room's reliable events are nearly all kills.
        if (!is_kill(&event) && !has_looked) {
            perception_slots(history_perception(history), viewer, INTEREST_MARGIN,
                             knowledge.perceived);
            has_looked = true;
        }
        if (!is_kill(&event) && is_unseen_enemy(&knowledge, event.actor)) {
            event.actor = NO_SLOT;
        }
        if (is_kill(&event) || !is_unseen_enemy(&knowledge, event.target)) {
            event_batch.events[event_batch.count++] = event;
        }
    }
    return event_batch;
}
