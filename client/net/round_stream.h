// The client's side of one round: snapshots in, commands out, and the view between them.
#pragma once

#include "client/net/client.h"
#include "protocol/messages/message.h"

typedef struct RoundStream RoundStream;

// Takes over the reference to `level`. The stream adds its entities to `stats`.
RoundStream *stream_new(const RoundStart *start, Level *level, ClientStats *stats, Micros now);
void stream_free(RoundStream *stream);
// Has it read no more of a snapshot than prediction needs. Call before the first.
void stream_skim(RoundStream *stream);

Level *stream_level(const RoundStream *stream);
// How long it is since the last snapshot; 0 before the first.
Micros stream_silence(const RoundStream *stream);

// `takes_commands` is false while the room is not running.
void stream_update(RoundStream *stream, bool takes_commands, Micros now);
bool stream_receive_snapshot(RoundStream *stream, const uint8_t *bytes, size_t size, Error *error);
void stream_receive_reliable_events(RoundStream *stream, const EventBatch *event_batch);

int stream_commands_due(const RoundStream *stream);
void stream_command(RoundStream *stream, Command command);
void stream_intend(RoundStream *stream, Command command);
// Fills `packet` and returns true when it is time for the next datagram.
bool stream_take_batch(RoundStream *stream, Packet *packet);

const View *stream_view(RoundStream *stream);
// The newest snapshot as it came, or NULL.
const View *stream_latest(const RoundStream *stream);
