#include "protocol/link/sieve.h"

#include <errno.h>
#include <linux/filter.h>
#include <string.h>

#include "protocol/link/big_endian.h"
#include "protocol/link/link.h"

enum { UDP_HEADER_SIZE = 8, PEER_ID_SIZE = 2 };

// The size of each command that may follow a connect. The rest are zero.
static const uint8_t COMMAND_SIZES[ENET_PROTOCOL_COMMAND_MASK + 1] = {
    [ENET_PROTOCOL_COMMAND_ACKNOWLEDGE] = sizeof(ENetProtocolAcknowledge),
    [ENET_PROTOCOL_COMMAND_VERIFY_CONNECT] = sizeof(ENetProtocolVerifyConnect),
    [ENET_PROTOCOL_COMMAND_DISCONNECT] = sizeof(ENetProtocolDisconnect),
    [ENET_PROTOCOL_COMMAND_PING] = sizeof(ENetProtocolPing),
    [ENET_PROTOCOL_COMMAND_SEND_RELIABLE] = sizeof(ENetProtocolSendReliable),
    [ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED] = sizeof(ENetProtocolSendUnsequenced),
    // A client on stock ENet sends these two. Neither has any effect here.
    [ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT] = sizeof(ENetProtocolBandwidthLimit),
    [ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE] = sizeof(ENetProtocolThrottleConfigure),
};

bool sieve_attach(ENetSocket socket, Error *error)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_LEN, 0),
        BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, UDP_HEADER_SIZE, 0, 2),
        BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, UDP_HEADER_SIZE + DATAGRAM_MAX, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, UINT32_MAX),
        BPF_STMT(BPF_RET | BPF_K, 0),
    };
    struct sock_fprog program;
    memset(&program, 0, sizeof program);
    program.len = COUNT_OF(steps);
    program.filter = steps;
    return setsockopt(socket, SOL_SOCKET, SO_ATTACH_FILTER, &program, sizeof program) == 0 ||
           error_set(error, "cannot filter the UDP socket: %s", strerror(errno));
}

ENetPeer *sieve_sender(const ENetHost *host)
{
    if (host->receivedDataLength < PEER_ID_SIZE || host->receivedDataLength > DATAGRAM_MAX) {
        return NULL;
    }
    size_t id = big_endian_get(host->receivedData, PEER_ID_SIZE) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (id >= host->peerCount) {
        return NULL;
    }
    ENetPeer *peer = &host->peers[id];
    bool is_sender = peer->state != ENET_PEER_STATE_DISCONNECTED &&
                     peer->address.host == host->receivedAddress.host &&
                     peer->address.port == host->receivedAddress.port;
    return is_sender ? peer : NULL;
}

static bool is_in_turn(const ENetPeer *sender, const uint8_t *command, int reorder_max)
{
    size_t channel = command[offsetof(ENetProtocolCommandHeader, channelID)];
    if (channel == CHANNEL_STATE || channel >= sender->channelCount) {
        return false;
    }
    uint32_t sequence =
        big_endian_get(command + offsetof(ENetProtocolCommandHeader, reliableSequenceNumber), 2);
    uint16_t delivered = sender->channels[channel].incomingReliableSequenceNumber;
    return (int16_t)(sequence - delivered) <= reorder_max;
}

// The size of a command with its message, or 0 if it may not pass.
static size_t passing_command_size(const ENetPeer *sender, const uint8_t *command, size_t left,
                                   int reorder_max)
{
    int kind = command[0] & ENET_PROTOCOL_COMMAND_MASK;
    size_t size = COMMAND_SIZES[kind];
    bool is_reliable = kind == ENET_PROTOCOL_COMMAND_SEND_RELIABLE;
    if (size > left) {
        return 0;
    }
    if (!is_reliable && kind != ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED) {
        return size;
    }
    // Both kinds end with the length of their message.
    size_t length = big_endian_get(command + size - 2, 2);
    bool is_welcome =
        is_reliable ? is_in_turn(sender, command, reorder_max)
                    : command[offsetof(ENetProtocolCommandHeader, channelID)] == CHANNEL_STATE;
    return is_welcome && length > 0 && length <= left - size ? size + length : 0;
}

size_t sieve_passing_size(const ENetPeer *sender, int reorder_max)
{
    const uint8_t *bytes = sender->host->receivedData;
    size_t size = sender->host->receivedDataLength;
    bool has_time = big_endian_get(bytes, PEER_ID_SIZE) & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME;
    size_t at = has_time ? sizeof(ENetProtocolHeader) : PEER_ID_SIZE;
    for (int i = 0; i < ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS && at < size; i++) {
        size_t step = passing_command_size(sender, bytes + at, size - at, reorder_max);
        if (step == 0) {
            break;
        }
        at += step;
    }
    return at < size ? at : size;
}
