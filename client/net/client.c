#include "client/net/client.h"

#include <stdlib.h>

#include "client/net/state.h"
#include "common/base/text.h"
#include "protocol/transport/address.h"

// Someone who holds a key down in the level picker must stay within the server's limit of messages.
#define CARD_INTERVAL (200 * MILLISECOND)

Client *client_new(const ClientOptions *options, Micros now)
{
    Client *client = NEW(Client);
    client->options = *options;
    client->known_servers = text_duplicate(options->known_servers);
    client->options.known_servers = client->known_servers;
    if (!player_secret_is_set(&options->secret)) {
        client->options.secret = player_secret_new();
    }
    client->now = now;
    if (!options->server_name[0]) {
        TEXT_COPY(client->options.server_name, address_text(options->server.addresses[0]).text);
    }
    if (!text_is_clean(options->name, NAME_CHARS_MAX)) {
        client_fail(client, "A name is at most %d characters of plain text.", NAME_CHARS_MAX);
    } else if (!text_is_clean(options->password, PASSWORD_CHARS_MAX)) {
        client_fail(client, "A password is at most %d characters of plain text.",
                    PASSWORD_CHARS_MAX);
    } else {
        machine_start(&client->machine, &CLIENT_MACHINE, CLIENT_CONNECTING, client);
    }
    machine_settle(&client->machine, &CLIENT_MACHINE, client);
    return client;
}

ClientOptions client_options(const Client *client)
{
    return client->options;
}

void client_free(Client *client)
{
    if (!client) {
        return;
    }
    client_request(client, REQUEST_LEAVE, 0);
    client_hang_up(client, CLOSE_GOODBYE);
    client_end_round(client);
    free(client->server.rooms);
    free(client->people);
    free(client->known_servers);
    free(client);
}

static void flush(Client *client)
{
    Packet packet;
    bool is_seated = client->machine.state == CLIENT_IN_ROOM;
    if (is_seated && client->stream && stream_take_batch(client->stream, &packet)) {
        packet_send(&packet, client->transport, 0);
    }
    if (client->transport) {
        transport_flush(client->transport);
    }
}

void client_update(Client *client, Micros now)
{
    client->now = now;
    if (client->stream) {
        bool is_running =
            client->machine.state == CLIENT_IN_ROOM && client->room.summary.state == ROOM_RUNNING;
        stream_update(client->stream, is_running, now);
    }
    client_poll_transport(client);
    machine_step(&client->machine, &CLIENT_MACHINE, client);
    flush(client);
}

ClientState client_state(const Client *client)
{
    return (ClientState)client->machine.state;
}

const Problem *client_problem(const Client *client)
{
    return &client->problem;
}

void client_trust_key(Client *client)
{
    if (machine_signal(&client->machine, &CLIENT_MACHINE, WHEN_KEY_TRUSTED)) {
        client->problem = (Problem){0};
        client_remember_key(client);
        machine_settle(&client->machine, &CLIENT_MACHINE, client);
    }
}

const ServerInfo *client_server(const Client *client)
{
    return &client->server;
}

void client_ask_rooms(Client *client)
{
    client_send(client, &(Message){.type = MESSAGE_ASK_ROOMS});
}

void client_join(Client *client, const JoinRequest *request)
{
    if (client->machine.state == CLIENT_CLOSED) {
        return;
    }
    if (!text_is_clean(request->room, NAME_CHARS_MAX) ||
        !text_is_clean(request->level, NAME_SIZE) ||
        !text_is_clean(request->password, PASSWORD_CHARS_MAX)) {
        client_fail(client,
                    "A room's name is at most %d characters of plain text, and its password %d.",
                    NAME_CHARS_MAX, PASSWORD_CHARS_MAX);
        return;
    }
    client->join = *request;
    client->join.stage = clamp_int(request->stage, 0, STAGE_MAX);
    client->wants_to_join = true;
    if (client->machine.state == CLIENT_BROWSING) {
        client->problem = (Problem){0};
        machine_step(&client->machine, &CLIENT_MACHINE, client);
    }
}

void client_request(Client *client, RequestKind kind, int value)
{
    if (client->has_room && value >= 0 && value <= REQUEST_VALUE_MAX) {
        client_send(client, &(Message){MESSAGE_REQUEST, .request = {kind, value}});
    }
}

const RoomInfo *client_room(const Client *client)
{
    return client->has_room ? &client->room : NULL;
}

const Roster *client_roster(const Client *client)
{
    return client->has_room ? &client->roster : NULL;
}

Micros client_room_time_left(const Client *client)
{
    return client->room_state_ends_at > client->now ? client->room_state_ends_at - client->now : 0;
}

Level *client_level(const Client *client)
{
    return client->stream ? stream_level(client->stream) : NULL;
}

int client_level_percent(const Client *client)
{
    return client->stream ? 100 : download_percent(&client->download);
}

const LevelCard *client_card(Client *client, CardKey key)
{
    if (client->has_card && client->card.key.mode == key.mode &&
        client->card.key.index == key.index) {
        return &client->card;
    }
    if (!client->awaits_card && client->now - client->card_asked_at >= CARD_INTERVAL) {
        client->awaits_card = true;
        client->card_asked_at = client->now;
        client_send(client, &(Message){MESSAGE_ASK_CARD, .card_key = key});
    }
    return NULL;
}

const Results *client_results(const Client *client)
{
    return client->has_results ? &client->results : NULL;
}

void client_rename(Client *client, const char *name)
{
    Message message = {.type = MESSAGE_RENAME};
    text_copy_chars(message.new_name, name, NAME_CHARS_MAX);
    client_send(client, &message);
}

void client_chat(Client *client, const char *text)
{
    Message message = {.type = MESSAGE_SAY};
    text_copy_chars(message.say, text, CHAT_CHARS_MAX);
    client_send(client, &message);
}

bool client_next_chat(Client *client, ChatLine *line)
{
    if (client->chat_count == 0) {
        return false;
    }
    *line = client->chat[client->chat_first];
    client->chat_first = (client->chat_first + 1) % CHAT_UNREAD_MAX;
    client->chat_count--;
    return true;
}

int client_commands_due(const Client *client)
{
    return client->stream ? stream_commands_due(client->stream) : 0;
}

void client_command(Client *client, Command command)
{
    if (client->stream) {
        stream_command(client->stream, command);
        flush(client);
    }
}

void client_intend(Client *client, Command command)
{
    if (client->stream) {
        stream_intend(client->stream, command);
    }
}

const View *client_view(Client *client)
{
    return client->stream ? stream_view(client->stream) : NULL;
}

bool client_has_high_score(const Client *client)
{
    return client->has_high_score;
}

void client_send_initials(Client *client, const char *initials)
{
    Message message = {.type = MESSAGE_INITIALS};
    text_copy_chars(message.initials, initials, INITIALS_CHARS);
    client->has_high_score = client->has_scores = false;
    client_send(client, &message);
}

void client_ask_scores(Client *client, ScoreKey key)
{
    client->has_scores = false;
    client_send(client, &(Message){MESSAGE_ASK_SCORES, .question = key});
}

const ScoreTable *client_scores(const Client *client)
{
    return client->has_scores ? &client->scores : NULL;
}

ClientStats client_stats(const Client *client)
{
    ClientStats stats = client->stats;
    if (client->transport) {
        TransportStats transport = transport_stats(client->transport);
        stats.bytes_in += transport.bytes_in;
        stats.bytes_out += transport.bytes_out;
        PeerInfo server =
            client->is_linked ? transport_peer_info(client->transport, 0) : (PeerInfo){0};
        stats.round_trip_ms = server.round_trip_ms;
        stats.is_relayed = server.is_relayed;
    }
    return stats;
}
