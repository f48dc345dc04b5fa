// A restart that players sit through: they are warned, told to wait, and find their places held by
// the next server.
#pragma once

#include "server/core/checkpoint.h"
#include "server/handlers/server.h"

// Warns everyone, now and as the time nears; play goes on. A later call replaces an earlier one.
// `note` may be empty.
void server_plan_restart(Server *server, Micros at, const char *note);
// Whether a drain or a planned restart has nothing left to wait for.
bool server_may_stop(const Server *server);

// As `server_shut_down`, but clients are told to come back. The checkpoint is to be freed.
Checkpoint server_suspend(Server *server, const char *reason);
// Before the first tick: makes the rooms again and holds the places, as far as today's settings
// allow. Returns how many places are held.
int server_restore(Server *server, const Checkpoint *checkpoint, Micros now);
