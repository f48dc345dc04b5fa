// The client's side of one round: snapshots in, commands out, and the view between them.
#pragma once

#include "client/net/client.h"
#include "protocol/messages/message.h"

typedef struct Stream Stream;

// Takes over the reference to `level`. The stream adds its figures to `stats`.
Stream *stream_new(const RoundStart *start, Level *level, ClientStats *stats, Micros now);
void stream_free(Stream *stream);

Level *stream_level(const Stream *stream);
// How long it is since the last snapshot; 0 before the first.
Micros stream_silence(const Stream *stream);

// `takes_commands` is false while the room is not running.
void stream_update(Stream *stream, bool takes_commands, Micros now);
bool stream_receive_snapshot(Stream *stream, const uint8_t *bytes, size_t size, Error *error);
void stream_receive_news(Stream *stream, const News *news);

int stream_commands_due(const Stream *stream);
void stream_command(Stream *stream, Command command);
void stream_intend(Stream *stream, Command command);
// Fills `packet` and returns true when it is time for the next datagram.
bool stream_take_batch(Stream *stream, Packet *packet);

const View *stream_view(Stream *stream);
// The newest snapshot as it came, or NULL.
const View *stream_latest(const Stream *stream);
