// A weapon, as a strategy. A new one is one file that defines `NAME_WEAPON`, and one row here.
#pragma once

#include "common/base/basics.h"

#define WEAPONS(ROW) ROW(SWORD) ROW(SHIELD) ROW(BOW)

#define WEAPON_ENUM_ROW(id) WEAPON_##id,
typedef enum { WEAPONS(WEAPON_ENUM_ROW) WEAPON_COUNT } WeaponId;

typedef struct {
    const char *name;
    int reach; // Of a melee strike, in world units.
} Weapon;

const Weapon *weapon_at(int weapon);
// The WeaponId for a name as people type it, or -1.
int weapon_find(const char *name);
