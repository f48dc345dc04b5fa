// Who haunts. Roles are dealt as a round begins and last until it ends; in the lobby nobody has
// one. The people of one machine see one screen, so they always share a role.
#pragma once

#include "server/room/room.h"

// Those who have waited longest haunt, though nobody does twice running. Bots take what is left.
void roles_deal(Room *room);
void roles_clear(Room *room);

// For a person who starts to play in mid-round. Nobody may look through a haunter's eyes and then
// change sides, so a machine keeps the role that it was dealt, and is otherwise a lamplighter.
Team roles_admit_person(Room *room, int player);
// Before a player steps out of the round.
void roles_remember(Room *room, int player);
Team roles_for_bot(const Room *room);

// How many bots it takes for each side to have an opponent.
int roles_bots_needed(const Room *room);
// The bots of the side that has too many; none if the shares are right.
uint64_t roles_spare_bots(const Room *room);
