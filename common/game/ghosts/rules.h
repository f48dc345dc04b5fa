// The half of a kind of ghost that only the server runs. Every hook is optional.
#pragma once

#include "common/base/machine.h"
#include "common/defs/ghost_kind.h"

typedef struct World World;
typedef struct Object Object;
typedef struct Mind Mind;
typedef struct BossRules BossRules;

// Zeroed at first, and hashed. A kind lays a struct of 32-bit numbers over it.
typedef struct {
    int32_t numbers[8];
} KindState;

typedef enum { BLOW_SCATTER, BLOW_STUN, BLOW_SHOVE } Blow;

// The strongest light that falls on a ghost.
typedef enum { GLARE_LAMP, GLARE_LANTERN, GLARE_NONE, GLARE_WICK, GLARE_COUNT } Glare;

typedef struct {
    // The tile to make for while its quarry is still some way off; NULL for the quarry's own.
    Vec (*mark)(const World *world, const Object *object);
    // Once a tick for the whole kind, before any ghost moves.
    void (*plan)(World *world);
    // Once a tick for each ghost, after it has thought and before it moves along its `course`.
    void (*update)(const Mind *mind);
    // Returns whether the blow takes effect.
    bool (*on_hit)(const Mind *mind, Blow blow);
    // A blow has just scattered it.
    void (*on_fall)(const Mind *mind);
    // Its `glare` has just changed.
    void (*on_light)(const Mind *mind);

    // While it has an errand it runs that instead of patrolling, and heeds no noise or call.
    bool (*has_errand)(const World *world, const Object *object);
    void (*run_errand)(const Mind *mind);
    // What it does in GHOST_ACTING, which MIND_ACT begins and MIND_DONE ends.
    State act;
    int act_ticks; // Players see its progress towards this.

    const BossRules *boss; // In place of all the above.
} GhostRules;

const GhostRules *ghost_rules(int kind);
