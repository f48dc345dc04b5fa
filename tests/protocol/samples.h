// Random valid messages, for property tests.
#pragma once

#include "common/base/rng.h"
#include "protocol/messages/commands.h"
#include "protocol/messages/message.h"

// Every field that travels is random, and often at its limit. The rest are zero.
void sample_message(Rng *rng, MessageType type, Message *message);
void sample_batch(Rng *rng, CommandBatch *batch);
