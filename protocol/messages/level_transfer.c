#include "protocol/messages/level_transfer.h"

#include <stdlib.h>

void level_send(const RoundParams *params, int stream, Transport *transport, int peer)
{
    Bytes stored = {0};
    stored_level_put(&stored, params->level);
    RoundStart start = {.stream = stream,
                        .mode = params->mode,
                        .slot_limit = params->slot_limit,
                        .interval = params->interval,
                        .level_size = (int32_t)stored.size};
    message_send(&(Message){MESSAGE_ROUND, .round = start}, transport, peer);
    for (int sent = 0; sent < start.level_size; sent += LEVEL_BYTES_A_MESSAGE) {
        int size = min_int(start.level_size - sent, LEVEL_BYTES_A_MESSAGE);
        Message message = {MESSAGE_LEVEL, .level.size = size};
        memcpy(message.level.bytes, stored.data + sent, size);
        message_send(&message, transport, peer);
    }
    free(stored.data);
}

void download_begin(Download *download, const RoundStart *start)
{
    download_cancel(download);
    *download = (Download){.start = *start, .is_under_way = true};
}

void download_cancel(Download *download)
{
    free(download->received.data);
    *download = (Download){.start = download->start};
}

int download_percent(const Download *download)
{
    return download->is_under_way ? 100 * (int)download->received.size / download->start.level_size
                                  : 0;
}

bool download_add(Download *download, const LevelChunk *chunk, Level **level, Error *error)
{
    if (!download->is_under_way) {
        return true;
    }
    Bytes *received = &download->received;
    int left = download->start.level_size - (int)received->size;
    if (chunk->size > left) {
        return error_set(error, "level: larger than announced");
    }
    bytes_put(received, chunk->bytes, chunk->size);
    if (chunk->size < left) {
        return true;
    }
    Cursor cursor = {.at = received->data, .end = received->data + received->size};
    *level = stored_level_get(&cursor, error);
    download_cancel(download);
    return *level || error_wrap(error, "level");
}
