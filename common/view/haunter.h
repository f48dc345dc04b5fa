// A haunter as an entity, and what gives one away. It is a player with FLAG_HAUNTER, who has no
// lamp and is AVATAR_DOWN while banished.
#pragma once

#include "common/defs/haunt.h"
#include "common/view/view.h"

static inline bool entity_is_haunter(const EntityState *entity)
{
    return entity->type == ENTITY_PLAYER && entity->flags & FLAG_HAUNTER;
}

// Present and on their feet.
static inline bool entity_is_standing_lamplighter(const EntityState *entity)
{
    return entity->type == ENTITY_PLAYER && !(entity->flags & (FLAG_HAUNTER | FLAG_AWAY)) &&
           entity->state != AVATAR_DOWN;
}

// How long until it can snuff, and call the pack: each falls from WAIT_STEPS to 0. They travel in
// the fields of the lamp that it lacks.
static inline int haunter_snuff_wait(const EntityState *haunter)
{
    return haunter->lamp;
}

static inline int haunter_call_wait(const EntityState *haunter)
{
    return haunter->burnt;
}

// In rising order.
typedef enum {
    EXPOSURE_NONE,
    EXPOSURE_LANTERN, // To the lamplighters who stand, and have it in view.
    EXPOSURE_LAMP,    // To the fallen too. One that is struck, dazzled or snuffing counts as this.
} Exposure;

// By the lights in `view`, each taken to reach `margin` further. A wisp's light is none of them.
Exposure haunter_exposure(const Level *level, const View *view, const EntityState *haunter,
                          int margin);
