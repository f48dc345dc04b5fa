// The client's one unreliable message: every command that the server has not yet applied, and which
// snapshot arrived last.
#pragma once

#include "common/avatar/command.h"
#include "protocol/messages/packet.h"
#include "protocol/messages/stream_tag.h"

// Counters travel as their low bits; see `codec_widen`.
enum { BATCH_COMMANDS_MAX = 96, BATCH_COUNTER_BITS = 14 };

typedef struct {
    Command command;
    int32_t seen_tick; // The tick at which the others were drawn when it was given.
} TimedCommand;

// After reading, `acknowledged`, `first` and each `seen_tick` hold only their low bits.
typedef struct {
    int32_t stream;
    int32_t acknowledged;
    bool is_link_clean; // No snapshot has gone missing lately.
    int32_t first;      // Commands are numbered from 1.
    int32_t count;
    TimedCommand commands[BATCH_COMMANDS_MAX];
} CommandBatch;

void command_batch_write(CommandBatch *batch, Packet *packet);
bool command_batch_read(const uint8_t *bytes, size_t size, CommandBatch *batch, Error *error);
