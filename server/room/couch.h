// A couch: the people who play at one machine, and so see one screen.
#pragma once

#include "server/room/room.h"

// Those of `among`, who are all people, on the same couch as `session`.
uint64_t couch_members(const Room *room, uint64_t among, const Session *session);
// The couch of a person, as far as it is playing.
uint64_t couch_playing_with(const Room *room, int player);
// Whose client runs the couch's menus: of those connected, the one who came first.
int couch_leader(const Room *room, int player);
// Whether all who play are on one couch, and so hold nobody else up.
bool couch_has_room_to_itself(const Room *room);

// Whether the Sun and the Moon would be nearer in size if the person's couch changed sides.
bool couch_evens_sides(const Room *room, int player);
void couch_set_team(Room *room, int player, Team team);

// The room of that name in which the session's couch is; NULL if there is none.
Room *couch_find_room(const Session *session, const char *name);
