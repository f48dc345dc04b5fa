// What each charm does, and what the charms remember. For this folder only.
#pragma once

#include "common/defs/effect_kind.h"
#include "common/game/charms/charms.h"
#include "common/game/world/state.h"

// One charm of one player.
typedef struct {
    int32_t ready_at; // The tick before which it rests.
    int32_t count;    // Its hook's own.
    ObjectId kept;    // The effect that it keeps up.
} CharmMemory;

typedef struct {
    int32_t weapon; // For which `working` was worked out.
    int32_t was_dashing;
    int32_t hurt_at;
    int32_t score; // At the end of the last tick.
    CharmMemory memories[CHARM_COUNT];
} Bearer;

typedef struct {
    int32_t triggers;
    int32_t player;
    ObjectId target;
    Vec at;
} Cause;

// More in one tick are dropped, which bounds the work that chains of charms can make.
enum { CAUSES_MAX = 64 };

struct Charms {
    CharmSet working[ROOM_PLAYERS_MAX];
    // The rest is plain numbers, so that it can be hashed whole.
    Bearer bearers[ROOM_PLAYERS_MAX];
    int32_t spared_until[TARGET_SLOTS_MAX]; // By ghost: what touches it each tick harms it once.
    int32_t cause_count;
    Cause causes[CAUSES_MAX];
};

// A charm, at the moment that it is set off.
typedef struct {
    World *world;
    Object *player;
    CharmId charm;
    const struct CharmRules *rules;
    CharmMemory *memory;
    int triggers;
    Object *target; // May be NULL.
    Vec at;         // The target's place, or else the player's.
} Act;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): a row reads as when, then what.
typedef struct CharmRules {
    int on; // Triggers.
    // Returns whether it acted: then it is announced, and rests.
    bool (*act)(const Act *act);
    int rest_ticks;
    Harm harm;           // For the hooks that do harm,
    EffectKindId effect; // and for those that make an effect.
    Stats stats;         // Added to the player's.
} CharmRules;

const CharmRules *charm_rules(int charm);
