// The real server for one player, ticked from their frames. It has no socket and no tick thread.
#pragma once

#include "common/level/level.h"
#include "protocol/transport/transport.h"

typedef struct Solo Solo;

// The folder holds the high scores, `replays/` and the player's own `levels/`. Nothing in it can
// keep the game from starting.
Solo *solo_start(const char *data_folder, Micros now, Error *error);
// Before the first update: offers only this level, with no countdown and no replay.
void solo_try_level(Solo *solo, Level *level);
// False for NULL.
bool solo_is_trial(const Solo *solo);
// Saves, and frees it. NULL is allowed.
void solo_stop(Solo *solo);
// Runs the ticks that are due, and never waits for the disk.
void solo_update(Solo *solo, Micros now);
// The player's end of a new connection, to be sealed.
Transport *solo_connect(Solo *solo);
