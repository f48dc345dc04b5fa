// Keeps a room's people told of the room and of each other.
#pragma once

#include "server/room/room.h"

RoomSummary room_summary(const Room *room);

// Both encode once, and send to those whose connection is up.
void room_multicast(const Room *room, uint64_t people, const Message *message);
void room_broadcast(const Room *room, const Message *message);
// A chat line from the server.
void room_notice(const Room *room, const char *format, ...) PRINTF_LIKE(2);

void announce_member(const Room *room, int player);
// Everything, for someone who has just arrived.
void announce_room_to(const Room *room, int player);
// The room's own state, if it has changed.
void announce_changes(Room *room);
// The scores and pings that have changed.
void announce_standings(Room *room);
