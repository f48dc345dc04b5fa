// The host's side of the game server's services. None of them waits for the disk.
#pragma once

#include "server/host/host.h"

// Call once, as the host opens: it also saves the scores that an earlier run left waiting.
Services services_of(Host *host);
