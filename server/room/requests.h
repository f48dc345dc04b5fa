// What a person may ask of their room, and who is allowed to ask it.
#pragma once

#include "server/room/room.h"

// A request that the room's state or the person's standing does not allow is ignored.
void room_request(Room *room, int player, Request request);
