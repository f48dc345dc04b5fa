// An encoded message, ready to send to any number of peers.
#pragma once

#include "protocol/codec/codec.h"
#include "protocol/transport/transport.h"

typedef struct {
    Channel channel;
    size_t size;
    uint8_t bytes[MESSAGE_MAX + CODEC_SLACK];
} Packet;

static inline Codec packet_begin(Packet *packet, Channel channel)
{
    packet->channel = channel;
    return codec_writer(packet->bytes, MESSAGE_MAX);
}

// Writing something out of range is our own bug, and aborts.
void packet_end(Packet *packet, Codec *codec);

static inline void packet_send(const Packet *packet, Transport *transport, int peer)
{
    transport_send(transport, peer, packet->channel, packet->bytes, packet->size);
}
