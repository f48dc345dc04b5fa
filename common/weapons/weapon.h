// A weapon, as a strategy. A new one is one file that defines `NAME_WEAPON`, and one row here.
#pragma once

#include "common/base/basics.h"

#define WEAPONS(ROW) ROW(SWORD) ROW(SHIELD) ROW(BOW)

#define WEAPON_ENUM_ROW(id) WEAPON_##id,
typedef enum { WEAPONS(WEAPON_ENUM_ROW) WEAPON_COUNT } WeaponId;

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
    const char *name;
    int reach; // Of a melee strike, in world units, from centre to centre.
    int arc;   // How far to either side of the aim it reaches, in angle steps.
    int guard; // As `arc`, for what it blocks while held up or striking; 0 for nothing.

    // How it moves its bearer. Only numbers, so that a client predicts it exactly.
    int wind_up_ticks; // The shortest wind-up.
    bool is_held;      // The wind-up lasts until the button is let go.
    int draw_ticks;    // Until it is fully drawn; 0 if holding adds nothing.
    int wind_up_pace;  // Per cent of walking speed.
    int strike_ticks;
    int lunge_speed; // Units a tick along the aim; negative for a recoil.
    int recover_ticks;

    // What it does to others, on the server only.
    void (*strike)(World *world, const Strike *strike);
} Weapon;

const Weapon *weapon_at(int weapon);
const char *weapon_name(int weapon);
// The WeaponId for a name as people type it, or -1.
int weapon_find(const char *name);
