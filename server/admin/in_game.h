// Moderators' commands from inside the game, which are the administrator's own.
#pragma once

#include "server/admin/admin.h"

// Call it when the host's `attention` is signalled. It carries out one, and answers it.
void in_game_serve(Admin *admin);
