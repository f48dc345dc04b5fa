#include "protocol/meet/message.h"

#include "protocol/transport/big_endian.h"

static const uint8_t MAGIC[] = {0xFF, 0xFF, 0xFF, 0xFF, 'G', 'M', '1'};

// One layout both reads and writes.
typedef struct {
    const uint8_t *in;
    uint8_t *out;
    size_t at, size;
    bool is_bad;
} Cursor;

static void raw(Cursor *cursor, uint8_t *field, size_t size)
{
    cursor->is_bad |= size > cursor->size - cursor->at;
    if (cursor->is_bad) {
        return;
    }
    if (cursor->out) {
        memcpy(cursor->out + cursor->at, field, size);
    } else {
        memcpy(field, cursor->in + cursor->at, size);
    }
    cursor->at += size;
}

static void number(Cursor *cursor, uint32_t *field, int size)
{
    uint8_t bytes[4];
    big_endian_put(bytes, size, *field);
    raw(cursor, bytes, (size_t)size);
    *field = big_endian_get(bytes, size);
}

static void addresses(Cursor *cursor, MeetMessage *message, uint32_t least, uint32_t most)
{
    number(cursor, &message->count, 1);
    cursor->is_bad |= message->count < least || message->count > most;
    for (uint32_t i = 0; i < message->count && !cursor->is_bad; i++) {
        Address *address = &message->addresses[i];
        uint32_t port = address->port;
        raw(cursor, address->ip, IP_SIZE);
        number(cursor, &port, 2);
        address->port = (uint16_t)port;
    }
}

static void pad_to(Cursor *cursor, size_t size)
{
    uint8_t zeros[DATAGRAM_MAX] = {0};
    raw(cursor, zeros, size - cursor->at);
}

enum { ASK_SIZE = 128 };

static void registration_layout(Cursor *cursor, MeetMessage *message)
{
    number(cursor, &message->cookie, 4);
    raw(cursor, message->key.bytes, SERVER_KEY_SIZE);
    number(cursor, &message->port, 2);
    number(cursor, &message->is_listed, 1);
    number(cursor, &message->nonce, 4);
    addresses(cursor, message, 0, MEET_LOCAL_MAX);
    raw(cursor, message->signature, MEET_SIGNATURE_SIZE);
}

static void body_layout(Cursor *cursor, MeetMessage *message)
{
    switch (message->type) {
    case MEET_CHALLENGE:
        number(cursor, &message->cookie, 4);
        break;
    case MEET_REFUSED:
        number(cursor, &message->reason, 1);
        break;
    case MEET_REGISTER:
        registration_layout(cursor, message);
        break;
    case MEET_REGISTERED:
        number(cursor, &message->cookie, 4);
        number(cursor, &message->is_listed, 1);
        number(cursor, &message->is_reachable, 1);
        addresses(cursor, message, 1, 1);
        break;
    case MEET_UNREGISTER:
        raw(cursor, message->host.bytes, KEY_HASH_SIZE);
        break;
    case MEET_PROBE:
        number(cursor, &message->nonce, 4);
        break;
    case MEET_ASK:
        number(cursor, &message->cookie, 4);
        raw(cursor, message->host.bytes, KEY_HASH_SIZE);
        number(cursor, &message->wants_relay, 1);
        pad_to(cursor, ASK_SIZE);
        break;
    case MEET_INTRODUCTION:
        number(cursor, &message->channel, 2);
        number(cursor, &message->relay_key, 4);
        addresses(cursor, message, 0, MEET_ROUTES_MAX);
        break;
    case MEET_CALL:
        number(cursor, &message->nonce, 4);
        addresses(cursor, message, 1, 1);
        break;
    case MEET_LIST:
        number(cursor, &message->cookie, 4);
        number(cursor, &message->cursor, 4);
        pad_to(cursor, DATAGRAM_MAX);
        break;
    case MEET_PAGE:
        number(cursor, &message->cursor, 4);
        addresses(cursor, message, 0, MEET_PAGE_MAX);
        break;
    default:
        cursor->is_bad |= message->type != MEET_PUNCH;
    }
}

static void layout(Cursor *cursor, MeetMessage *message)
{
    uint32_t type = message->type;
    number(cursor, &type, 1);
    message->type = type < MEET_TYPE_COUNT ? (MeetType)type : MEET_TYPE_COUNT;
    number(cursor, &message->token, 4);
    body_layout(cursor, message);
}

size_t meet_write(const MeetMessage *message, uint8_t bytes[DATAGRAM_MAX])
{
    memcpy(bytes, MAGIC, sizeof MAGIC);
    Cursor cursor = {.out = bytes, .at = sizeof MAGIC, .size = DATAGRAM_MAX};
    MeetMessage copy = *message;
    layout(&cursor, &copy);
    return cursor.at;
}

bool meet_read(const uint8_t *bytes, size_t size, MeetMessage *message)
{
    if (size < sizeof MAGIC || memcmp(bytes, MAGIC, sizeof MAGIC) != 0) {
        return false;
    }
    *message = (MeetMessage){0};
    Cursor cursor = {.in = bytes, .at = sizeof MAGIC, .size = size};
    layout(&cursor, message);
    return !cursor.is_bad && cursor.at == size && message->channel <= RELAY_CHANNEL_MAX;
}

void meet_send(const Outlet *outlet, UdpRoute to, const MeetMessage *message)
{
    uint8_t bytes[DATAGRAM_MAX];
    outlet->send(outlet->context, &(PeerRoute){.udp = to}, bytes, meet_write(message, bytes));
}

bool meet_may_name(Address meeting_point, Address named)
{
    return address_is_unicast(named) &&
           (!address_is_private(named) || address_is_private(meeting_point)) &&
           (!address_is_loopback(named) || address_is_loopback(meeting_point));
}
