// The headless client's part in a run of the Long Night.
#pragma once

#include "client/net/client.h"
#include "protocol/messages/run.h"

// NULL unless the room is playing one.
const RunInfo *client_run(const Client *client);
// The player's place in it, or NO_RUNNER.
int client_runner(const Client *client);
void client_choose(Client *client, Choice choice);

// A key that is of use on this server alone. Only once the client has been welcomed.
RunKey client_run_key(const Client *client);
// While browsing.
void client_ask_saved(Client *client, RunKey key);
// NULL until the answer comes.
const SavedAnswer *client_saved(const Client *client);
