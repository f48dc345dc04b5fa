// What comes out of a round: snapshots and reliable events for people, views for bots, and the
// recording.
#pragma once

#include "server/room/room.h"

// Whether the next tick sends a snapshot. The room must have a round.
bool room_is_snapshot_due(const Room *room);
// Ends the round's tick, with a snapshot if it is that tick's turn.
void room_publish(Room *room);
