// What a moderator's client knows of the server's people. Acting on them is by slash command.
#pragma once

#include "client/net/client.h"
#include "protocol/messages/people.h"

typedef struct {
    PersonSummary items[PEOPLE_LISTED_MAX];
    int count;
} People;

bool client_is_moderator(const Client *client);
// In a room, and at most once a second.
void client_ask_people(Client *client);
// The last answer.
const People *client_people(const Client *client);
