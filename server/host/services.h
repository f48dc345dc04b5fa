// The host's side of the game server's services. None of them waits for the disk.
#pragma once

#include "server/host/host.h"

Services services_of(Host *host);
