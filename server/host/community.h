// Keeps a server's sanctions, and what it remembers of keys, in step with the database.
#pragma once

#include "server/host/host.h"
#include "server/store/community.h"

// Anyone can cause a visit, even someone who is refused, so there is a limit to saving them.
enum { VISIT_SAVE_BURST = 4 };
#define VISIT_SAVE_INTERVAL (20 * SECOND)

// From the owner's thread; both wait for the disk.
// Reads them, and drops the players who may not stay.
bool host_load_community(Host *host, Error *error);
// Saves the change, and with it whichever persons are unsaved.
bool host_save_community(Host *host, CommunityChange change, Error *error);

// From the tick thread, or once that has ended. Saves the unsaved persons in the background.
void host_save_persons(Host *host);
