// The real server on a thread of its own, for hosting from the client. It listens everywhere, on
// the first free port from the usual one, and answers LAN discovery.
#pragma once

#include "common/base/error.h"
#include "common/base/limits.h"
#include "protocol/seal/player_key.h"
#include "protocol/transport/invite.h"
#include "server/meet/reach.h"
#include "server/web/links.h"

typedef struct Embedded Embedded;

typedef struct {
    char name[NAME_SIZE];
    const char *data_folder; // Holds the high scores, and `replays/`.
    PlayerSecret secret;     // The host's: it needs no invite, and owns the folder's saved run.
} EmbeddedOptions;

Embedded *embedded_start(const EmbeddedOptions *options, Error *error);
uint16_t embedded_port(const Embedded *embedded);
const WebLinks *embedded_web_links(const Embedded *embedded);
// Only the LAN may join without it.
Link embedded_invite(Embedded *embedded);
// Asks the router for the port and registers at `meeting_point`, unless that is empty; or undoes
// both. Until this is called, it contacts nobody.
void embedded_use_internet(Embedded *embedded, bool is_on, const char *meeting_point);
Reach embedded_reach(Embedded *embedded);
void embedded_revoke_invite(Embedded *embedded);
// Tells the players, saves, and waits for the thread. NULL is allowed.
void embedded_stop(Embedded *embedded);
