// The events that a transport has taken in and its owner has not yet read.
//
// The owner runs behind the network: by the time it reads a peer's last message, the number may be
// a newcomer's. The inbox knows which connection the owner means.
#pragma once

#include "protocol/transport/transport.h"

typedef struct {
    int unread_connects;
    bool is_over; // The owner has closed the peer, or has read that it closed.
} InboxPeer;

typedef struct {
    uint8_t *records; // Each a TransportEvent, then its bytes.
    size_t room, size, read;
    InboxPeer *peers;
} Inbox;

Inbox inbox_new(int peer_limit);
void inbox_free(Inbox *inbox);

// Copies the event and its bytes, and may move those of earlier events.
void inbox_put(Inbox *inbox, TransportEvent event);
bool inbox_next(Inbox *inbox, TransportEvent *event);
// For a client that closes its one connection, perhaps before it has read that it opened.
void inbox_skip_all(Inbox *inbox);

// Whether the connection that the owner knows by this number is the latest to have it.
static inline bool inbox_is_current(const Inbox *inbox, int peer)
{
    return !inbox->peers[peer].is_over && inbox->peers[peer].unread_connects == 0;
}

// Drops the rest of the events of the connection that the owner knows by this number.
static inline void inbox_forget(Inbox *inbox, int peer)
{
    inbox->peers[peer].is_over = true;
}

static inline bool inbox_is_empty(const Inbox *inbox)
{
    return inbox->read == inbox->size;
}
