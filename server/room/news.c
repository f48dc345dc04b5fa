#include "server/room/news.h"

typedef struct {
    const View *moment;
    uint64_t perceived[SLOT_WORDS]; // Friends are always among them.
} Knowledge;

static bool is_unseen_enemy(const Knowledge *knowledge, int slot)
{
    const Figure *figure = slot == NO_SLOT ? NULL : view_find(knowledge->moment, slot);
    return figure && (figure->kind == KIND_PLAYER || figure->kind == KIND_GHOST) &&
           !bits_has(knowledge->perceived, slot);
}

static bool is_kill(const Event *event)
{
    return event->type == EVENT_DOWN;
}

News news_for(const Feed *feed, int viewer)
{
    const History *history = feed->history;
    Knowledge knowledge = {.moment = history_at(history, history_newest(history))};
    bool has_looked = false;
    News news = {.tick = feed->news.tick};
    for (int i = 0; i < feed->news.count; i++) {
        Event event = feed->news.events[i];
        // Looking is the costly part, and a crowded room's news is nearly all kills.
        if (!is_kill(&event) && !has_looked) {
            perception_slots(history_perception(history), viewer, INTEREST_MARGIN,
                             knowledge.perceived);
            has_looked = true;
        }
        if (!is_kill(&event) && is_unseen_enemy(&knowledge, event.actor)) {
            event.actor = NO_SLOT;
        }
        if (is_kill(&event) || !is_unseen_enemy(&knowledge, event.target)) {
            news.events[news.count++] = event;
        }
    }
    return news;
}
