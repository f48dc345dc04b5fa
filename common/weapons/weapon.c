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

const char *weapon_name(int weapon)
{
    return ALL[weapon]->name;
}

int weapon_find(const char *name)
{
    return text_find_name(name, weapon_name, WEAPON_COUNT);
}
