#include "client/net/ticket.h"

#include "client/net/state.h"

Ticket client_ticket(const Client *client)
{
    ClientState state = client_state(client);
    bool has_place = state == CLIENT_IN_ROOM || state == CLIENT_RECONNECTING;
    return has_place ? (Ticket){true, client->key, client->token} : (Ticket){0};
}

void client_resume(Client *client, const Ticket *ticket)
{
    if (client_state(client) == CLIENT_CONNECTING) {
        client->key = ticket->key;
        client->has_key = true;
        client->token = ticket->token;
        machine_start(&client->machine, &CLIENT_MACHINE, CLIENT_RECONNECTING, client);
    }
}
