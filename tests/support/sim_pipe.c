#include "tests/support/sim_pipe.h"

#include <stdlib.h>
#include <string.h>

// ENet's sizes on the wire, and its wait before a resend as the real transport restrains it.
enum {
    HEADER_SIZE = 2,
    COMMAND_SIZE = 8, // A reliable one, with the time that it adds to the header.
    ACKNOWLEDGEMENT_SIZE = HEADER_SIZE + 8,
    RESEND_SLACK_MS = 30,
    BACKOFF_MAX_MS = 250,
};

Parcel *parcel_new(ParcelKind kind, Channel channel, const uint8_t *bytes, size_t size)
{
    Parcel *parcel = memory_new(1, sizeof(Parcel) + size);
    parcel->kind = kind;
    parcel->channel = channel;
    parcel->size = size;
    if (size > 0) {
        memcpy(parcel->bytes, bytes, size);
    }
    return parcel;
}

// A state message has a datagram to itself, and no command.
static bool is_state(const Parcel *parcel)
{
    return parcel->channel == CHANNEL_STATE && parcel->kind == PARCEL_MESSAGE;
}

static size_t wire_size(const Parcel *parcel)
{
    return (parcel->starts_datagram ? HEADER_SIZE : 0) + (is_state(parcel) ? 0 : COMMAND_SIZE) +
           parcel->size;
}

static void count_sent(const Shaper *shaper, const Parcel *parcel)
{
    shaper->sender->bytes_out += wire_size(parcel);
    shaper->sender->datagrams_out += parcel->starts_datagram;
}

static void count_received(const Shaper *shaper, const Parcel *parcel)
{
    shaper->receiver->bytes_in += wire_size(parcel);
    shaper->receiver->datagrams_in += parcel->starts_datagram;
    if (parcel->channel != CHANNEL_STATE || parcel->kind == PARCEL_PING) {
        shaper->receiver->bytes_out += ACKNOWLEDGEMENT_SIZE;
        shaper->receiver->datagrams_out++;
        shaper->sender->bytes_in += ACKNOWLEDGEMENT_SIZE;
        shaper->sender->datagrams_in++;
    }
}

// Sends a reliable parcel at its `due` time.
static void attempt(const Shaper *shaper, Parcel *parcel)
{
    const LinkConditions *conditions = shaper->conditions;
    count_sent(shaper, parcel);
    parcel->is_lost = conditions_copies(conditions, shaper->rng) == 0;
    if (!parcel->is_lost) {
        parcel->due += conditions_delay(conditions, shaper->rng);
        return;
    }
    int wait_ms = conditions->round_trip_ms + 2 * conditions->jitter_ms + RESEND_SLACK_MS;
    wait_ms = min_int(wait_ms << min_int(parcel->losses++, 4), wait_ms + BACKOFF_MAX_MS);
    parcel->due += wait_ms * MILLISECOND;
    parcel->starts_datagram = true;
}

static void put_unreliable(Pipe *pipe, const Shaper *shaper, Parcel *parcel)
{
    count_sent(shaper, parcel);
    Micros wait = shaper->is_from_server ? conditions_queue(shaper->conditions, &pipe->free_at,
                                                            parcel->due, wire_size(parcel))
                                         : 0;
    parcel->due += wait;
    int copies = wait < 0 ? 0 : conditions_copies(shaper->conditions, shaper->rng);
    for (; copies > 0; copies--) {
        Parcel *copy = parcel_new(parcel->kind, CHANNEL_STATE, parcel->bytes, parcel->size);
        copy->starts_datagram = parcel->starts_datagram;
        copy->due = parcel->due + conditions_delay(shaper->conditions, shaper->rng);
        Parcel **at = &pipe->lanes[CHANNEL_STATE];
        while (*at && (*at)->due <= copy->due) {
            at = &(*at)->next;
        }
        copy->next = *at;
        *at = copy;
    }
    free(parcel);
}

static void put_reliable(Parcel **lane, const Shaper *shaper, Parcel *parcel)
{
    attempt(shaper, parcel);
    while (*lane) {
        lane = &(*lane)->next;
    }
    *lane = parcel;
}

// A stream has one lane. It is backed up while a slow link is busy, or once a resend is lost too.
static void put_in_stream(Pipe *pipe, const Shaper *shaper, Parcel *parcel)
{
    Parcel **lane = &pipe->lanes[CHANNEL_CONTROL];
    if (is_state(parcel) && (pipe->free_at > shaper->now || (*lane && (*lane)->losses > 1))) {
        free(parcel);
        return;
    }
    if (shaper->is_from_server) {
        conditions_queue(shaper->conditions, &pipe->free_at, parcel->due, wire_size(parcel));
        parcel->due = parcel->due > pipe->free_at ? parcel->due : pipe->free_at;
    }
    put_reliable(lane, shaper, parcel);
}

void pipe_put(Pipe *pipe, const Shaper *shaper, Parcel *parcel, Micros wait)
{
    parcel->starts_datagram = is_state(parcel) || pipe->datagram_size == 0 ||
                              pipe->datagram_size + wire_size(parcel) > DATAGRAM_MAX;
    if (!is_state(parcel)) {
        pipe->datagram_size =
            (parcel->starts_datagram ? 0 : pipe->datagram_size) + wire_size(parcel);
    }
    parcel->due = shaper->now + wait;
    if (shaper->conditions->route == ROUTE_STREAM) {
        put_in_stream(pipe, shaper, parcel);
    } else if (parcel->channel == CHANNEL_STATE) {
        put_unreliable(pipe, shaper, parcel);
    } else {
        put_reliable(&pipe->lanes[parcel->channel], shaper, parcel);
    }
}

static void resend_lost(const Pipe *pipe, const Shaper *shaper, Parcel *parcel)
{
    while (parcel->is_lost && parcel->due <= shaper->now &&
           (pipe->resends_until == 0 || parcel->due < pipe->resends_until)) {
        attempt(shaper, parcel);
    }
}

Parcel *pipe_take(Pipe *pipe, const Shaper *shaper, Channel channel)
{
    Parcel *first = pipe->lanes[channel];
    if (!first) {
        return NULL;
    }
    if (first->is_lost || first->due > shaper->now) {
        for (Parcel *at = first; at && channel != CHANNEL_STATE; at = at->next) {
            resend_lost(pipe, shaper, at);
        }
    }
    // A close follows every reliable message.
    bool is_held = first->kind == PARCEL_CLOSE && pipe->lanes[CHANNEL_EVENTS];
    if (first->is_lost || first->due > shaper->now || is_held) {
        return NULL;
    }
    pipe->lanes[channel] = first->next;
    count_received(shaper, first);
    return first;
}

void pipe_clear(Pipe *pipe)
{
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        while (pipe->lanes[channel]) {
            Parcel *first = pipe->lanes[channel];
            pipe->lanes[channel] = first->next;
            free(first);
        }
    }
}
