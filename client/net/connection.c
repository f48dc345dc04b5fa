// The client's connection and its state machine: connecting, trusting the key, greeting,
// reconnecting.
#include <stdio.h>

#include "client/net/dial.h"
#include "client/net/known_servers.h"
#include "client/net/state.h"
#include "common/base/text.h"
#include "protocol/seal/seal.h"
#include "protocol/transport/address.h"

#define ANSWER_WAIT_MAX (15 * SECOND)
// The link takes longer than this to give up, and a new one may get through where it cannot.
#define SILENCE_MAX (3 * SECOND)
#define RECONNECT_WAIT (500 * MILLISECOND)
// The server's own ten seconds to notice, and the minute for which it holds the place.
#define RECONNECT_TIME_MAX (70 * SECOND)
// A browser is refused at once by a closed port, and holds back a page that calls too often.
#define RESTART_RECONNECT_WAIT SECOND

void client_signal(Client *client, ClientSignal signal)
{
    machine_signal(&client->machine, &CLIENT_MACHINE, signal);
}

void client_fail(Client *client, const char *format, ...)
{
    Error cause;
    TEXT_FORMAT_ARGUMENTS(cause.text, format);
    error_set(&client->problem.error, "%s", cause.text);
    client_signal(client, WHEN_FAILED);
}

void client_send(Client *client, const Message *message)
{
    if (client->is_linked) {
        message_send(message, client->transport, 0);
    }
}

void client_hang_up(Client *client, CloseReason reason)
{
    if (client->transport) {
        transport_close(client->transport, 0, reason);
        TransportStats stats = transport_stats(client->transport);
        client->stats.bytes_in += stats.bytes_in;
        client->stats.bytes_out += stats.bytes_out;
        transport_free(client->transport);
    }
    client->transport = NULL;
    client->is_linked = false;
}

static bool connector(Client *client, Error *error)
{
    const ClientOptions *options = &client->options;
    Transport *transport =
        options->connector ? options->connector(options->connector_context, &options->server, error)
                           : dial(&options->server, error);
    client->transport = transport ? seal_client(transport) : NULL;
    return transport != NULL;
}

// Any of a name's addresses may be the one that answers.
static bool is_only_loopback(const Destination *server)
{
    bool is_loopback = server->count > 0;
    for (int i = 0; i < server->count; i++) {
        is_loopback &= address_is_loopback(server->addresses[i]);
    }
    return is_loopback;
}

// A meeting point's address says nothing of which host is behind it.
static bool remembers_keys(const Client *client)
{
    const Destination *server = &client->options.server;
    return client->known_servers && server->invite.kind != INVITE_MEETING &&
           !is_only_loopback(server);
}

// A key that cannot be saved costs only a later warning, so the game goes on.
void client_remember_key(Client *client)
{
    const char *name = client->options.server_name;
    Error error;
    if (remembers_keys(client) &&
        known_servers_check(client->known_servers, name, &client->key, &error) != KEY_SAME &&
        !known_servers_remember(client->known_servers, name, &client->key, &error)) {
        fprintf(stderr, "gloam: cannot remember the server's key: %s\n", error.text);
    }
}

void client_send_hello(Client *client, bool is_returning)
{
    Message message = {MESSAGE_HELLO,
                       .hello = {.is_returning = is_returning, .token = client->token}};
    message.hello.is_invited = client->options.server.invite.kind != INVITE_NONE;
    message.hello.invite = client->options.server.invite.secret;
    PeerInfo server = transport_peer_info(client->transport, 0);
    message.hello.proof = key_proof_make(&client->options.secret, &server);
    message.hello.seat = client->options.seat;
    TEXT_COPY(message.hello.name, client->options.name);
    TEXT_COPY(message.hello.password, is_returning ? "" : client->options.password);
    client_send(client, &message);
}

// Messages are shown and logged, so they leave out an invite's secret.
static PlaceText place_of(const Client *client)
{
    PlaceText place;
    HostAndPort parts;
    TEXT_COPY(place.text, client->options.server_name);
    return address_split(place.text, &parts, &(Error){0}) && parts.invite.kind
               ? host_and_port_text(&parts)
               : place;
}

static bool is_same_key(const Client *client, const ServerKey *key)
{
    return client->has_key && memcmp(key, &client->key, sizeof *key) == 0;
}

// Nothing is said, least of all a password, until the key has been accepted. Anyone can send an
// invite, so one does not outrank a key that is remembered.
static void check_key(Client *client, const ServerKey *key)
{
    const Invite *invite = &client->options.server.invite;
    if (invite->kind && !key_hash_equal(invite->host, key_hash(key))) {
        client_fail(client, "The server that answered is not the one that sent this invite. Its "
                            "game may have ended; ask for a new invite.");
        return;
    }
    Error error;
    KeyTrust trust = KEY_SAME;
    if (remembers_keys(client) && !is_same_key(client, key)) {
        trust =
            known_servers_check(client->known_servers, client->options.server_name, key, &error);
    }
    client->key = *key;
    client->has_key = true;
    if (trust == KEY_UNREADABLE) {
        client_fail(client, "%s", error.text);
    } else if (trust == KEY_CHANGED) {
        error_set(&client->problem.error,
                  "The key of %s has changed since you last joined; it is now %s. Its host may "
                  "have set it up afresh, or someone may be posing as it.",
                  place_of(client).text, key_fingerprint(key).text);
        client_signal(client, WHEN_KEY_CHANGED);
    } else {
        client_signal(client, WHEN_TRANSPORT_UP);
    }
}

static void check_key_again(Client *client, const ServerKey *key)
{
    if (is_same_key(client, key)) {
        client_send_hello(client, true);
    } else {
        client_fail(client, "The connection was lost, and another server now answers there.");
    }
}

static void give_up(Client *client, CloseReason reason)
{
    client_fail(client, "%s: %s", place_of(client).text, close_reason_text(reason));
}

// No retry mends this, so it ends the session in any state.
static void name_versions(Client *client, int theirs)
{
    client->problem.is_outdated = true;
    client_fail(client, "%s: %s It speaks protocol %d, and your Gloam %s speaks %d. %s",
                place_of(client).text, close_reason_text(CLOSE_VERSION), theirs, GLOAM_VERSION,
                PROTOCOL_VERSION,
                theirs > PROTOCOL_VERSION ? "Upgrade your game." : "Ask its host to upgrade.");
}

static void lose_connection(Client *client, CloseReason reason)
{
    (void)reason;
    client_signal(client, WHEN_CONNECTION_LOST);
}

static void wait_to_reconnect(Client *client, CloseReason reason)
{
    Micros wait = reason == CLOSE_SILENT ? 0 : RECONNECT_WAIT;
    client->reconnect_at =
        client->now + (client->problem.is_restart ? RESTART_RECONNECT_WAIT : wait);
}

void client_await_restart(Client *client)
{
    client->problem.is_restart = true;
    client_hang_up(client, CLOSE_TIMEOUT);
    wait_to_reconnect(client, CLOSE_TIMEOUT);
    client_signal(client, WHEN_CONNECTION_LOST);
}

static void note_entry(void *owner)
{
    Client *client = owner;
    client->state_since = client->now;
}

static void await_answer(void *owner)
{
    Client *client = owner;
    if (client->now - client->state_since > ANSWER_WAIT_MAX) {
        give_up(client, CLOSE_SILENT);
    }
}

static void enter_connecting(void *owner)
{
    Client *client = owner;
    Error error;
    note_entry(client);
    if (!connector(client, &error)) {
        client_fail(client, "%s", error.text);
    }
}

static void enter_greeting(void *owner)
{
    note_entry(owner);
    client_send_hello(owner, false);
}

static void update_browsing(void *owner)
{
    Client *client = owner;
    if (client->wants_to_join) {
        client->wants_to_join = false;
        client_send(client, &(Message){MESSAGE_JOIN, .join = client->join});
        client_signal(client, WHEN_JOIN_SENT);
    }
}

static void update_in_room(void *owner)
{
    Client *client = owner;
    int state = client->room.summary.state;
    bool expects_snapshots = client->stream && (state == ROOM_RUNNING || state == ROOM_PAUSED);
    // Just after coming back, the old stream's silence says nothing of the new link.
    bool has_settled = client->now - client->state_since > SILENCE_MAX;
    if (expects_snapshots && has_settled && stream_silence(client->stream) > SILENCE_MAX) {
        client_signal(client, WHEN_CONNECTION_LOST);
    }
}

static void enter_reconnecting(void *owner)
{
    note_entry(owner);
    client_hang_up(owner, CLOSE_TIMEOUT);
}

static void update_reconnecting(void *owner)
{
    Client *client = owner;
    Error error;
    Micros waited = client->now - client->state_since;
    if (client->problem.is_restart && waited > RESTART_WAIT_SECONDS * SECOND) {
        client_fail(client, "The server stopped, and has not come back.");
    } else if (!client->problem.is_restart && waited > RECONNECT_TIME_MAX) {
        give_up(client, CLOSE_TIMEOUT);
    } else if (!client->transport && client->now >= client->reconnect_at &&
               !connector(client, &error)) {
        wait_to_reconnect(client, CLOSE_TIMEOUT);
    }
}

static void hang_up(void *owner)
{
    client_hang_up(owner, CLOSE_GOODBYE);
}

typedef struct {
    State state;
    void (*linked)(Client *client, const ServerKey *key);
    void (*unlinked)(Client *client, CloseReason reason);
} ClientStateRow;

static const ClientStateRow CONNECTING = {
    .state = {.name = "connecting", .enter = enter_connecting, .update = await_answer},
    .linked = check_key,
    .unlinked = give_up,
};
static const ClientStateRow DOUBTING = {
    .state = {.name = "doubting", .enter = hang_up},
};
static const ClientStateRow GREETING = {
    .state = {.name = "greeting", .enter = enter_greeting, .update = await_answer},
    .unlinked = give_up,
};
static const ClientStateRow BROWSING = {
    .state = {.name = "browsing", .update = update_browsing},
    .unlinked = give_up,
};
static const ClientStateRow JOINING = {
    .state = {.name = "joining", .enter = note_entry, .update = await_answer},
    .unlinked = give_up,
};
static const ClientStateRow IN_ROOM = {
    .state = {.name = "in room", .enter = note_entry, .update = update_in_room},
    .unlinked = lose_connection,
};
static const ClientStateRow RECONNECTING = {
    .state = {.name = "reconnecting", .enter = enter_reconnecting, .update = update_reconnecting},
    .linked = check_key_again,
    .unlinked = wait_to_reconnect,
};
static const ClientStateRow CLOSED = {
    .state = {.name = "closed", .enter = hang_up},
};

static const State *const STATES[CLIENT_STATE_COUNT] = {
    [CLIENT_CONNECTING] = &CONNECTING.state,     [CLIENT_DOUBTING] = &DOUBTING.state,
    [CLIENT_GREETING] = &GREETING.state,         [CLIENT_BROWSING] = &BROWSING.state,
    [CLIENT_JOINING] = &JOINING.state,           [CLIENT_IN_ROOM] = &IN_ROOM.state,
    [CLIENT_RECONNECTING] = &RECONNECTING.state, [CLIENT_CLOSED] = &CLOSED.state,
};

static const char *const SIGNAL_NAMES[CLIENT_SIGNAL_COUNT] = {
    [WHEN_TRANSPORT_UP] = "linked",     [WHEN_KEY_CHANGED] = "key changed",
    [WHEN_KEY_TRUSTED] = "key trusted", [WHEN_WELCOMED] = "welcomed",
    [WHEN_JOIN_SENT] = "join",          [WHEN_SEATED] = "seated",
    [WHEN_UNSEATED] = "no room",        [WHEN_CONNECTION_LOST] = "connection lost",
    [WHEN_FAILED] = "failed",
};

static const Transition TRANSITIONS[] = {
    GO(CLIENT_CONNECTING, WHEN_TRANSPORT_UP, CLIENT_GREETING),
    GO(CLIENT_CONNECTING, WHEN_KEY_CHANGED, CLIENT_DOUBTING),
    GO(CLIENT_DOUBTING, WHEN_KEY_TRUSTED, CLIENT_CONNECTING),
    GO(CLIENT_GREETING, WHEN_WELCOMED, CLIENT_BROWSING),
    GO(CLIENT_BROWSING, WHEN_JOIN_SENT, CLIENT_JOINING),
    GO(CLIENT_JOINING, WHEN_SEATED, CLIENT_IN_ROOM),
    GO(CLIENT_JOINING, WHEN_UNSEATED, CLIENT_BROWSING),
    GO(CLIENT_IN_ROOM, WHEN_UNSEATED, CLIENT_BROWSING),
    GO(CLIENT_IN_ROOM, WHEN_CONNECTION_LOST, CLIENT_RECONNECTING),
    GO(CLIENT_RECONNECTING, WHEN_SEATED, CLIENT_IN_ROOM),
    GO(ANY_STATE, WHEN_FAILED, CLIENT_CLOSED),
};

const MachineSpec CLIENT_MACHINE = MACHINE_SPEC(STATES, SIGNAL_NAMES, TRANSITIONS);

static void handle_transport_event(Client *client, const TransportEvent *event)
{
    const ClientStateRow *row = (const ClientStateRow *)STATES[client->machine.state];
    Error error;
    if (event->type == TRANSPORT_CONNECTED && row->linked) {
        PeerInfo peer = transport_peer_info(client->transport, 0);
        client->is_linked = true;
        row->linked(client, &peer.key);
    } else if (event->type == TRANSPORT_CLOSED) {
        int version = transport_peer_info(client->transport, 0).version;
        client_hang_up(client, event->reason);
        if (event->reason == CLOSE_VERSION && version != 0 && version != PROTOCOL_VERSION) {
            name_versions(client, version);
        } else {
            row->unlinked(client, event->reason);
        }
    } else if (event->type == TRANSPORT_MESSAGE && !client_receive(client, event, &error)) {
        client_fail(client, "The server sent a malformed message: %s", error.text);
    }
}

void client_poll_transport(Client *client)
{
    if (client->transport) {
        transport_receive(client->transport, client->now);
    }
    for (TransportEvent event; client->transport && transport_next(client->transport, &event);) {
        handle_transport_event(client, &event);
        machine_settle(&client->machine, &CLIENT_MACHINE, client);
    }
}
