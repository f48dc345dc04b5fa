#include "protocol/seal/seal.h"

#include <sodium.h>
#include <stdlib.h>

#include "common/base/bits.h"
#include "protocol/seal/handshake.h"

#define HANDSHAKE_PATIENCE (5 * SECOND)
#define SWEEP_INTERVAL (100 * MILLISECOND)

typedef struct Seal Seal;
typedef struct Peer Peer;

// What a peer does with its next message: the stage that its connection has reached. It may
// rewrite the event, and returns whether the owner should see it.
typedef bool Stage(Seal *seal, Peer *peer, TransportEvent *event);

struct Peer {
    Stage *stage;  // NULL without a connection.
    bool is_known; // The owner has been told of it. A client always knows of its server.
    Micros deadline;
    Cipher cipher;
};

struct Seal {
    Transport transport;
    Transport *inner;
    bool is_server;
    Identity identity; // A client fills in only the key, from the welcome.
    FreshKey fresh;    // A client's, until the welcome.
    Peer *peers;
    uint64_t *shaking; // The peers whose handshake is unfinished.
    Micros now, sweep_at;
    TransportStats stats;
    bool has_held;
    TransportEvent held; // A message that follows the TRANSPORT_CONNECTED which it caused.
    uint8_t plain[MESSAGE_MAX];
};

static void forget(Seal *seal, int number)
{
    sodium_memzero(&seal->peers[number], sizeof(Peer));
    bits_remove(seal->shaking, number);
    seal->has_held &= seal->held.peer != number;
}

// Turns the event into the end of its peer, and returns whether the owner should see that.
static bool end(Seal *seal, TransportEvent *event, CloseReason reason)
{
    int number = event->peer;
    bool is_known = seal->peers[number].is_known;
    forget(seal, number);
    *event = (TransportEvent){.type = TRANSPORT_CLOSED, .peer = number, .reason = reason};
    return is_known;
}

static bool refuse(Seal *seal, TransportEvent *event, CloseReason reason)
{
    seal->stats.refusals[reason]++;
    transport_close(seal->inner, event->peer, reason);
    return end(seal, event, reason);
}

static void send_sealed(Seal *seal, int number, Channel channel, const uint8_t *bytes, size_t size)
{
    uint8_t sealed[SEALED_MAX];
    size = cipher_seal(&seal->peers[number].cipher, channel, bytes, size, sealed);
    transport_send(seal->inner, number, channel, sealed, size);
}

// --- The stages, last first

static bool open_message(Seal *seal, Peer *peer, TransportEvent *event)
{
    OpenResult result = cipher_open(&peer->cipher, event->channel, event->bytes, event->size,
                                    seal->plain, &event->size);
    event->bytes = seal->plain;
    seal->stats.bad_seals += result == OPEN_FORGED;
    if (result == OPENED || event->channel == CHANNEL_STATE) {
        return result == OPENED;
    }
    // The forgery took the real message's turn, and that will not be sent again. Anyone on the path
    // can do this, so it ends as a lost connection does, and the client comes back.
    transport_close(seal->inner, event->peer, CLOSE_TIMEOUT);
    return end(seal, event, CLOSE_TIMEOUT);
}

// An empty message is the client's proof, and means nothing to the owner.
static bool carry_messages(Seal *seal, Peer *peer, TransportEvent *event)
{
    return open_message(seal, peer, event) && (event->type == TRANSPORT_CLOSED || event->size > 0);
}

static bool finish_handshake(Seal *seal, Peer *peer, TransportEvent *event)
{
    peer->stage = carry_messages;
    peer->is_known = true;
    bits_remove(seal->shaking, event->peer);
    *event = (TransportEvent){.type = TRANSPORT_CONNECTED, .peer = event->peer};
    return true;
}

// Any sealed message shows that the client has the keys: another channel may overtake the proof.
static bool await_proof(Seal *seal, Peer *peer, TransportEvent *event)
{
    if (!open_message(seal, peer, event)) {
        return false;
    }
    if (!transport_admit(seal->inner, event->peer)) {
        return refuse(seal, event, CLOSE_FULL);
    }
    seal->held = *event;
    seal->has_held = event->size > 0;
    return finish_handshake(seal, peer, event);
}

static bool await_hello(Seal *seal, Peer *peer, TransportEvent *event)
{
    if (event->channel != CHANNEL_CONTROL) {
        return false;
    }
    if (hello_is_other_version(event->bytes, event->size)) {
        return refuse(seal, event, CLOSE_VERSION);
    }
    FreshKey fresh = fresh_key_new();
    uint8_t welcome[WELCOME_SIZE];
    bool is_good =
        hello_answer(&seal->identity, &fresh, event->bytes, event->size, welcome, &peer->cipher);
    sodium_memzero(&fresh, sizeof fresh);
    if (!is_good) {
        return refuse(seal, event, CLOSE_HANDSHAKE);
    }
    transport_send(seal->inner, event->peer, CHANNEL_CONTROL, welcome, sizeof welcome);
    peer->stage = await_proof;
    return false;
}

static bool await_welcome(Seal *seal, Peer *peer, TransportEvent *event)
{
    if (event->channel != CHANNEL_CONTROL) {
        return false;
    }
    bool is_good =
        welcome_accept(&seal->fresh, event->bytes, event->size, &seal->identity.key, &peer->cipher);
    sodium_memzero(&seal->fresh, sizeof seal->fresh);
    if (!is_good) {
        return refuse(seal, event, CLOSE_HANDSHAKE);
    }
    send_sealed(seal, event->peer, CHANNEL_CONTROL, seal->plain, 0);
    return finish_handshake(seal, peer, event);
}

static void begin_handshake(Seal *seal, int number)
{
    Peer *peer = &seal->peers[number];
    peer->stage = seal->is_server ? await_hello : await_welcome;
    peer->deadline = seal->now + HANDSHAKE_PATIENCE;
    bits_add(seal->shaking, number);
    if (!seal->is_server) {
        uint8_t hello[HELLO_SIZE];
        seal->fresh = fresh_key_new();
        hello_write(&seal->fresh, hello);
        transport_send(seal->inner, number, CHANNEL_CONTROL, hello, sizeof hello);
    }
}

// --- The transport

static void seal_receive(Transport *transport, Micros now)
{
    Seal *seal = (Seal *)transport;
    seal->now = now;
    transport_receive(seal->inner, now);
}

static bool take_event(Seal *seal, TransportEvent *event)
{
    Peer *peer = &seal->peers[event->peer];
    if (event->type == TRANSPORT_MESSAGE) {
        return peer->stage(seal, peer, event);
    }
    if (event->type == TRANSPORT_CLOSED) {
        return end(seal, event, event->reason);
    }
    begin_handshake(seal, event->peer);
    return false;
}

// Only a client's owner hears of this, and a client has one peer, so no event is lost.
static bool end_overdue_handshakes(Seal *seal, TransportEvent *event)
{
    if (seal->now < seal->sweep_at) {
        return false;
    }
    seal->sweep_at = seal->now + SWEEP_INTERVAL;
    bool is_told = false;
    FOR_EACH_BIT (number, seal->shaking, BIT_WORDS(seal->transport.peer_limit)) {
        if (seal->now >= seal->peers[number].deadline) {
            event->peer = number;
            is_told = refuse(seal, event, CLOSE_TIMEOUT);
        }
    }
    return is_told;
}

static bool seal_next(Transport *transport, TransportEvent *event)
{
    Seal *seal = (Seal *)transport;
    if (seal->has_held) {
        seal->has_held = false;
        *event = seal->held;
        return true;
    }
    while (transport_next(seal->inner, event)) {
        if (take_event(seal, event)) {
            return true;
        }
    }
    return end_overdue_handshakes(seal, event);
}

static void seal_send(Transport *transport, int peer, Channel channel, const uint8_t *bytes,
                      size_t size)
{
    Seal *seal = (Seal *)transport;
    if (seal->peers[peer].stage == carry_messages) {
        send_sealed(seal, peer, channel, bytes, size);
    }
}

static void seal_flush(Transport *transport)
{
    transport_flush(((Seal *)transport)->inner);
}

static bool seal_admit(Transport *transport, int peer)
{
    return ((Seal *)transport)->peers[peer].is_known;
}

static void seal_close(Transport *transport, int peer, CloseReason reason)
{
    Seal *seal = (Seal *)transport;
    if (seal->peers[peer].is_known) {
        transport_close(seal->inner, peer, reason);
        forget(seal, peer);
    }
}

static PeerInfo seal_peer_info(const Transport *transport, int peer)
{
    const Seal *seal = (const Seal *)transport;
    PeerInfo info = transport_peer_info(seal->inner, peer);
    info.loss_per_mille = cipher_loss_per_mille(&seal->peers[peer].cipher);
    info.key = seal->identity.key;
    info.binding = seal->peers[peer].cipher.binding;
    return info;
}

static TransportStats seal_stats(const Transport *transport)
{
    const Seal *seal = (const Seal *)transport;
    return transport_stats_sum(transport_stats(seal->inner), seal->stats);
}

static bool seal_is_idle(const Transport *transport)
{
    return transport_is_idle(((const Seal *)transport)->inner);
}

static void seal_free(Transport *transport)
{
    Seal *seal = (Seal *)transport;
    transport_free(seal->inner);
    sodium_memzero(seal->peers, (size_t)transport->peer_limit * sizeof(Peer));
    free(seal->peers);
    free(seal->shaking);
    sodium_memzero(seal, sizeof *seal);
    free(seal);
}

static const TransportOps SEAL_OPS = {
    .receive = seal_receive,
    .next = seal_next,
    .send = seal_send,
    .flush = seal_flush,
    .admit = seal_admit,
    .close = seal_close,
    .peer_info = seal_peer_info,
    .stats = seal_stats,
    .is_idle = seal_is_idle,
    .free = seal_free,
};

static Seal *seal_new(Transport *inner)
{
    Seal *seal = NEW(Seal);
    seal->transport = (Transport){&SEAL_OPS, inner->peer_limit};
    seal->inner = inner;
    seal->peers = NEW_ARRAY(Peer, inner->peer_limit);
    seal->shaking = NEW_ARRAY(uint64_t, BIT_WORDS(inner->peer_limit));
    return seal;
}

Transport *seal_server(Transport *inner, const Identity *identity)
{
    Seal *seal = seal_new(inner);
    seal->is_server = true;
    seal->identity = *identity;
    return &seal->transport;
}

Transport *seal_client(Transport *inner)
{
    Seal *seal = seal_new(inner);
    seal->peers[0].is_known = true;
    return &seal->transport;
}
