#include "common/defs/weapon.h"

#include "common/base/text.h"

static const Weapon ALL[WEAPON_COUNT] = {
    [WEAPON_SWORD] =
        {
            .name = "sword",
            .reach = 3 * TILE / 2,
            .arc = 44,
            .wind_up_ticks = 4,
            .wind_up_pace = 90,
            .strike_ticks = 11,
            .lunge_speed = 28,
            .recover_ticks = 14,
        },
    [WEAPON_SHIELD] =
        {
            .name = "shield",
            .reach = TILE,
            .arc = 32,
            .guard = 52,
            .wind_up_ticks = 6,
            .is_held = true,
            .wind_up_pace = 75,
            .strike_ticks = 7,
            .lunge_speed = 40,
            .recover_ticks = 26,
        },
    [WEAPON_BOW] =
        {
            .name = "bow",
            .wind_up_ticks = 24,
            .is_held = true,
            .draw_ticks = 45,
            .wind_up_pace = 65,
            .strike_ticks = 3,
            .lunge_speed = -8,
            .recover_ticks = 22,
        },
};

const Weapon *weapon_at(int weapon)
{
    return &ALL[weapon];
}

const char *weapon_name(int weapon)
{
    return ALL[weapon].name;
}

int weapon_find(const char *name)
{
    return text_find_name(name, weapon_name, WEAPON_COUNT);
}
