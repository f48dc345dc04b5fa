#include "common/weapons/weapon.h"

#include "common/base/text.h"

#define WEAPON_DECLARATION(id) extern const Weapon id##_WEAPON;
WEAPONS(WEAPON_DECLARATION)

#define WEAPON_TABLE_ROW(id) &id##_WEAPON,
static const Weapon *const ALL[] = {WEAPONS(WEAPON_TABLE_ROW)};

const Weapon *weapon_at(int weapon)
{
    return ALL[weapon];
}

int weapon_find(const char *name)
{
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        if (text_same_name(ALL[weapon]->name, name)) {
            return weapon;
        }
    }
    return -1;
}
