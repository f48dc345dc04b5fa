// The half of a weapon that only the server runs: what it does to others.
#pragma once

#include "common/defs/weapon.h"

typedef struct World World;
typedef struct Object Object;

// One tick of a strike, as the server judges it.
typedef struct {
    Object *attacker;
    int age;  // 0 on the tick that it begins.
    int draw; // How far it was wound up, to PROGRESS_FULL; known only while `age` is 0.
    int lag;  // How many ticks ago the attacker saw the others.
} Strike;

typedef struct {
    void (*strike)(World *world, const Strike *strike);
} WeaponRules;

const WeaponRules *weapon_rules(int weapon);
// A haunter's, which nobody can carry.
extern const WeaponRules CLAWS_RULES;
