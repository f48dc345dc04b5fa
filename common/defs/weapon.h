// The weapons. A new one is an id here, its row in weapon.c, and a file in common/game/weapons that
// defines `NAME_RULES`.
#pragma once

#include "common/base/vec.h"

#define WEAPONS(ROW) ROW(SWORD) ROW(SHIELD) ROW(BOW)

#define WEAPON_ENUM_ROW(id) WEAPON_##id,
typedef enum { WEAPONS(WEAPON_ENUM_ROW) WEAPON_COUNT } WeaponId;

enum {
    ARROW_RADIUS = TILE / 8,
    // In units a tick, from no draw to a full one.
    ARROW_SPEED_LEAST = 26,
    ARROW_SPEED_MOST = 64,
};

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
} Weapon;

const Weapon *weapon_at(int weapon);
const char *weapon_name(int weapon);
// The WeaponId for a name as people type it, or -1.
int weapon_find(const char *name);
