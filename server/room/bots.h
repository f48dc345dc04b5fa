// How many bots each room has. They cost as much as people, so a server has only so many to share.
#pragma once

#include "server/room/room.h"

// Adds or removes bots until the room has its chosen size, or its share, in sides as even as can
// be.
void bots_fill(Room *room);
// From the larger side, if that has one.
void bots_remove_one(Room *room);
// Works out every room's share afresh.
void bots_share_out(Server *server);
