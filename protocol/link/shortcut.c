#include "protocol/link/shortcut.h"

#include <string.h>

// ENet leaves the time out of its header when nothing is to be acknowledged.
typedef struct {
    enet_uint16 peer;
    ENetProtocolSendUnsequenced command;
} Frame;

_Static_assert(sizeof(Frame) == 10, "a frame has no padding");

bool shortcut_is_open(const ENetPeer *peer)
{
    return peer->state == ENET_PEER_STATE_CONNECTED && enet_list_empty(&peer->outgoingCommands) &&
           enet_list_empty(&peer->acknowledgements);
}

static Frame frame_of(int peer, int session, enet_uint16 group, size_t size)
{
    return (Frame){
        .peer = htons((enet_uint16)(peer | session << ENET_PROTOCOL_HEADER_SESSION_SHIFT)),
        .command.header.command =
            ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED,
        .command.header.channelID = CHANNEL_STATE,
        .command.unsequencedGroup = htons(group),
        .command.dataLength = htons((enet_uint16)size),
    };
}

size_t shortcut_write(ENetPeer *peer, const uint8_t *bytes, size_t size,
                      uint8_t datagram[DATAGRAM_MAX])
{
    Frame frame = frame_of(peer->outgoingPeerID, peer->outgoingSessionID,
                           ++peer->outgoingUnsequencedGroup, size);
    memcpy(datagram, &frame, sizeof frame);
    memcpy(datagram + sizeof frame, bytes, size);
    return sizeof frame + size;
}

bool shortcut_read(const ENetPeer *sender, LinkEvent *event)
{
    const ENetHost *host = sender->host;
    Frame frame;
    if (sender->state != ENET_PEER_STATE_CONNECTED || host->receivedDataLength <= sizeof frame) {
        return false;
    }
    memcpy(&frame, host->receivedData, sizeof frame);
    *event = (LinkEvent){.type = LINK_MESSAGE,
                         .peer = sender->incomingPeerID,
                         .channel = CHANNEL_STATE,
                         .bytes = host->receivedData + sizeof frame,
                         .size = host->receivedDataLength - sizeof frame};
    Frame expected = frame_of(sender->incomingPeerID, sender->incomingSessionID,
                              ntohs(frame.command.unsequencedGroup), event->size);
    return memcmp(&frame, &expected, sizeof frame) == 0;
}
