#include "client/net/run.h"

#include <sodium.h>

#include "client/net/state.h"

const RunInfo *client_run(const Client *client)
{
    return client->has_room && client->has_run ? &client->run : NULL;
}

int client_runner(const Client *client)
{
    return client_run(client) ? run_runner_of(&client->run.run, client->room.you) : NO_RUNNER;
}

void client_choose(Client *client, Choice choice)
{
    int runner = client_runner(client);
    if (runner != NO_RUNNER) {
        int32_t turn = choice_turn(&client->run.run.runners[runner]);
        client_send(client, &(Message){MESSAGE_CHOOSE, .choose = {choice, turn}});
    }
}

RunKey client_run_key(const Client *client)
{
    uint8_t digest[crypto_generichash_BYTES_MIN];
    crypto_generichash(digest, sizeof digest, client->key.bytes, SERVER_KEY_SIZE,
                       client->options.secret.bytes, PLAYER_SECRET_SIZE);
    return little_endian_get64(digest);
}

void client_ask_saved(Client *client, RunKey key)
{
    client->has_saved = false;
    client_send(client, &(Message){MESSAGE_ASK_SAVED, .run_key = key});
}

const SavedAnswer *client_saved(const Client *client)
{
    return client->has_saved ? &client->saved : NULL;
}
