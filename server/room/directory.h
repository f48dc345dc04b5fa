// All of a server's rooms: making, finding and removing them.
#pragma once

#include "server/room/room.h"

#define FOR_EACH_ROOM(room, server) \
    for (Room * (room) = (server)->rooms; (room); (room) = (room)->next)

// A public room, removed when it is next found empty.
Room *directory_add(Server *server, const RoomSettings *settings);
void room_make_private(Room *room, const JoinRequest *join);

Room *directory_find(const Server *server, const char *name);
// The fullest room that a stranger may walk into, so that people meet.
Room *directory_find_open(const Session *session, const JoinRequest *join);
// A private room without a password is not listed: its name is its only secret.
bool room_is_listed(const Room *room);

// Makes the standing rooms those of the server's settings.
void directory_apply_settings(Server *server);
// Ticks the rooms that are awake, and removes those that are empty and not standing.
void directory_tick(Server *server);
void directory_free(Server *server);
