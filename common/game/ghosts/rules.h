// The half of a kind of ghost that only the server runs: how it hunts.
#pragma once

#include "common/defs/ghost_kind.h"

typedef struct World World;
typedef struct Object Object;

typedef struct {
    // The tile to make for while its quarry is still some way off; NULL for the quarry's own.
    Vec (*mark)(const World *world, const Object *object);
} GhostRules;

const GhostRules *ghost_rules(int kind);
