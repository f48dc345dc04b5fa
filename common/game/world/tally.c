#include "common/game/world/tally.h"

#include "common/game/world/state.h"

typedef struct {
    size_t counter;
    EventType type;
    bool is_for_target; // Otherwise it is the actor's.
} Deed;

#define DONE(event, member)                           \
    {                                                 \
        offsetof(Tally, member), EVENT_##event, false \
    }
#define SUFFERED(event, member)                      \
    {                                                \
        offsetof(Tally, member), EVENT_##event, true \
    }

static const Deed DEEDS[] = {
    DONE(LANTERN_LIT, lanterns), DONE(REVIVED, revives),
    DONE(GHOST_CAUGHT, catches), DONE(GHOST_SCATTERED, catches),
    DONE(DOWN, downs),           SUFFERED(DOWN, falls),
    SUFFERED(HIT, hits_taken),   SUFFERED(ARMOUR_BROKEN, hits_taken),
    DONE(FLASH, flashes),        DONE(EMBER, embers),
    DONE(CHEST_OPENED, chests),  DONE(PING, pings),
};

static void count(World *world, int slot, size_t counter)
{
    if (is_player_number(slot)) {
        Field field = {.offset = counter};
        Tally *tally = &world->tallies[slot];
        field_set(&field, tally, min_int(field_get(&field, tally) + 1, TALLY_MAX));
    }
}

void tally_observe(World *world, const Event *event)
{
    for (const Deed *deed = DEEDS; deed < DEEDS + COUNT_OF(DEEDS); deed++) {
        if ((int)deed->type == event->type) {
            count(world, deed->is_for_target ? event->target : event->actor, deed->counter);
        }
    }
    if ((event->type == EVENT_LANTERN_LIT && event->value != TEAM_NONE) ||
        event->type == EVENT_LANTERN_OUT) {
        count(world, event->actor, offsetof(Tally, captures));
    } else if (event->type == EVENT_DOWN) {
        world->status.falls = min_int(world->status.falls + 1, FALLS_MAX);
    }
}

const Tally *world_tally(const World *world, int player)
{
    return &world->tallies[player];
}
