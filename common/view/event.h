// Something that happened in the world. Score, missions, the Keeper, the pack, sound and particles
// observe events; whoever emits one knows none of them.
#pragma once

#include "common/base/field.h"
#include "common/view/figure.h"

// How an event reaches a client.
typedef enum {
    EVENT_SHOWN, // Never sent: a figure's change of state shows it (see `event_from_change`).
    EVENT_CUE,   // Rides in a snapshot to those who perceive it, and is lost with it.
    EVENT_NEWS,  // Sent reliably to the whole room.
} EventDelivery;

// ROW(ID, name, delivery). `actor` did it, to `target`.
#define EVENT_TYPES(ROW)                                          \
    ROW(DASH, "dash", SHOWN)                                      \
    ROW(WIND_UP, "wind_up", SHOWN) /* value: weapon */            \
    ROW(STRIKE, "strike", SHOWN)   /* value: weapon */            \
    ROW(GHOST_WARNING, "ghost_warning", SHOWN)                    \
    ROW(GHOST_LUNGE, "ghost_lunge", SHOWN)                        \
    ROW(GHOST_CALL, "ghost_call", CUE)                            \
    ROW(GHOST_STUNNED, "ghost_stunned", CUE)                      \
    ROW(GHOST_SCATTERED, "ghost_scattered", CUE)                  \
    ROW(GHOST_CAUGHT, "ghost_caught", CUE) /* value: reward */    \
    ROW(HIT, "hit", CUE)                                          \
    ROW(BLOCK, "block", CUE)                                      \
    ROW(BASH, "bash", CUE)                                        \
    ROW(PARRY, "parry", CUE)                                      \
    ROW(ARMOUR_BROKEN, "armour_broken", CUE)                      \
    ROW(ARROW_STOPPED, "arrow_stopped", CUE)                      \
    ROW(BOUNCE, "bounce", CUE)                                    \
    ROW(EMBER, "ember", CUE)                                      \
    ROW(PICKUP, "pickup", CUE)             /* value: Kind */      \
    ROW(CHEST_OPENED, "chest_opened", CUE) /* value: reward */    \
    ROW(CHEST_LOCKED, "chest_locked", CUE)                        \
    ROW(RESPAWN, "respawn", CUE)                                  \
    ROW(DOWN, "down", NEWS) /* value: the Kind that did it */     \
    ROW(REVIVED, "revived", NEWS)                                 \
    ROW(LANTERN_LIT, "lantern_lit", NEWS) /* value: team */       \
    ROW(LANTERN_OUT, "lantern_out", NEWS)                         \
    ROW(SNUFFING, "snuffing", NEWS)                               \
    ROW(FLARE, "flare", NEWS)                                     \
    ROW(KEEPER_SAYS, "keeper_says", NEWS) /* value: line */       \
    ROW(MISSION_STARTED, "mission_started", NEWS)                 \
    ROW(MISSION_DONE, "mission_done", NEWS)                       \
    ROW(FIELD_CLEARED, "field_cleared", NEWS) /* value: reward */ \
    ROW(ENDED, "ended", NEWS)                 /* value: Outcome */

#define EVENT_ENUM_ROW(id, name, delivery) EVENT_##id,
typedef enum { EVENT_TYPES(EVENT_ENUM_ROW) EVENT_TYPE_COUNT } EventType;

enum { EVENT_VALUE_MAX = 65535 };

typedef struct {
    int32_t type;
    int32_t actor, target; // Slots, or NO_SLOT.
    Vec at;
    int32_t value;
} Event;

extern const FieldTable EVENT_FIELDS;

const char *event_name(int type);
EventDelivery event_delivery(int type);

// The EVENT_SHOWN event, if any, that a figure's change from `before` to `after` stands for.
bool event_from_change(const Figure *before, const Figure *after, Event *event);
