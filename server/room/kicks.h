// Putting someone out of a room, by a vote or by its owner, and keeping them out for a while.
#pragma once

#include "server/room/room.h"

void room_vote_kick(Room *room, int player, int target);
// For one who is giving up their seat.
void room_withdraw_kick_votes(Room *room, int player);
// Why the person may not come in, or NULL.
const char *room_has_barred(const Room *room, const Session *session);
