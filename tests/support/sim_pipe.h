// One direction of a simulated connection: what is on its way, and when it arrives.
#pragma once

#include "protocol/transport/transport.h"
#include "tests/support/link_conditions.h"

typedef enum { PARCEL_MESSAGE, PARCEL_OPEN, PARCEL_CLOSE, PARCEL_PING } ParcelKind;

typedef struct Parcel {
    struct Parcel *next;
    ParcelKind kind;
    Channel channel;
    CloseReason reason;
    Micros due; // When it arrives or, if it was lost, when it is sent again.
    int losses; // So far.
    bool is_lost;
    bool starts_datagram;
    size_t size;
    uint8_t bytes[];
} Parcel;

// Zeroed, it is empty.
typedef struct {
    Parcel *lanes[CHANNEL_COUNT];
    size_t datagram_size; // Of the datagram that is being filled; 0 after a flush.
    Micros free_at;       // Of a slow link. Only unreliable parcels wait for it.
    Micros resends_until; // 0 while the sender lasts.
} Pipe;

// What a pipe is subject to.
typedef struct {
    const LinkConditions *conditions;
    Rng *rng;
    Micros now;
    TransportStats *sender, *receiver;
    bool is_from_server;
} Shaper;

Parcel *parcel_new(ParcelKind kind, Channel channel, const uint8_t *bytes, size_t size);

// Takes the parcel. It sets off after `wait`.
void pipe_put(Pipe *pipe, const Shaper *shaper, Parcel *parcel, Micros wait);
// The channel's next parcel to have arrived, to be freed; or NULL.
Parcel *pipe_take(Pipe *pipe, const Shaper *shaper, Channel channel);
void pipe_clear(Pipe *pipe);
