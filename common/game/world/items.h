// What a player finds lying about. Each of these is a cell of the collision table, and returns
// whether the player took something.
#pragma once

#include "common/game/world/collision.h"

enum {
    FLARE_SECONDS = 7,
    POINTS_EMBER = 4,
    POINTS_CHEST = 200,
    POINTS_LOCKED_CHEST = 500,
};

bool item_take_ember(const Contact *contact);
bool item_take_ember_on(World *world, const Object *player, Vec tile); // From a distance.
bool item_take_key(const Contact *contact);
bool item_take_armour(const Contact *contact);
bool item_take_flare(const Contact *contact);
// Needs `use`. The rack stays, so that everyone may have one.
bool item_take_weapon(const Contact *contact);
// A chest fills the opener's hearts; one that needed a key holds armour too.
bool item_open_chest(const Contact *contact);
