// The types of entity, the ranges of what describes one, and the names that files store them by.
#pragma once

#include "common/base/bits.h"
#include "common/base/limits.h"
#include "common/base/vec.h"
#include "common/defs/facing.h"
#include "common/defs/team.h"

typedef enum {
    ENTITY_PLAYER,  // variant: weapon. state: AvatarState. progress: bow draw, or revival if down.
    ENTITY_GHOST,   // variant: ghost kind. state: GhostState. progress: snuffing.
    ENTITY_ARROW,   // progress: how far the bow was drawn.
    ENTITY_LANTERN, // state: LanternState. team: owner. progress: turning; variant: towards whom.
    ENTITY_DEN,
    ENTITY_CHEST, // state: ChestState.
    ENTITY_KEY,
    ENTITY_KEEPER,
    ENTITY_FLARE,
    ENTITY_WEAPON, // variant: weapon.
    ENTITY_ARMOUR,
    ENTITY_PING,   // variant: PingKind. link: who made it. Only their team knows of it.
    ENTITY_LEVER,  // state: LeverState.
    ENTITY_MIRROR, // state: Facing. progress: the length of its beam, in tiles.
    ENTITY_HAZARD, // variant: its kind. state: HazardState. link: the lantern that stops a ray.
    ENTITY_EFFECT, // variant: EffectKindId. state: EffectState. progress: falls as it fades.
    ENTITY_TYPE_COUNT,
} EntityType;

typedef enum {
    AVATAR_READY,
    AVATAR_WIND_UP, // A sword is raised, a bow drawn, a shield held up.
    AVATAR_STRIKE,  // The sword's arc, the arrow's release, the shield's bash.
    AVATAR_RECOVER,
    AVATAR_DASH,
    AVATAR_STAGGER,
    AVATAR_DOWN,
    AVATAR_PASS, // A haunter goes through a wall.
    AVATAR_STATE_COUNT,
} AvatarState;

typedef enum { LANTERN_DARK, LANTERN_LIT } LanternState;
typedef enum { LEVER_SET, LEVER_PULLED } LeverState;
typedef enum { PING_PLACE, PING_GHOST, PING_THING, PING_HELP, PING_KIND_COUNT } PingKind;
typedef enum { CHEST_SHUT, CHEST_LOCKED, CHEST_OPEN } ChestState;

enum {
    FLAG_GRACE = 1 << 0, // Cannot be hurt: just hit, or just respawned.
    FLAG_ARMOUR = 1 << 1,
    FLAG_KEY = 1 << 2,
    FLAG_ROLLING = 1 << 3, // An orb, or a lantern that has come loose.
    FLAG_MARKED = 1 << 4,  // The goal of a mission or lesson: pointed at, and seen from anywhere.
    FLAG_AWAY = 1 << 5,    // A player whose connection has dropped.
    FLAG_SHUTTERED = 1 << 6,
    FLAG_CHARGED = 1 << 7, // Opening the shutter now would flash.
    FLAG_FLASHING = 1 << 8,
    FLAG_FLAME = 1 << 9,    // Carries the flame that a great lantern needs.
    FLAG_TWIN = 1 << 10,    // A lantern. link: its twin. progress: the time left to light that.
    FLAG_GREAT = 1 << 11,   // A lantern that only a carried flame lights.
    FLAG_SPOTTED = 1 << 12, // Seen even in the dark: a marked ghost, or a struck haunter.
    FLAG_HUNTED = 1 << 13,  // A player whom the pack has singled out, as a stray or as idle.
    FLAG_HAUNTER = 1 << 14, // A player who haunts. See view/haunter.h.
    FLAG_HAUNTER_NEAR = 1 << 15, // The two warnings that a lamplighter has of one.
    FLAG_HAUNTER_CLOSE = 1 << 16,
    FLAGS_ALL = (1 << 17) - 1,

    POSITION_MAX = LEVEL_SIDE_MAX * TILE - 1,
    SPEED_MAX = TILE - 1,
    STATES_MAX = 32,
    VARIANTS_MAX = 32,
    ENTITY_GENERATIONS = 16,
    PROGRESS_FULL = 15,
    HEARTS_FULL = 3,
    HEARTS_MAX = 8, // With the best of stats.
    // Player number N is always in slot N. The rest leaves room for ghosts, arrows and drops.
    SLOTS_MAX = ROOM_PLAYERS_MAX + LEVEL_OBJECTS_MAX + 448,
    SLOT_WORDS = BIT_WORDS(SLOTS_MAX), // Of a set of slots.
    NO_SLOT = -1,
};

const char *entity_type_name(int type);

int entity_type_variant_count(int type);
int entity_type_state_count(int type);
// Names that stay the same when tables are reordered; "" where the type has only numbers.
const char *entity_type_variant_name(int type, int variant);
const char *entity_type_state_name(int type, int state);

// The EntityType that a level's class makes, or -1. Every weapon's name makes a rack of it.
int entity_type_of_class(const char *name);
// True for every class that a level may place, `spawn` included. `name` is in lower case.
bool is_level_class(const char *name);
