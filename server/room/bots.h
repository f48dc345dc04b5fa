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

// What a room fills to until someone chooses: enough for a contest, and none otherwise.
static inline int bots_usual_fill(const Mode *mode)
{
    return mode->players_min > 1 ? 2 * mode->players_min : 0;
}
