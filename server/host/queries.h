// Answers server browsers and monitoring tools from the live server.
#pragma once

#include "protocol/enet/enet_transport.h"
#include "server/config/config.h"
#include "server/handlers/control.h"

// Anyone may ask, so answers name only those whom anyone could join. These two are the rule: for
// the server as a whole, and for each player.
bool queries_are_discreet(const Config *config);
bool queries_may_name(const PlayerReport *player);
bool queries_show_status(const Config *config);

// A QueryAnswer whose context is a Host. It runs inside a tick.
size_t queries_answer(void *context, const Query *query, uint8_t *reply);
