#include "protocol/snapshot/interest.h"

#include <stdlib.h>

void interest_init(Interest *interest, const RoundParams *params)
{
    interest->words = BIT_WORDS(params->slot_limit);
    interest->depth = LINGER_TICKS / params->interval + 1;
    interest->recent = NEW_ARRAY(uint64_t, interest->words * interest->depth);
}

void interest_free(Interest *interest)
{
    free(interest->recent);
}

void interest_update(Interest *interest, const History *history, int viewer, uint64_t *wanted)
{
    int words = interest->words;
    uint64_t *now = &interest->recent[history_newest(history) % interest->depth * words];
    memset(now, 0, words * sizeof *now);
    perception_slots(history_perception(history), viewer, INTEREST_MARGIN, now);

    // Having seen someone gives no right to see where they respawn.
    const uint64_t *jumped = history_jumped(history);
    const uint64_t *present = history_present(history);
    for (int word = 0; word < words; word++) {
        uint64_t perceived = now[word];
        uint64_t lingering = 0;
        for (int age = 0; age < interest->depth; age++) {
            uint64_t *then = &interest->recent[age * words + word];
            *then &= ~jumped[word];
            lingering |= *then;
        }
        now[word] = perceived;
        wanted[word] = (perceived | lingering) & present[word];
    }
    // A haunter is gone the moment that it leaves the light.
    wanted[0] &= now[0] | ~perception_haunters(history_perception(history));
}

static int32_t if_wanted(const uint64_t *wanted, int32_t slot)
{
    return slot != NO_SLOT && bits_has(wanted, slot) ? slot : NO_SLOT;
}

// An event happens at its target, or else at its actor.
static bool is_at_hidden_haunter(const History *history, const uint64_t *wanted, const Event *event)
{
    uint64_t hidden = perception_haunters(history_perception(history)) & ~wanted[0];
    int scene = event->target == NO_SLOT ? event->actor : event->target;
    return is_player_number(scene) && bits_has(&hidden, scene);
}

int interest_unreliable_events(const History *history, int viewer, const uint64_t *wanted,
                               Event *unreliable_events)
{
    const View *moment = history_at(history, history_newest(history));
    int count = 0;
    for (int i = 0; i < moment->event_count && count < SNAPSHOT_UNRELIABLE_EVENTS_MAX; i++) {
        Event event = moment->events[i];
        if (is_at_hidden_haunter(history, wanted, &event)) {
            continue;
        }
        if (event.type == EVENT_PING) {
            // It is for those who know of the ping, however far off, and for nobody else.
            if (if_wanted(wanted, event.target) == NO_SLOT) {
                continue;
            }
        } else if (!perception_reaches(history_perception(history), viewer, INTEREST_MARGIN,
                                       event.at)) {
            // What is aimed at you, such as a ghost's call, is heard without telling from where.
            const EntityState *own = event.target == viewer ? view_find(moment, viewer) : NULL;
            if (!own) {
                continue;
            }
            event.at = own->at;
        }
        event.actor = if_wanted(wanted, event.actor);
        event.target = if_wanted(wanted, event.target);
        unreliable_events[count++] = event;
    }
    return count;
}
