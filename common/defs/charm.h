// The Long Night's charms, as players read of them. A new one is an id here, its row in charm.c,
// and its row in common/game/charms/rules.c, which says what it does.
#pragma once

#include "common/base/bits.h"

// Replays store these numbers, so a new charm goes last.
typedef enum {
    CHARM_WIDE_WICK,
    CHARM_HAIR_TRIGGER,
    CHARM_SUNBURST,
    CHARM_FIRE_RING,
    CHARM_OWL_EYE,
    CHARM_BURNING_GLASS,
    CHARM_LODESTONE,
    CHARM_MOTH,
    CHARM_LONG_TAPER,
    CHARM_PYRE,
    CHARM_BELLOWS,
    CHARM_CINDER_HEELS,
    CHARM_COMET,
    CHARM_SECOND_WIND,
    CHARM_THUNDERCLAP,
    CHARM_CLOSE_SHAVE,
    CHARM_SNARE,
    CHARM_WHIRLWIND,
    CHARM_CRESCENT,
    CHARM_LANCER,
    CHARM_STORM_EDGE,
    CHARM_MIRROR,
    CHARM_THORNS,
    CHARM_BELL,
    CHARM_RAM,
    CHARM_TORCH_ARROWS,
    CHARM_FAN,
    CHARM_PIERCER,
    CHARM_FIREWORK,
    CHARM_THREAD,
    CHARM_SCORCH,
    CHARM_HEARTH,
    CHARM_GUARDIAN,
    CHARM_STOUT_HEART,
    CHARM_QUICK_HANDS,
    CHARM_SPITE,
    CHARM_EGGSHELL,
    CHARM_BLACK_CANDLE,
    CHARM_GLASS_HEART,
    CHARM_COUNT,
} CharmId;

typedef enum {
    FAMILY_SWORD, // A weapon's family has its WeaponId.
    FAMILY_SHIELD,
    FAMILY_BOW,
    FAMILY_LAMP,
    FAMILY_DASH,
    FAMILY_TEAM,
    FAMILY_HEART,
    FAMILY_CURSE,
    FAMILY_COUNT,
} CharmFamily;

// The kind of noise that it makes when it acts.
typedef enum {
    VOICE_CHIME,
    VOICE_FIRE,
    VOICE_BURST,
    VOICE_BELL,
    VOICE_ZAP,
    VOICE_BEAM,
    VOICE_SWISH,
    VOICE_CURSE,
    VOICE_COUNT,
} CharmVoice;

enum { ANY_WEAPON = -1, HEARTS_BOUGHT_MAX = 3 };

typedef struct {
    const char *name; // Saved runs store it.
    const char *title;
    const char *sentence;
    CharmFamily family;
    CharmVoice voice;
    int radius;     // Of its burst, if it has one.
    bool is_number; // It only changes a number.
    bool needs_friend;
    bool makes_fire, needs_fire;
} Charm;

const Charm *charm_at(int charm);
const char *charm_name(int charm);
// The CharmId for a name, or -1.
int charm_find(const char *name);
const char *charm_family_title(int family);
// The WeaponId without which it lies idle, or ANY_WEAPON.
int charm_weapon(int charm);

// A bit for each CharmId.
typedef uint64_t CharmSet;

// A set travels as two numbers of so many bits.
enum { CHARM_HALF_BITS = 30, CHARM_HALF_MAX = (1 << CHARM_HALF_BITS) - 1 };

#define ALL_CHARMS (((CharmSet)1 << CHARM_COUNT) - 1)

static inline bool charm_set_has(CharmSet set, int charm)
{
    return set >> charm & 1;
}

static inline CharmSet charm_set_with(CharmSet set, int charm)
{
    return set | (CharmSet)1 << charm;
}

static inline int charm_set_count(CharmSet set)
{
    return __builtin_popcountll(set);
}

// Those of the set that work with the weapon.
CharmSet charm_set_for_weapon(CharmSet set, int weapon);
// Whether it is worth offering: it is not held already, and would have something to work with.
bool charm_suits(int charm, CharmSet held, int weapon, int team_size);
