// The real server for one player, ticked from their frames. It has no socket and no tick thread.
#pragma once

#include "protocol/transport/transport.h"

typedef struct Solo Solo;

// The folder holds the high scores, and `replays/`. Nothing in it can keep the game from starting.
Solo *solo_start(const char *data_folder, Micros now, Error *error);
// Saves, and frees it. NULL is allowed.
void solo_stop(Solo *solo);
// Runs the ticks that are due, and never waits for the disk.
void solo_update(Solo *solo, Micros now);
// The player's end of a new connection, to be sealed.
Transport *solo_connect(Solo *solo);
