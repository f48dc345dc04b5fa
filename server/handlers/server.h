// The game server: sessions and rooms over a transport. It reads no clock and opens no file or
// socket, so tests run it on a simulated network exactly as a host runs it on a real one.
#pragma once

#include "common/maps/catalogue.h"
#include "protocol/transport/transport.h"
#include "server/core/services.h"
#include "server/core/settings.h"
#include "server/log/log.h"

// The server copies the settings and borrows the rest.
typedef struct {
    const ServerSettings *settings;
    Transport *transport;
    const Catalogue *catalogue;
    const Log *log;
    Services services;
    uint64_t seed;
    void (*entropy)(void *bytes, size_t size); // Secret random bytes, for tokens.
} ServerSetup;

Server *server_new(const ServerSetup *setup);
void server_free(Server *server);

// One tick: receive, simulate, send.
void server_tick(Server *server, Micros now);
// How long the next tick may be put off. One that sends no snapshot shows nobody anything, so it
// can share the wake-up of the tick after it, which saves a small server a quarter of its CPU.
Micros server_tick_leeway(const Server *server);
// True when nothing needs a tick until a datagram arrives.
bool server_is_idle(const Server *server);
