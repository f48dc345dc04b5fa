// Answers server browsers and monitoring tools from the live server.
#pragma once

#include "protocol/enet/enet_transport.h"

// A QueryAnswer whose context is a Host. It runs inside a tick.
size_t queries_answer(void *context, const Query *query, uint8_t *reply);
