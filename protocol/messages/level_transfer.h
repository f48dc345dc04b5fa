// A built level on its way from the server to a client, in chunks of under one datagram.
#pragma once

#include "protocol/codec/stored_level.h"
#include "protocol/messages/message.h"
#include "protocol/messages/round_params.h"

// Sends MESSAGE_ROUND and the whole level.
void level_send(const RoundParams *params, int stream, Transport *transport, int peer);

typedef struct {
    RoundStart start;
    Bytes received;
    bool is_under_way;
} Download;

void download_begin(Download *download, const RoundStart *start);
void download_cancel(Download *download);
int download_percent(const Download *download);

// With the last chunk, `*level` is set to the result.
bool download_add(Download *download, const LevelChunk *chunk, Level **level, Error *error);
