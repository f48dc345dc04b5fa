// The thread that runs through a room's rounds: which level comes next, what the team carries to
// it, and the high score at the end.
#pragma once

#include "server/room/room.h"

// Begins a round: on the next level if the last was completed, otherwise as a new game.
void game_load_level(Room *room);
void game_finish(Room *room);
void game_return_to_lobby(Room *room);
