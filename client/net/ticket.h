// What lets a client that has started afresh, as a reloaded page has, take back a held place.
#pragma once

#include "client/net/client.h"
#include "protocol/messages/message.h"

typedef struct {
    bool is_valid;
    ServerKey key; // The token is shown to no other server.
    Token token;
} Ticket;

// Valid while the client has a place in a room.
Ticket client_ticket(const Client *client);
// For a new client: it reconnects, in place of greeting and joining.
void client_resume(Client *client, const Ticket *ticket);
