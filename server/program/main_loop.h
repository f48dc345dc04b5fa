// What the main thread does while the tick thread runs the games: it waits for signals and for the
// administrator.
#pragma once

#include "server/admin/socket.h"
#include "server/program/signals.h"

// Returns once `admin` has a reason to stop: true if that is the end of a drain.
bool main_loop_attend(Admin *admin, Signals *signals, const AdminSocket *socket);
