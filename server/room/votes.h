// A public lobby's votes on its settings. Each address that is playing has one for each setting,
// and the value with most is taken up at once. A tie changes nothing.
#pragma once

#include "server/room/room.h"

// The value must be allowed. It replaces any vote from the same address.
void votes_cast(Room *room, int player, Setting setting, int value);
int votes_for(const Room *room, Setting setting, int value);
bool votes_are_cast(const Room *room);
// Call once a second: it allows for those who have left, and tells of the votes that are losing.
void votes_review(Room *room);
void votes_clear(Room *room);
