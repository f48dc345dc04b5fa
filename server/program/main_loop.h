// What the main thread does while the tick thread runs the games: it waits for signals and for the
// administrator.
#pragma once

#include "server/admin/socket.h"

// Call it first of all. It makes closed standard streams harmless, and returns a descriptor on
// which the signals that matter wait their turn.
int main_loop_prepare_process(void);

// Returns once `admin` has a reason to stop: true if that is the end of a drain. Answers to stdin's
// commands go to `out`.
bool main_loop_attend(Admin *admin, int signals, const AdminSocket *socket, FILE *out);
