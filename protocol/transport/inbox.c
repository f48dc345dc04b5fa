#include "protocol/transport/inbox.h"

#include <stdlib.h>
#include <string.h>

Inbox inbox_new(int peer_limit)
{
    return (Inbox){.peers = NEW_ARRAY(InboxPeer, peer_limit)};
}

void inbox_free(Inbox *inbox)
{
    free(inbox->records);
    free(inbox->peers);
}

void inbox_put(Inbox *inbox, TransportEvent event)
{
    if (inbox_is_empty(inbox)) {
        inbox->read = inbox->size = 0;
    }
    size_t end = inbox->size + sizeof event + event.size;
    if (end > inbox->room) {
        inbox->room = end * 2;
        inbox->records = memory_resize(inbox->records, inbox->room, 1);
    }
    memcpy(inbox->records + inbox->size, &event, sizeof event);
    if (event.size > 0) {
        memcpy(inbox->records + inbox->size + sizeof event, event.bytes, event.size);
    }
    inbox->size = end;
    inbox->peers[event.peer].unread_connects += event.type == TRANSPORT_CONNECTED;
}

bool inbox_next(Inbox *inbox, TransportEvent *event)
{
    while (!inbox_is_empty(inbox)) {
        memcpy(event, inbox->records + inbox->read, sizeof *event);
        event->bytes = inbox->records + inbox->read + sizeof *event;
        inbox->read += sizeof *event + event->size;

        InboxPeer *peer = &inbox->peers[event->peer];
        if (event->type == TRANSPORT_CONNECTED) {
            peer->unread_connects--;
            peer->is_over = false;
        }
        if (!peer->is_over) {
            peer->is_over = event->type == TRANSPORT_CLOSED;
            return true;
        }
    }
    return false;
}

void inbox_skip_all(Inbox *inbox)
{
    TransportEvent skipped;
    while (inbox_next(inbox, &skipped)) {
    }
}
