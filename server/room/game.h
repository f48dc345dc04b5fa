// The thread that runs through a room's rounds: which level comes next, and what the team carries
// to it.
#pragma once

#include "server/room/room.h"

// Whether the next level waits on the players' choices, as each of the Long Night's does.
bool game_wants_choices(const Room *room);
// Ends the round, and goes on with the run if its stage was completed, or else begins another.
void game_open_choices(Room *room);
// Ends the round, and orders the next level if the last was completed, or else a new game's first.
void game_order_level(Room *room);
// Works on that level for a small part of a tick, and begins the round once it is made.
void game_load_level(Room *room);
void game_return_to_lobby(Room *room);
