// An object as the outside sees it. Snapshots, replays, bots and the screen all work on entities;
// only the rules know the objects behind them.
#pragma once

#include "common/avatar/avatar.h"
#include "common/base/field.h"
#include "common/defs/entity_type.h"

typedef struct {
    int32_t slot;
    int32_t generation; // Differs when the slot has been given to another object.
    int32_t type;
    int32_t variant;
    int32_t state;
    int32_t team;
    Vec at;
    Vec velocity;
    int32_t aim;
    int32_t progress;
    int32_t hearts;
    int32_t flags;
} EntityState;

// Every member but `slot`.
extern const FieldTable ENTITY_FIELDS;

// The field table allows more than any one kind does, and tables are indexed by slot, variant and
// state, so an entity from outside must pass this.
bool entity_is_possible(const EntityState *entity);

// Writes what the avatar decides of a player's entity: place, motion, aim, state, weapon, progress.
void avatar_show(const Avatar *avatar, EntityState *entity);
