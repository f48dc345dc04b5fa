// The settings of a room's next game: their values, and which values each may take. They change
// only in the lobby, between games, so that no score is earned under two of them.
#pragma once

#include "server/room/room.h"

int setup_value(const Room *room, Setting setting);
// A standing room keeps to what its host has set.
bool setup_is_open(const Room *room, Setting setting);
// `why` is left empty for a value that no client of ours would ask for.
bool setup_allows(const Room *room, Setting setting, int value, Error *why);
// The value must be allowed. False if the room has been changing too quickly.
bool setup_change(Room *room, Setting setting, int value);
// For a notice: "Versus", "hard difficulty".
void setup_describe(const Room *room, Setting setting, int value, char text[NAME_SIZE]);
// Undoes the choices of those who have left.
void setup_reset(Room *room);

// Spends one of the room's allowance of costly changes, if one is left.
bool room_may_upheave(Room *room);
