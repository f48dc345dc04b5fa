#include "client/layers/paint/looks.h"

#include "common/defs/haunt.h"
#include "common/defs/mode.h"

#include <ctype.h>

#include "common/defs/ghost_kind.h"

static const Theme THEMES[LEVEL_THEMES] = {
    [LEVEL_THEME_CRYPT] = {"crypt", "crypt", 0x33357A, 0x5E5CA6, 0x9C94E8, -30, 0, 0x5E56AC, 0},
    [LEVEL_THEME_GARDEN] = {"garden", "garden", 0x313A8C, 0x4C58AC, 0xC8F080, -45, 0, 0x3A7D62,
                            0.2F},
    [LEVEL_THEME_FROST] = {"frost", "frost", 0x2A3272, 0x46509A, 0xDCE8FF, 150, 0, 0x5C86B8, 0.55F},
    [LEVEL_THEME_ORCHARD] = {"garden", "orchard", 0x583464, 0x7C5494, 0xFF9A3C, 70, -105, 0x9C5A2C,
                             0},
    [LEVEL_THEME_MARSH] = {"garden", "marsh", 0x204A64, 0x3C6C8C, 0x7CF0D8, -20, 50, 0x286878, 0},
    [LEVEL_THEME_FORGE] = {"crypt", "forge", 0x5C2A48, 0x8C5070, 0xFF7A3C, -160, 115, 0x8C4040, 0},
    [LEVEL_THEME_CISTERN] = {"crypt", "cistern", 0x22466C, 0x46709C, 0x8CD4FF, 420, -75, 0x2C7078,
                             0},
    [LEVEL_THEME_ABBEY] = {"crypt", "abbey", 0x483A64, 0x7C6894, 0xFFE0A0, 15, 160, 0x8C7440, 0},
    [LEVEL_THEME_AURORA] = {"frost", "aurora", 0x1E4C64, 0x3C7090, 0xF8B0E8, 60, 85, 0x9460B0,
                            0.3F},
};

// Sun is the lighter of the two, so that they differ in greyscale too.
static const TeamLook TEAMS[TEAM_COUNT] = {
    [TEAM_NONE] = {"Lamplighters", 0xFFC866, 0xFF9A3C, "player/hat_none", "lantern/lit",
                   "hud/lantern_lit", "mark/shadow"},
    [TEAM_SUN] = {"Sun", 0xFFA52E, 0xFF9A3C, "player/hat_sun", "lantern/sun", "hud/sun",
                  "mark/base_sun"},
    [TEAM_MOON] = {"Moon", 0x4660FF, 0x5C9CFF, "player/hat_moon", "lantern/moon", "hud/moon",
                   "mark/base_moon"},
};

static const uint32_t PLAYER_PAINTS[] = {
    0xE8505B, 0x35B8C9, 0xF5B93D, 0x9D72F0, 0x62C45C, 0xF783BE, 0x5585F5, 0xF5853D,
    0xE8E4F0, 0x2F9E7D, 0xCC52CC, 0xBFD94C, 0x94C8FA, 0xB07A52, 0x7F84A8, 0xFAB39E,
};

// The first eight differ in lightness or along blue and yellow, which such eyes keep.
static const uint32_t COLOUR_BLIND_PAINTS[COUNT_OF(PLAYER_PAINTS)] = {
    0xC84A10, 0x6CD0F8, 0xFFE840, 0x5A48E0, 0x1C8C78, 0xF0A8D0, 0x2080E0, 0xF0A020,
    0xFFFFFF, 0x145048, 0x90307C, 0xD8F0A8, 0xB8C8FF, 0x70502C, 0x808088, 0xFFD8B8,
};

const Theme *theme_at(LevelTheme theme)
{
    return &THEMES[theme];
}

const TeamLook *team_look(int team)
{
    return &TEAMS[team >= 0 && team < TEAM_COUNT ? team : TEAM_NONE];
}

const TeamLook *side_look(int mode, int team)
{
    static const TeamLook HAUNTERS = {"Haunters", HAUNTER_PAINT, HAUNTER_PAINT,
                                      .emblem = "hud/haunter"};
    return mode_at(mode)->has_haunters && team == TEAM_HAUNTERS ? &HAUNTERS : team_look(team);
}

uint32_t player_paint(int colour, int team)
{
    return team == TEAM_NONE ? PLAYER_PAINTS[(unsigned)colour % COUNT_OF(PLAYER_PAINTS)]
                             : team_look(team)->paint;
}

uint32_t colour_blind_paint(int colour)
{
    return COLOUR_BLIND_PAINTS[(unsigned)colour % COUNT_OF(COLOUR_BLIND_PAINTS)];
}

Stamp lamplighter_stamp(uint32_t paint, int team)
{
    return (Stamp){.parts = {"player/feet_0", "player/front", team_look(team)->hat},
                   .paint = paint};
}

ShortText foe_title(int kind)
{
    ShortText title = short_text("%s", ghost_kind_at(kind)->title);
    title.text[0] = (char)toupper((unsigned char)title.text[0]);
    return title;
}

bool ghost_looks_elder(const EntityState *ghost)
{
    const GhostKind *kind = ghost_kind_at(ghost->variant);
    return ghost->hearts > 0 && kind->health <= 1 && !kind->is_boss;
}
