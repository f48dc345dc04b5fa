#include "client/net/people.h"

#include "client/net/state.h"

bool client_is_moderator(const Client *client)
{
    return client->role == ROLE_MODERATOR;
}

void client_ask_people(Client *client)
{
    client_request(client, REQUEST_PEOPLE, 0);
}

const People *client_people(const Client *client)
{
    static const People NOBODY;
    return client->people ? client->people : &NOBODY;
}

void client_take_people(Client *client, const Message *message)
{
    const PeopleChunk *chunk = &message->people;
    People *people = client->people = client->people ? client->people : NEW(People);
    people->count = chunk->is_first ? 0 : people->count;
    for (int i = 0; i < chunk->count && people->count < PEOPLE_LISTED_MAX; i++) {
        people->items[people->count++] = chunk->people[i];
    }
}
