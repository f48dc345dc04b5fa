#include "protocol/enet/packet_filter.h"

#include <enet/enet.h>

#include "protocol/meet/route.h"
#include "protocol/transport/big_endian.h"

// A field of one of ENet's wire structures.
#define WIRE_GET(bytes, Type, field) \
    big_endian_get((bytes) + offsetof(Type, field), sizeof((Type){0}.field))

// The size of each command that may follow a connect. The rest are zero.
static const uint8_t COMMAND_SIZES[ENET_PROTOCOL_COMMAND_MASK + 1] = {
    [ENET_PROTOCOL_COMMAND_ACKNOWLEDGE] = sizeof(ENetProtocolAcknowledge),
    [ENET_PROTOCOL_COMMAND_VERIFY_CONNECT] = sizeof(ENetProtocolVerifyConnect),
    [ENET_PROTOCOL_COMMAND_DISCONNECT] = sizeof(ENetProtocolDisconnect),
    [ENET_PROTOCOL_COMMAND_PING] = sizeof(ENetProtocolPing),
    [ENET_PROTOCOL_COMMAND_SEND_RELIABLE] = sizeof(ENetProtocolSendReliable),
    // A client on stock ENet sends these two. They can slow only its own connection.
    [ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT] = sizeof(ENetProtocolBandwidthLimit),
    [ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE] = sizeof(ENetProtocolThrottleConfigure),
};

static bool is_in_window(const ReorderWindow *window, const uint8_t *command)
{
    uint32_t channel = WIRE_GET(command, ENetProtocolCommandHeader, channelID);
    uint32_t sequence = WIRE_GET(command, ENetProtocolCommandHeader, reliableSequenceNumber);
    return channel < CHANNEL_STATE &&
           (int16_t)(sequence - window->delivered[channel]) <= window->size;
}

// The size of a command with its message, or 0 if it may not pass.
static size_t passing_size(const ReorderWindow *window, const uint8_t *command, size_t left)
{
    int kind = command[0] & ENET_PROTOCOL_COMMAND_MASK;
    size_t size = COMMAND_SIZES[kind];
    if (size > left) {
        return 0;
    }
    if (kind != ENET_PROTOCOL_COMMAND_SEND_RELIABLE) {
        return size;
    }
    size_t length = WIRE_GET(command, ENetProtocolSendReliable, dataLength);
    return is_in_window(window, command) && length > 0 && length <= left - size ? size + length : 0;
}

size_t packet_filter(const ReorderWindow *window, const uint8_t *bytes, size_t size)
{
    bool has_time =
        WIRE_GET(bytes, ENetProtocolHeader, peerID) & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME;
    size_t at = has_time ? sizeof(ENetProtocolHeader) : offsetof(ENetProtocolHeader, sentTime);
    for (int i = 0; i < ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS && at < size; i++) {
        size_t step = passing_size(window, bytes + at, size - at);
        if (step == 0) {
            break;
        }
        at += step;
    }
    return at < size ? at : size;
}

bool packet_filter_connect(uint8_t *bytes, size_t size, uint32_t *cookie, uint32_t *connect_id)
{
    uint8_t *command = bytes + sizeof(ENetProtocolHeader);
    if (size != sizeof(ENetProtocolHeader) + sizeof(ENetProtocolConnect) ||
        WIRE_GET(bytes, ENetProtocolHeader, peerID) !=
            (ENET_PROTOCOL_MAXIMUM_PEER_ID | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) ||
        (command[0] & ENET_PROTOCOL_COMMAND_MASK) != ENET_PROTOCOL_COMMAND_CONNECT ||
        WIRE_GET(command, ENetProtocolConnect, channelCount) != CHANNEL_COUNT) {
        return false;
    }
    *cookie = WIRE_GET(command, ENetProtocolConnect, data);
    *connect_id = WIRE_GET(command, ENetProtocolConnect, connectID);
    big_endian_put(command + offsetof(ENetProtocolConnect, mtu), 4, RELAYED_MAX);
    return true;
}
