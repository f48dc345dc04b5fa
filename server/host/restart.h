// Carries a dedicated server's rooms and places across a restart, in its data folder.
#pragma once

#include "server/host/host.h"

// Tells the players to wait, and saves their places. Call `host_close` next.
void host_suspend(Host *host, const char *reason);
// Before `host_start`: holds the places that the last server on this port saved.
void host_restore(Host *host);
