// A built level on its way from the server to a client, in chunks of under one datagram.
#pragma once

#include "common/level/builder.h"
#include "protocol/messages/message.h"
#include "protocol/messages/round_params.h"

// Sends MESSAGE_ROUND and the whole level.
void level_send(const RoundParams *params, int stream, Transport *transport, int peer);

typedef struct {
    RoundStart start;
    LevelBuilder *builder; // NULL when no download is under way.
    int walls_done;
    int placements_done;
} Download;

void download_begin(Download *download, const RoundStart *start);
void download_cancel(Download *download);
int download_percent(const Download *download);

// Takes MESSAGE_WALLS or MESSAGE_PLACEMENTS. With the last one, `*level` is set to the result.
bool download_add(Download *download, const Message *chunk, Level **level, Error *error);
