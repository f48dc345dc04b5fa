// An object as the outside sees it. Snapshots, replays, bots and the screen all work on entities;
// only the rules know the objects behind them.
#pragma once

#include "common/avatar/avatar.h"
#include "common/base/field.h"
#include "common/defs/charm.h"
#include "common/defs/entity_type.h"
#include "common/defs/ghost_kind.h"
#include "common/level/sight.h"

// A lamp's radius is LAMP_RADIUS and so many steps.
enum {
    LAMP_STEP = TILE / 4,
    LAMP_STEPS_LEAST = -LAMP_RADIUS / LAMP_STEP,
    LAMP_STEPS_MOST = (LAMP_RADIUS_MAX - LAMP_RADIUS) / LAMP_STEP,
    OIL_LEVELS = 8,
    COUNTDOWN_MAX = 15,
};

// As field.h describes. entity_type.h says what they mean for each type.
#define ENTITY_ROWS(NUMBER, VECTOR)                                                         \
    VECTOR(at, "at", 0, POSITION_MAX)                                                       \
    VECTOR(velocity, "velocity", -SPEED_MAX, SPEED_MAX)                                     \
    NUMBER(aim, "aim", 0, ANGLE_STEPS - 1, 0)                                               \
    NUMBER(state, "state", 0, STATES_MAX - 1, 0)                                            \
    NUMBER(progress, "progress", 0, PROGRESS_FULL, 0)                                       \
    NUMBER(flags, "flags", 0, FLAGS_ALL, 0)                                                 \
    NUMBER(hearts, "hearts", 0, HEARTS_MAX, 0)                                              \
    NUMBER(variant, "variant", 0, VARIANTS_MAX - 1, 0)                                      \
    NUMBER(team, "team", 0, TEAM_COUNT - 1, 0)                                              \
    /* Differs when the slot has been given to another object. */                           \
    NUMBER(generation, "generation", 0, ENTITY_GENERATIONS - 1, 0)                          \
    NUMBER(type, "kind", 0, ENTITY_TYPE_COUNT - 1, 0)                                       \
    NUMBER(lamp, "lamp", LAMP_STEPS_LEAST, LAMP_STEPS_MOST, 0) /* See `lamp_radius`. */     \
    NUMBER(burnt, "burnt", 0, OIL_LEVELS, 0) /* How much of a lamp's fuel is gone. */       \
    NUMBER(countdown, "countdown", 0, COUNTDOWN_MAX,                                        \
           0)                                 /* Seconds to a respawn; 0 if none is due. */ \
    NUMBER(link, "link", 0, SLOTS_MAX - 1, 0) /* A slot that belongs with this one. */      \
    NUMBER(extra_hearts, "extra_hearts", 1 - HEARTS_FULL, HEARTS_MAX - HEARTS_FULL, 0)      \
    NUMBER(charms_low, "charms_low", 0, CHARM_HALF_MAX, 0) /* See `entity_charms`. */       \
    NUMBER(charms_high, "charms_high", 0, CHARM_HALF_MAX, 0)

typedef struct {
    int32_t slot;
    ENTITY_ROWS(NUMBER_MEMBER, VECTOR_MEMBER)
} EntityState;

// Every member but `slot`.
extern const FieldTable ENTITY_FIELDS;

// Where a pair differs, it is usually by place.
static inline bool entity_equal(const EntityState *a, const EntityState *b)
{
    return vec_equal(a->at, b->at) && memcmp(a, b, sizeof *a) == 0;
}

// The field table allows more than any one type does, and tables are indexed by slot, variant and
// state, so an entity from outside must pass this.
bool entity_is_possible(const EntityState *entity);

// Writes what the avatar decides of a player's entity: place, motion, aim, state, weapon, progress.
void avatar_show(const Avatar *avatar, EntityState *entity);

static inline bool entity_is_boss(const EntityState *entity)
{
    return entity->type == ENTITY_GHOST && ghost_kind_at(entity->variant)->is_boss;
}

// How far a player's light reaches just now: wisp, shutter and flash included.
int lamp_radius(const EntityState *player);

// Those that a player holds, less any that this release does not know.
static inline CharmSet entity_charms(const EntityState *player)
{
    return ((CharmSet)player->charms_high << CHARM_HALF_BITS | player->charms_low) & ALL_CHARMS;
}

static inline void entity_set_charms(EntityState *player, CharmSet charms)
{
    player->charms_low = (int32_t)(charms & CHARM_HALF_MAX);
    player->charms_high = (int32_t)(charms >> CHARM_HALF_BITS);
}
