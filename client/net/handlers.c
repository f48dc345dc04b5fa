// What the client does with each message from the server.

#include "client/net/state.h"
#include "common/base/text.h"

void client_end_round(Client *client)
{
    download_cancel(&client->download);
    stream_free(client->stream);
    client->stream = NULL;
}

static void take_reason(Client *client, const Reason *reason)
{
    error_set(&client->problem.error, "%s", reason->text);
    client->problem.wants_password = reason->wants_password;
}

static void on_welcome(Client *client, const Message *message)
{
    const Welcome *welcome = &message->welcome;
    client->token = welcome->token;
    client->role = ROLE_GUEST;
    TEXT_COPY(client->server.name, welcome->name);
    TEXT_COPY(client->server.motd, welcome->motd);
    client->server.is_meeting_point = welcome->is_meeting_point;
    // Coming back, the whole roster is about to be told again.
    client->roster = (Roster){0};
    if (!welcome->is_casual) {
        client_remember_key(client);
    }
    if (client->machine.state == CLIENT_GREETING && client->options.initials[0]) {
        client_send_initials(client, client->options.initials);
    }
    client_signal(client, WHEN_WELCOMED);
}

static void on_bye(Client *client, const Message *message)
{
    ClientState state = client_state(client);
    if (!message->reason.is_restart || (state != CLIENT_IN_ROOM && state != CLIENT_RECONNECTING)) {
        take_reason(client, &message->reason);
        client_signal(client, WHEN_FAILED);
        return;
    }
    if (!client->problem.is_restart) {
        take_reason(client, &message->reason);
    }
    client_await_restart(client);
}

static void on_rooms(Client *client, const Message *message)
{
    ServerInfo *server = &client->server;
    int kept = message->rooms.is_first ? 0 : server->room_count;
    int added = min_int(message->rooms.count, ROOMS_KNOWN_MAX - kept);
    server->rooms = memory_resize(server->rooms, kept + added, sizeof(RoomSummary));
    memcpy(&server->rooms[kept], message->rooms.rooms, added * sizeof(RoomSummary));
    server->room_count = kept + added;
}

static void on_no_room(Client *client, const Message *message)
{
    take_reason(client, &message->reason);
    client_end_round(client);
    client->has_room = client->has_run = false;
    client->roster = (Roster){0};
    client_signal(client, WHEN_UNSEATED);
}

static void on_room(Client *client, const Message *message)
{
    const RoomInfo *room = &message->room;
    if (client->problem.is_restart) {
        client->problem = (Problem){0};
        client->room.round = -1; // The new server counts its rounds afresh.
        client->has_run = false;
    }
    if (room->summary.state == ROOM_LOBBY || room->round != client->room.round) {
        client_end_round(client);
        client->has_results = false;
    }
    // A question may have gone with an old link, and the host may have reloaded the levels.
    if (client->machine.state != CLIENT_IN_ROOM || room->round != client->room.round) {
        client->has_card = client->awaits_card = client->has_results = false;
    }
    if (room->round != client->room.round) {
        client->has_high_score = false;
    }
    client->has_run &= room->summary.state != ROOM_LOBBY;
    client->has_room = true;
    client->room = *room;
    client->room_state_ends_at = client->now + ticks_to_micros(room->ticks_left);
    client_signal(client, WHEN_SEATED);
}

static void on_card(Client *client, const Message *message)
{
    client->card = message->card;
    client->has_card = true;
    client->awaits_card = false;
}

static void on_results(Client *client, const Message *message)
{
    client->has_results = results_add(&client->results, &message->results);
}

static void on_run(Client *client, const Message *message)
{
    client->run = message->run;
    client->has_run = true;
}

static void on_saved(Client *client, const Message *message)
{
    client->saved = message->saved;
    client->has_saved = true;
}

static void on_member(Client *client, const Message *message)
{
    client->roster.members[message->member.player] = message->member.member;
    // The number passes to someone else; the result must not.
    client->results.players[message->member.player].has_played &= message->member.member.is_present;
}

static void on_standings(Client *client, const Message *message)
{
    const Standings *standings = &message->standings;
    for (int i = 0; i < standings->count; i++) {
        Member *member = &client->roster.members[standings->rows[i].player];
        member->score = standings->rows[i].score;
        member->ping_ms = standings->rows[i].ping_ms;
    }
}

// When nobody is reading, the oldest lines make way.
static void on_chat(Client *client, const Message *message)
{
    client->chat[(client->chat_first + client->chat_count) % CHAT_UNREAD_MAX] = message->chat;
    if (client->chat_count < CHAT_UNREAD_MAX) {
        client->chat_count++;
    } else {
        client->chat_first = (client->chat_first + 1) % CHAT_UNREAD_MAX;
    }
}

static void on_round(Client *client, const Message *message)
{
    client_end_round(client);
    download_begin(&client->download, &message->round);
}

static void on_level_chunk(Client *client, const Message *message)
{
    Level *level = NULL;
    Error error;
    if (!download_add(&client->download, &message->level, &level, &error)) {
        client_fail(client, "The server sent a bad %s", error.text);
    } else if (level) {
        const RoundStart *start = &client->download.start;
        client->stream = stream_new(start, level, &client->stats, client->now);
        if (client->options.is_skimming) {
            stream_skim(client->stream);
        }
        client_send(client, &(Message){MESSAGE_LOADED, .loaded_stream = start->stream});
    }
}

static void on_reliable_events(Client *client, const Message *message)
{
    if (client->stream) {
        stream_receive_reliable_events(client->stream, &message->event_batch);
    }
}

static void on_high_score(Client *client, const Message *message)
{
    (void)message;
    client->has_high_score = true;
}

static void on_scores(Client *client, const Message *message)
{
    client->has_scores = true;
    client->scores = message->scores.table;
    error_set(&client->problem.error, "%s", message->scores.failure);
}

static void on_role(Client *client, const Message *message)
{
    client->role = message->role;
}

#define IN(state) (1U << CLIENT_##state)
#define WELCOMED (IN(BROWSING) | IN(JOINING) | IN(IN_ROOM))

static const struct {
    void (*handle)(Client *client, const Message *message);
    unsigned states; // Those in which it is expected.
} HANDLERS[MESSAGE_TYPE_COUNT] = {
    [MESSAGE_WELCOME] = {on_welcome, IN(GREETING) | IN(RECONNECTING)},
    [MESSAGE_BYE] = {on_bye, IN(GREETING) | IN(RECONNECTING) | WELCOMED},
    [MESSAGE_ROOMS] = {on_rooms, WELCOMED},
    [MESSAGE_NO_ROOM] = {on_no_room, IN(JOINING) | IN(IN_ROOM)},
    [MESSAGE_ROOM] = {on_room, IN(JOINING) | IN(IN_ROOM) | IN(RECONNECTING)},
    [MESSAGE_MEMBER] = {on_member, IN(IN_ROOM)},
    [MESSAGE_STANDINGS] = {on_standings, IN(IN_ROOM)},
    [MESSAGE_CHAT] = {on_chat, WELCOMED},
    [MESSAGE_ROUND] = {on_round, IN(IN_ROOM)},
    [MESSAGE_LEVEL] = {on_level_chunk, IN(IN_ROOM)},
    [MESSAGE_EVENTS] = {on_reliable_events, IN(IN_ROOM)},
    [MESSAGE_HIGH_SCORE] = {on_high_score, WELCOMED},
    [MESSAGE_SCORES] = {on_scores, WELCOMED},
    [MESSAGE_CARD] = {on_card, WELCOMED},
    [MESSAGE_RESULTS] = {on_results, IN(IN_ROOM)},
    [MESSAGE_RUN] = {on_run, IN(IN_ROOM)},
    [MESSAGE_SAVED] = {on_saved, WELCOMED},
    [MESSAGE_ROLE] = {on_role, WELCOMED | IN(RECONNECTING)},
    [MESSAGE_PEOPLE] = {client_take_people, IN(IN_ROOM)},
};

bool client_receive(Client *client, const TransportEvent *event, Error *error)
{
    if (event->channel == CHANNEL_STATE) {
        return !client->stream ||
               stream_receive_snapshot(client->stream, event->bytes, event->size, error);
    }
    Message message;
    if (!message_read(event->bytes, event->size, FROM_SERVER, &message, error)) {
        return false;
    }
    if (HANDLERS[message.type].states >> client->machine.state & 1) {
        HANDLERS[message.type].handle(client, &message);
    }
    return true;
}
