#include "common/defs/charm.h"

#include "common/base/text.h"
#include "common/defs/weapon.h"

_Static_assert(CHARM_COUNT <= 2 * CHARM_HALF_BITS, "a set cannot hold every charm");
_Static_assert((int)FAMILY_LAMP == WEAPON_COUNT, "a weapon has no family");

#define CHARM(id, stored_name, its_title, its_family, ...) \
    [CHARM_##id] = {stored_name, its_title, .family = (its_family), .sentence = __VA_ARGS__}

static const Charm ALL[CHARM_COUNT] = {
    CHARM(WIDE_WICK, "wide_wick", "Wide Wick", FAMILY_LAMP,
          "Your lamp reaches further, and ghosts near it are slow, even to lunge.",
          .voice = VOICE_CHIME),
    CHARM(HAIR_TRIGGER, "hair_trigger", "Hair Trigger", FAMILY_LAMP,
          "Your flash charges in a blink, and is ready again sooner.", .voice = VOICE_CHIME,
          .is_number = true),
    CHARM(SUNBURST, "sunburst", "Sunburst", FAMILY_LAMP,
          "Your flash scatters the ghosts around you, and if so is ready again.",
          .voice = VOICE_BURST, .radius = 4 * TILE),
    CHARM(FIRE_RING, "fire_ring", "Ring of Fire", FAMILY_LAMP,
          "Your flash leaves a ring of fire around you.", .voice = VOICE_FIRE, .makes_fire = true),
    CHARM(OWL_EYE, "owl_eye", "Owl's Eye", FAMILY_LAMP,
          "Shuttered, you run faster, see ghosts, and now and then slip a lunge.",
          .voice = VOICE_SWISH),
    CHARM(BURNING_GLASS, "burning_glass", "Burning Glass", FAMILY_LAMP,
          "Face a ghost, and every five seconds your lamp throws a burning beam.",
          .voice = VOICE_BEAM),
    CHARM(LODESTONE, "lodestone", "Lodestone", FAMILY_LAMP,
          "Embers fly to you, and every twentieth dazzles the ghosts nearby.", .voice = VOICE_ZAP,
          .radius = 3 * TILE),
    CHARM(MOTH, "moth", "Fire Moth", FAMILY_LAMP,
          "A burning moth circles you, and scatters the ghost that it meets.", .voice = VOICE_FIRE),
    CHARM(LONG_TAPER, "long_taper", "Long Taper", FAMILY_LAMP,
          "You light lanterns from afar, and each one lit dazzles the ghosts near you.",
          .voice = VOICE_FIRE, .radius = 5 * TILE),
    CHARM(PYRE, "pyre", "Pyre", FAMILY_LAMP,
          "A ghost that you strike leaves a fire, and sets those beside it alight.",
          .radius = 2 * TILE, .voice = VOICE_FIRE, .makes_fire = true),
    CHARM(BELLOWS, "bellows", "Bellows", FAMILY_LAMP,
          "Your fires are wider, burn twice as long, and stop ghosts dead.", .voice = VOICE_SWISH,
          .needs_fire = true),
    CHARM(CINDER_HEELS, "cinder_heels", "Cinder Heels", FAMILY_DASH,
          "Your dash leaves a trail of fire, and its sparks set ghosts alight.",
          .radius = 7 * TILE / 2, .voice = VOICE_FIRE, .makes_fire = true),
    CHARM(COMET, "comet", "Comet", FAMILY_DASH,
          "Dash through ghosts to scatter them, and you can dash again at once.",
          .voice = VOICE_SWISH, .radius = 2 * TILE),
    CHARM(SECOND_WIND, "second_wind", "Second Wind", FAMILY_DASH,
          "You dash twice as often, and a dash from a lunge wins back your hearts.",
          .voice = VOICE_SWISH, .radius = 4 * TILE),
    CHARM(THUNDERCLAP, "thunderclap", "Thunderclap", FAMILY_DASH,
          "Your dash ends in a clap that throws ghosts back.", .voice = VOICE_BURST,
          .radius = 5 * TILE / 2),
    CHARM(CLOSE_SHAVE, "close_shave", "Close Shave", FAMILY_DASH,
          "Dash as a ghost lunges at you, and your lamp flashes for free.", .voice = VOICE_ZAP,
          .radius = 4 * TILE),
    CHARM(SNARE, "snare", "Snare", FAMILY_DASH,
          "Your dash drops a snare, which bursts under the next ghost.", .voice = VOICE_CHIME),
    CHARM(WHIRLWIND, "whirlwind", "Whirlwind", FAMILY_SWORD,
          "Your sword cuts further, and all the way round you.", .voice = VOICE_SWISH,
          .radius = 2 * TILE),
    CHARM(CRESCENT, "crescent", "Crescent", FAMILY_SWORD,
          "Each swing throws a wave of light that stuns ghosts.", .voice = VOICE_SWISH),
    CHARM(LANCER, "lancer", "Lancer", FAMILY_SWORD,
          "Your swing leaps far forward, and nothing can hurt you in the leap.",
          .voice = VOICE_SWISH),
    CHARM(STORM_EDGE, "storm_edge", "Storm Edge", FAMILY_SWORD,
          "Lightning leaps from a ghost that you cut, and scatters two more.", .voice = VOICE_ZAP),
    CHARM(MIRROR, "mirror", "Mirror Shield", FAMILY_SHIELD,
          "Your raised shield throws your lamp as a beam that dazzles and burns.",
          .voice = VOICE_BEAM),
    CHARM(THORNS, "thorns", "Thorns", FAMILY_SHIELD,
          "A ghost that meets your shield is scattered, with any beside it.", .voice = VOICE_ZAP,
          .radius = 2 * TILE),
    CHARM(BELL, "bell", "Bell", FAMILY_SHIELD,
          "Every three seconds, your bash dazzles all the ghosts around you.", .voice = VOICE_BELL,
          .radius = 3 * TILE),
    CHARM(RAM, "ram", "Ram", FAMILY_SHIELD, "Your bash is a long charge that scatters ghosts.",
          .voice = VOICE_BURST),
    CHARM(TORCH_ARROWS, "torch_arrows", "Torch Arrows", FAMILY_BOW,
          "Your arrows stick as torches, which give light and burn ghosts.", .voice = VOICE_FIRE,
          .makes_fire = true),
    CHARM(FAN, "fan", "Fan", FAMILY_BOW, "You draw faster, and loose five arrows in a wide fan.",
          .voice = VOICE_SWISH),
    CHARM(PIERCER, "piercer", "Piercer", FAMILY_BOW,
          "Quick arrows scatter every ghost in their path, and dazzle those near.",
          .radius = 4 * TILE, .voice = VOICE_ZAP),
    CHARM(FIREWORK, "firework", "Firework", FAMILY_BOW,
          "Your arrows burst where they stop, and throw ghosts back.", .voice = VOICE_BURST,
          .radius = 7 * TILE / 2),
    CHARM(THREAD, "thread", "Burning Thread", FAMILY_TEAM,
          "A burning thread joins you to your nearest friend.", .voice = VOICE_BEAM,
          .needs_friend = true),
    CHARM(SCORCH, "scorch", "Scorching Lanterns", FAMILY_TEAM,
          "A ring of fire guards the lit lantern nearest to you.", .voice = VOICE_FIRE,
          .makes_fire = true),
    CHARM(HEARTH, "hearth", "Hearth", FAMILY_TEAM,
          "Every third lantern lit near you heals you and your friends.", .voice = VOICE_BELL,
          .radius = 5 * TILE),
    CHARM(GUARDIAN, "guardian", "Guardian", FAMILY_TEAM,
          "You raise a friend at a touch, with all their hearts, and clear the pack.",
          .voice = VOICE_BURST, .radius = 5 * TILE, .needs_friend = true),
    CHARM(STOUT_HEART, "stout_heart", "Stout Heart", FAMILY_HEART,
          "You have one more heart, and a heavy blow takes one fewer.", .voice = VOICE_CHIME),
    CHARM(QUICK_HANDS, "quick_hands", "Quick Hands", FAMILY_HEART,
          "You handle your weapon in half the time, and walk faster.", .voice = VOICE_SWISH,
          .is_number = true),
    CHARM(SPITE, "spite", "Spite", FAMILY_HEART,
          "A hurt scatters the ghosts around you, and guards you for six seconds.",
          .voice = VOICE_BURST, .radius = 4 * TILE),
    CHARM(EGGSHELL, "eggshell", "Eggshell", FAMILY_HEART,
          "Go unhurt for fifteen seconds, and you grow armour.", .voice = VOICE_CHIME),
    CHARM(BLACK_CANDLE, "black_candle", "Black Candle", FAMILY_CURSE,
          "Your lamp is far smaller, but all that you score counts double.", .voice = VOICE_CURSE),
    CHARM(GLASS_HEART, "glass_heart", "Glass Heart", FAMILY_CURSE,
          "A heart fewer, but what you stun shatters, and every tenth gives armour.",
          .voice = VOICE_CURSE),
};

const Charm *charm_at(int charm)
{
    return &ALL[charm];
}

const char *charm_name(int charm)
{
    return ALL[charm].name;
}

int charm_find(const char *name)
{
    return text_find_name(name, charm_name, CHARM_COUNT);
}

const char *charm_family_title(int family)
{
    static const char *const TITLES[FAMILY_COUNT] = {
        [FAMILY_SWORD] = "Sword", [FAMILY_SHIELD] = "Shield", [FAMILY_BOW] = "Bow",
        [FAMILY_LAMP] = "Lamp",   [FAMILY_DASH] = "Dash",     [FAMILY_TEAM] = "Team",
        [FAMILY_HEART] = "Heart", [FAMILY_CURSE] = "Curse",
    };
    return TITLES[family];
}

int charm_weapon(int charm)
{
    int family = ALL[charm].family;
    return family < WEAPON_COUNT ? family : ANY_WEAPON;
}

static bool works_with(int charm, int weapon)
{
    return charm_weapon(charm) == ANY_WEAPON || charm_weapon(charm) == weapon;
}

CharmSet charm_set_for_weapon(CharmSet set, int weapon)
{
    CharmSet working = 0;
    FOR_EACH_BIT (charm, &set, 1) {
        working = works_with(charm, weapon) ? charm_set_with(working, charm) : working;
    }
    return working;
}

static bool makes_fire(CharmSet set)
{
    FOR_EACH_BIT (charm, &set, 1) {
        if (ALL[charm].makes_fire) {
            return true;
        }
    }
    return false;
}

bool charm_suits(int charm, CharmSet held, int weapon, int team_size)
{
    return !charm_set_has(held, charm) && works_with(charm, weapon) &&
           (!ALL[charm].needs_friend || team_size > 1) &&
           (!ALL[charm].needs_fire || makes_fire(charm_set_for_weapon(held, weapon)));
}
