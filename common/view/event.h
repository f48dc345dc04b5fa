// Something that happened in the world. Score, missions, the Keeper, the pack, sound and particles
// observe events; whoever emits one knows none of them.
#pragma once

#include "common/base/field.h"
#include "common/view/entity_state.h"

// How an event reaches a client.
typedef enum {
    EVENT_DERIVED,    // Never sent: an entity's change of state shows it (see `event_from_change`).
    EVENT_UNRELIABLE, // Rides in a snapshot to those who perceive it, and is lost with it.
    EVENT_RELIABLE,   // Sent reliably to the whole room.
} EventDelivery;

// ROW(ID, name, delivery). `actor` did it, to `target`.
#define EVENT_TYPES(ROW)                                                                           \
    ROW(DASH, "dash", DERIVED)                                                                     \
    ROW(WIND_UP, "wind_up", DERIVED) /* value: weapon */                                           \
    ROW(STRIKE, "strike", DERIVED)   /* value: weapon */                                           \
    ROW(GHOST_WARNING, "ghost_warning", DERIVED)                                                   \
    ROW(GHOST_LUNGE, "ghost_lunge", DERIVED)                                                       \
    ROW(GHOST_CALL, "ghost_call", UNRELIABLE)                                                      \
    ROW(GHOST_STUNNED, "ghost_stunned", UNRELIABLE)                                                \
    ROW(GHOST_SCATTERED, "ghost_scattered", UNRELIABLE)                                            \
    ROW(GHOST_CAUGHT, "ghost_caught", UNRELIABLE) /* value: reward */                              \
    ROW(HIT, "hit", UNRELIABLE)                   /* value: the cause */                           \
    ROW(BLOCK, "block", UNRELIABLE)                                                                \
    ROW(BASH, "bash", UNRELIABLE)                                                                  \
    ROW(PARRY, "parry", UNRELIABLE)                                                                \
    ROW(ARMOUR_BROKEN, "armour_broken", UNRELIABLE)                                                \
    ROW(ARROW_STOPPED, "arrow_stopped", UNRELIABLE)                                                \
    ROW(BOUNCE, "bounce", UNRELIABLE)                                                              \
    ROW(EMBER, "ember", UNRELIABLE)                                                                \
    ROW(PICKUP, "pickup", UNRELIABLE)             /* value: EntityType */                          \
    ROW(CHEST_OPENED, "chest_opened", UNRELIABLE) /* value: reward */                              \
    ROW(CHEST_LOCKED, "chest_locked", UNRELIABLE)                                                  \
    ROW(RESPAWN, "respawn", UNRELIABLE)                                                            \
    ROW(DOWN, "down", RELIABLE) /* value: the EntityType that did it */                            \
    ROW(REVIVED, "revived", RELIABLE)                                                              \
    ROW(LANTERN_LIT, "lantern_lit", RELIABLE) /* value: team */                                    \
    ROW(LANTERN_OUT, "lantern_out", RELIABLE)                                                      \
    ROW(SNUFFING, "snuffing", RELIABLE)                                                            \
    ROW(FLARE, "flare", RELIABLE)                                                                  \
    ROW(KEEPER_SAYS, "keeper_says",                                                                \
        RELIABLE) /* value: line. target: whom it is for, if not all. */                           \
    ROW(MISSION_STARTED, "mission_started", RELIABLE)                                              \
    ROW(MISSION_DONE, "mission_done", RELIABLE)                                                    \
    ROW(FIELD_CLEARED, "field_cleared", RELIABLE) /* value: reward */                              \
    ROW(ENDED, "ended", RELIABLE)                 /* value: Outcome */                             \
    ROW(SHUTTER, "shutter", DERIVED)                                                               \
    ROW(FLASH, "flash", DERIVED)                                                                   \
    ROW(PING, "ping", UNRELIABLE) /* value: PingKind. For the team. */                             \
    ROW(TWIN_KINDLED, "twin_kindled", RELIABLE)                                                    \
    ROW(TWIN_FADED, "twin_faded", RELIABLE)                                                        \
    ROW(FLAME_TAKEN, "flame_taken", UNRELIABLE)                                                    \
    ROW(FLAME_LOST, "flame_lost", UNRELIABLE)                                                      \
    ROW(HOWL, "howl", RELIABLE)                                                                    \
    ROW(GHOST_RISES, "ghost_rises", UNRELIABLE)                                                    \
    ROW(BUMPED, "bumped", UNRELIABLE)                                                              \
    ROW(FELL_IN, "fell_in", RELIABLE)                                                              \
    ROW(GHOST_TRICK, "ghost_trick", UNRELIABLE) /* value: its kind. It did what that kind does. */ \
    ROW(BOSS_ROARS, "boss_roars", RELIABLE)     /* value: its kind. A phase begins. */             \
    ROW(WARD_CRACKED, "ward_cracked", UNRELIABLE)                                                  \
    ROW(BOSS_EXPOSED, "boss_exposed", UNRELIABLE)                                                  \
    ROW(BOSS_WOUNDED, "boss_wounded", UNRELIABLE)                                                  \
    ROW(BOSS_BEATEN, "boss_beaten", RELIABLE) /* It begins to fall. */                             \
    ROW(BOSS_FELL, "boss_fell", RELIABLE)     /* value: its kind */                                \
    ROW(HAZARD_WARNING, "hazard_warning", UNRELIABLE)                                              \
    ROW(HAZARD_STRIKES, "hazard_strikes", UNRELIABLE)                                              \
    ROW(HEDGE_BURNT, "hedge_burnt", UNRELIABLE)                                                    \
    ROW(GATE_OPENED, "gate_opened", UNRELIABLE)                                                    \
    ROW(MIRROR_TURNED, "mirror_turned", UNRELIABLE)                                                \
    ROW(GUST, "gust", RELIABLE)                                                                    \
    ROW(TOLL, "toll", RELIABLE)                                                                    \
    ROW(GOAL_ADVANCED, "goal_advanced", RELIABLE)                                                  \
    ROW(CHARM, "charm", UNRELIABLE)               /* value: the CharmId that has acted. */         \
    ROW(EFFECT_BURST, "effect_burst", UNRELIABLE) /* value: its EffectKindId */                    \
    ROW(POUNCE, "pounce", DERIVED)                /* A haunter gathers itself to spring. */        \
    ROW(PASS, "pass", DERIVED)                                                                     \
    ROW(PACK_CALLED, "pack_called", RELIABLE) /* By a haunter, to a place that is not told. */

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

// False for a hint that is meant for another player.
static inline bool event_is_for(const Event *event, int viewer)
{
    return event->type != EVENT_KEEPER_SAYS || event->target == NO_SLOT || event->target == viewer;
}

// The EVENT_DERIVED event, if any, that an entity's change from `before` to `after` stands for.
bool event_from_change(const EntityState *before, const EntityState *after, Event *event);
