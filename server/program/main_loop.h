// What the main thread does while the tick thread runs the games: it waits for signals and for the
// administrator.
#pragma once

#include "server/admin/socket.h"
#include "server/program/signals.h"

// Runs commands until the server is to stop.
void main_loop_attend(Admin *admin, Signals *signals, const AdminSocket *socket);
