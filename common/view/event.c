#include "common/view/event.h"

#include "common/avatar/avatar.h"
#include "common/defs/ghost_kind.h"

static const Field FIELDS[] = {
    STORED_FIELD("type", Event, type, 0, EVENT_TYPE_COUNT - 1),
    STORED_FIELD("actor", Event, actor, NO_SLOT, SLOTS_MAX - 1),
    STORED_FIELD("target", Event, target, NO_SLOT, SLOTS_MAX - 1),
    STORED_FIELD("at.x", Event, at.x, 0, POSITION_MAX),
    STORED_FIELD("at.y", Event, at.y, 0, POSITION_MAX),
    STORED_FIELD("value", Event, value, 0, EVENT_VALUE_MAX),
};

const FieldTable EVENT_FIELDS = {FIELDS, COUNT_OF(FIELDS)};

#define EVENT_TABLE_ROW(id, name, delivery) {name, EVENT_##delivery},
static const struct {
    const char *name;
    EventDelivery delivery;
} TYPES[] = {EVENT_TYPES(EVENT_TABLE_ROW)};

// Entering one of these states is the event.
static const struct {
    int kind, state;
    EventType type;
} DERIVED[] = {
    {ENTITY_PLAYER, AVATAR_DASH, EVENT_DASH},
    {ENTITY_PLAYER, AVATAR_PASS, EVENT_PASS},
    {ENTITY_PLAYER, AVATAR_WIND_UP, EVENT_WIND_UP},
    {ENTITY_PLAYER, AVATAR_STRIKE, EVENT_STRIKE},
    {ENTITY_GHOST, GHOST_WARNING, EVENT_GHOST_WARNING},
    {ENTITY_GHOST, GHOST_LUNGING, EVENT_GHOST_LUNGE},
};

const char *event_name(int type)
{
    return TYPES[type].name;
}

EventDelivery event_delivery(int type)
{
    return TYPES[type].delivery;
}

// -1 for none.
static int type_of_change(const EntityState *before, const EntityState *after)
{
    int raised = after->flags & ~before->flags;
    if (raised & FLAG_FLASHING) {
        return EVENT_FLASH;
    }
    for (int i = 0; before->state != after->state && i < COUNT_OF(DERIVED); i++) {
        if (DERIVED[i].kind == after->type && DERIVED[i].state == after->state) {
            return DERIVED[i].type;
        }
    }
    return raised & FLAG_SHUTTERED ? EVENT_SHUTTER : -1;
}

// A haunter's wind-up and strike are one pounce.
static int as_haunters(int type)
{
    return type == EVENT_WIND_UP ? EVENT_POUNCE : type == EVENT_STRIKE ? -1 : type;
}

bool event_from_change(const EntityState *before, const EntityState *after, Event *event)
{
    int type = type_of_change(before, after);
    type = after->flags & FLAG_HAUNTER ? as_haunters(type) : type;
    if (type >= 0) {
        *event = (Event){type, after->slot, NO_SLOT, after->at, after->variant};
    }
    return type >= 0;
}
