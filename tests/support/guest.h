// A real client on real UDP, for tests of a running server. A wait that passes its deadline fails
// the test.
#pragma once

#include "client/net/client.h"

// A guest has the same key whenever they have the same name.
PlayerSecret guest_secret(const char *name);
// Connects on loopback. `room` is joined, or made; NULL only browses.
Client *guest_connect(int port, const char *name, const char *room);
// The same, and waits until the guest is in the room.
Client *guest_enter(int port, const char *name, const char *room);

// One frame: services the transport, stands still, and rests for a few milliseconds.
void guest_step(Client *client);
void guest_await_state(Client *client, ClientState state);
// Waits for a chat line that holds `part`.
void guest_await_chat(Client *client, const char *part);
// Waits until the server ends the connection, checks that the reason holds `part`, and frees it.
void guest_expect_farewell(Client *client, const char *part);
// Asks for a table and waits for the answer.
const ScoreTable *guest_scores(Client *client, int mode, int team_size);
