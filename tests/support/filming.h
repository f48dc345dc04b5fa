// A real round for the tests of replays: players who wander and fight, captured 30 times a second.
#pragma once

#include "common/base/rng.h"
#include "common/game/world/world.h"
#include "common/platform/file.h"
#include "common/view/roster.h"
#include "protocol/replay/replay.h"

enum { FILMING_TICKS_PER_FRAME = 2, FILMING_FRAME_RATE = TICK_RATE / FILMING_TICKS_PER_FRAME };

typedef struct {
    Level *level;
    World *world;
    Rng rng;
    Command commands[ROOM_PLAYERS_MAX];
    Roster roster;
    View view;
} Filming;

// On a small level. The same arguments always play the same round.
Filming *filming_new(int mode, int players);
void filming_free(Filming *filming);
// Plays on to the next frame. Player 1 leaves after three seconds.
void filming_step(Filming *filming);

// The bytes of a whole replay of that round, to be freed.
Bytes filming_record(int mode, int players, int frames);
Path filming_save(const Path *folder, const Bytes *bytes, size_t size);
