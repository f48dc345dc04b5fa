// Saving a private room's run between stages, and resuming it. The server holds the run; its player
// holds only the key.
#pragma once

#include "server/room/room.h"

// Whether the key is one that this person may use.
bool saving_accepts_key(const Session *session, RunKey key);
// Tells a person what is saved under their key.
void saving_peek(Session *session, RunKey key);

// For a new run, once it is ranked or not. Nothing is written until it has completed a stage.
void saving_begin(Room *room);
// Sends for the saved run, if the room can have one.
bool saving_claim(Room *room);
void saving_save(Room *room);
void saving_end(Room *room);
