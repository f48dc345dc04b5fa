#include "common/defs/entity_type.h"

#include <string.h>

#include "common/defs/effect_kind.h"
#include "common/defs/ghost_kind.h"
#include "common/defs/hazard_kind.h"
#include "common/defs/weapon.h"

_Static_assert((int)AVATAR_STATE_COUNT <= STATES_MAX && (int)GHOST_STATE_COUNT <= STATES_MAX,
               "an entity cannot hold every state");
_Static_assert((int)WEAPON_COUNT <= VARIANTS_MAX && (int)GHOST_KIND_COUNT <= VARIANTS_MAX,
               "an entity cannot hold every variant");

// The values that a variant or a state takes. Left zeroed, there is one, and it has no name.
typedef struct {
    int count;
    const char *(*name)(int value);
} Range;

typedef struct {
    const char *name;
    Range variants, states;
    bool is_class; // A level places it by this name.
} TypeNames;

// Replays store these names, so they never change.
static const char *avatar_state_name(int state)
{
    static const char *const NAMES[AVATAR_STATE_COUNT] = {
        [AVATAR_READY] = "ready",     [AVATAR_WIND_UP] = "wind_up", [AVATAR_STRIKE] = "strike",
        [AVATAR_RECOVER] = "recover", [AVATAR_DASH] = "dash",       [AVATAR_STAGGER] = "stagger",
        [AVATAR_DOWN] = "down",       [AVATAR_PASS] = "pass",
    };
    return NAMES[state];
}

static const char *ghost_state_name(int state)
{
    static const char *const NAMES[GHOST_STATE_COUNT] = {
        [GHOST_RESTING] = "resting",
        [GHOST_PATROLLING] = "patrolling",
        [GHOST_INVESTIGATING] = "investigating",
        [GHOST_CHASING] = "chasing",
        [GHOST_WARNING] = "warning",
        [GHOST_LUNGING] = "lunging",
        [GHOST_SNUFFING] = "snuffing",
        [GHOST_STUNNED] = "stunned",
        [GHOST_FLEEING] = "fleeing",
        [GHOST_RETURNING] = "returning",
    };
    return NAMES[state];
}

static const char *lantern_state_name(int state)
{
    return state == LANTERN_LIT ? "lit" : "dark";
}

static const char *lever_state_name(int state)
{
    return state == LEVER_PULLED ? "pulled" : "set";
}

static const char *chest_state_name(int state)
{
    static const char *const NAMES[] = {
        [CHEST_SHUT] = "shut", [CHEST_LOCKED] = "locked", [CHEST_OPEN] = "open"};
    return NAMES[state];
}

static const char *ping_kind_name(int kind)
{
    static const char *const NAMES[PING_KIND_COUNT] = {[PING_PLACE] = "place",
                                                       [PING_GHOST] = "ghost",
                                                       [PING_THING] = "thing",
                                                       [PING_HELP] = "help"};
    return NAMES[kind];
}

static const char *effect_state_name(int state)
{
    return state == EFFECT_FANNED ? "fanned" : "plain";
}

static const TypeNames TYPES[ENTITY_TYPE_COUNT] = {
    [ENTITY_PLAYER] = {"player",
                       {WEAPON_COUNT, weapon_name},
                       .states = {AVATAR_STATE_COUNT, avatar_state_name}},
    [ENTITY_GHOST] = {"ghost",
                      {GHOST_KIND_COUNT, ghost_kind_name},
                      .states = {GHOST_STATE_COUNT, ghost_state_name}},
    [ENTITY_ARROW] = {.name = "arrow"},
    [ENTITY_LANTERN] = {"lantern",
                        {.count = TEAM_COUNT},
                        {LANTERN_LIT + 1, lantern_state_name},
                        .is_class = true},
    [ENTITY_DEN] = {.name = "den", .is_class = true},
    [ENTITY_CHEST] = {"chest", .states = {CHEST_OPEN + 1, chest_state_name}, .is_class = true},
    [ENTITY_KEY] = {.name = "key", .is_class = true},
    [ENTITY_KEEPER] = {.name = "keeper", .is_class = true},
    [ENTITY_FLARE] = {.name = "flare", .is_class = true},
    [ENTITY_WEAPON] = {"weapon", .variants = {WEAPON_COUNT, weapon_name}},
    [ENTITY_ARMOUR] = {.name = "armour", .is_class = true},
    [ENTITY_LEVER] = {"lever", .states = {LEVER_PULLED + 1, lever_state_name}, .is_class = true},
    [ENTITY_MIRROR] = {"mirror", .states = {FACING_COUNT, facing_name}, .is_class = true},
    [ENTITY_EFFECT] = {"effect",
                       {EFFECT_KIND_COUNT, effect_kind_name},
                       .states = {EFFECT_STATE_COUNT, effect_state_name}},
    [ENTITY_PING] = {"ping", .variants = {PING_KIND_COUNT, ping_kind_name}},
    [ENTITY_HAZARD] = {"hazard",
                       {HAZARD_KIND_COUNT, hazard_kind_name},
                       .states = {HAZARD_STATE_COUNT, hazard_state_name}},
};

static const char *range_name(const Range *range, int value)
{
    return range->name && value >= 0 && value < range->count ? range->name(value) : "";
}

const char *entity_type_name(int type)
{
    return TYPES[type].name;
}

int entity_type_variant_count(int type)
{
    return max_int(TYPES[type].variants.count, 1);
}

int entity_type_state_count(int type)
{
    return max_int(TYPES[type].states.count, 1);
}

const char *entity_type_variant_name(int type, int variant)
{
    return range_name(&TYPES[type].variants, variant);
}

const char *entity_type_state_name(int type, int state)
{
    return range_name(&TYPES[type].states, state);
}

int entity_type_of_class(const char *name)
{
    for (int type = 0; type < ENTITY_TYPE_COUNT; type++) {
        if (TYPES[type].is_class && strcmp(TYPES[type].name, name) == 0) {
            return type;
        }
    }
    int weapon = weapon_find(name);
    return weapon >= 0 && strcmp(weapon_name(weapon), name) == 0 ? ENTITY_WEAPON : -1;
}

bool is_level_class(const char *name)
{
    return strcmp(name, "spawn") == 0 || strcmp(name, "landmark") == 0 ||
           entity_type_of_class(name) >= 0;
}
