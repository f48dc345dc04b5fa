#include "client/layers/paint/looks.h"

static const Theme THEMES[LEVEL_THEMES] = {
    [LEVEL_THEME_CRYPT] = {"crypt", 0x33357A, 0x5E5CA6, 0x9C94E8, -30},
    [LEVEL_THEME_GARDEN] = {"garden", 0x313A8C, 0x4C58AC, 0xC8F080, -45},
    [LEVEL_THEME_FROST] = {"frost", 0x2A3272, 0x46509A, 0xDCE8FF, 150},
};

// Sun is the lighter of the two, so that they differ in greyscale too.
static const TeamLook TEAMS[TEAM_COUNT] = {
    [TEAM_NONE] = {"Lamplighters", 0xFFC866, 0xFF9A3C, "player/hat_none", "lantern/lit",
                   "hud/lantern_lit"},
    [TEAM_SUN] = {"Sun", 0xFFA52E, 0xFF9A3C, "player/hat_sun", "lantern/sun", "hud/sun"},
    [TEAM_MOON] = {"Moon", 0x5C8CFF, 0x5C9CFF, "player/hat_moon", "lantern/moon", "hud/moon"},
};

static const uint32_t PLAYER_PAINTS[] = {
    0xE8505B, 0x35B8C9, 0xF5B93D, 0x9D72F0, 0x62C45C, 0xF783BE, 0x5585F5, 0xF5853D,
    0xE8E4F0, 0x2F9E7D, 0xCC52CC, 0xBFD94C, 0x94C8FA, 0xB07A52, 0x7F84A8, 0xFAB39E,
};

const Theme *theme_at(LevelTheme theme)
{
    return &THEMES[theme];
}

const TeamLook *team_look(int team)
{
    return &TEAMS[team >= 0 && team < TEAM_COUNT ? team : TEAM_NONE];
}

uint32_t player_paint(int player, int team)
{
    return team == TEAM_NONE ? PLAYER_PAINTS[(unsigned)player % COUNT_OF(PLAYER_PAINTS)]
                             : team_look(team)->paint;
}
