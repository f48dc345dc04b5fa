// A standing room's turns: one mode for each game, and for each mode the listed levels that are
// made for it.
#pragma once

#include "server/room/room.h"

// The host's settings for a standing room, if they still allow its present mode; or else NULL.
const RoomSettings *rotation_listing(const Room *room);
// Those settings as they apply to the room's present mode.
RoomSettings rotation_narrow(const Server *server, const RoomSettings *listing, int mode);

// These two are for the lobby, and do nothing in a room without several modes.
// Passes over a mode that has too few players to start.
void rotation_advance(Room *room);
void rotation_turn_to(Room *room, int mode);
