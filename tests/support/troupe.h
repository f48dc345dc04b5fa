// The real server and any number of real clients in one process, with weather between them: on the
// seeded network in simulated time, or over real UDP through a relay in real time.
#pragma once

#include "client/net/client.h"
#include "server/room/round.h"
#include "tests/support/relay.h"
#include "tests/support/sim_net.h"
#include "tests/support/spy_link.h"

enum { TROUPE_VISITORS_MAX = 160 };

typedef struct Troupe Troupe;
typedef struct Visitor Visitor;

struct Visitor {
    Troupe *troupe;
    Client *client; // NULL once they have left.
    NetWeather weather;
    uint32_t host;
    Relay *relay;
    Micros frame_time, next_frame_at;

    // What they do: `steer` gives each command, or else `command` is held. `watch` sees each frame.
    Command command;
    Command (*steer)(Visitor *visitor);
    void (*watch)(Visitor *visitor, const View *view);
    void *context;
    const View *view; // Of the last frame; may be NULL.
};

typedef struct {
    uint64_t seed;
    bool is_real;
    const ServerSettings *settings; // NULL for `troupe_settings`.
    Services services;
} TroupeOptions;

struct Troupe {
    Server *server;
    Catalogue *catalogue;
    Log log;
    SimNet *net; // NULL on real UDP.
    Address address;
    Link *link;
    Spy spy; // On the server's side of the seal.
    Rng rng;

    Micros started_at, now;
    int64_t ticks;
    void (*after_tick)(Troupe *troupe);
    void *context;

    Visitor visitors[TROUPE_VISITORS_MAX];
    int visitor_count;
    uint32_t next_host; // If not 0, the next visitor's address, in place of one of their own.
};

ServerSettings troupe_settings(void);
Troupe *troupe_new(const TroupeOptions *options);
void troupe_free(Troupe *troupe);
// A new server with a new key, in place of the old. Only on the seeded network.
void troupe_replace_server(Troupe *troupe);

// `options` need hold only what differs from the usual: a name, a password, a file of keys.
Visitor *troupe_connect(Troupe *troupe, ClientOptions options, NetWeather weather);
Visitor *troupe_join(Troupe *troupe, const char *name, NetWeather weather, const JoinRequest *join);
void visitor_leave(Visitor *visitor);

void troupe_run(Troupe *troupe, Micros duration);
// These run until the thing is so, and return false if it is not within a minute.
bool troupe_await_client(Visitor *visitor, ClientState state);
bool troupe_await_room(Visitor *visitor, RoomState state);

// The server's own state, for arranging and checking. NULL if the visitor has no such thing.
Session *visitor_session(const Visitor *visitor);
Room *visitor_room(const Visitor *visitor);
World *visitor_world(const Visitor *visitor);
int visitor_number(const Visitor *visitor);

// Starts the owner's room, which is in its lobby, on a level of the test's own, and waits until it
// is running. Takes over the reference.
bool troupe_play_level(Visitor *owner, Level *level);
