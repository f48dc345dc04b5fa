#include "server/handlers/server.h"

#include <stdlib.h>

#include "server/handlers/control.h"
#include "server/handlers/notices.h"
#include "server/handlers/session_states.h"
#include "server/room/bots.h"
#include "server/room/directory.h"
#include "server/room/publish.h"

enum { PERSON_SAVE_SECONDS = 30 };

static const Rate PASSWORD_RATE = {.burst = 5, .interval = 10 * SECOND};
static const Rate ROOM_RATE = {.burst = 5, .interval = 10 * SECOND};
// Enough for a household. Each person has a lower limit too, but connecting again resets that.
static const Rate ADDRESS_CHAT_RATE = {.burst = 20, .interval = SECOND / 2};

Server *server_new(const ServerSetup *setup)
{
    Server *server = NEW(Server);
    server->transport = setup->transport;
    server->log = setup->log;
    server->services = setup->services;
    server->entropy = setup->entropy;
    server->session_machine = &SESSION_MACHINE;
    server->rng = (Rng){setup->seed};
    server->session_of_peer = NEW_ARRAY(Session *, setup->transport->peer_limit);
    server->password_tries = limiter_new(PASSWORD_RATE);
    server->room_makings = limiter_new(ROOM_RATE);
    server->chat_lines = limiter_new(ADDRESS_CHAT_RATE);
    server_reconfigure(server, setup->settings, setup->catalogue);
    return server;
}

void server_free(Server *server)
{
    if (!server) {
        return;
    }
    FOR_EACH_SESSION (session, server) {
        session_signal(session, ON_CLOSE);
    }
    sessions_settle(server);
    directory_free(server);
    limiter_free(server->password_tries);
    limiter_free(server->room_makings);
    limiter_free(server->chat_lines);
    for (int kind = 0; kind < SANCTION_KIND_COUNT; kind++) {
        sanctions_free(&server->sanctions[kind]);
    }
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        view_free(&server->bot_views[player]);
    }
    persons_free(&server->persons);
    free(server->session_of_peer);
    free(server);
}

static void handle_transport_event(Server *server, const TransportEvent *event)
{
    Session *session = server->session_of_peer[event->peer];
    if (event->type == TRANSPORT_CONNECTED) {
        session_open(server, event->peer);
    } else if (session && event->type == TRANSPORT_MESSAGE) {
        session_receive(session, event);
    } else if (session) {
        session_disconnected(session, event->reason);
    }
}

// Visits are saved in batches, and once more as the server empties and goes to sleep.
static void offer_persons(Server *server)
{
    const Services *services = &server->services;
    bool is_due = server->sessions ? server->ticks % (PERSON_SAVE_SECONDS * TICK_RATE) == 0
                                   : server->persons.revision != server->persons_offered;
    if (is_due && services->persons_changed) {
        server->persons_offered = server->persons.revision;
        services->persons_changed(services->context);
    }
}

void server_tick(Server *server, Micros now)
{
    // Two ticks that share a wake-up share what has arrived, too.
    if (now - server->received_at >= MILLISECOND) {
        server->received_at = now;
        transport_receive(server->transport, now);
    }
    server->now = now;
    for (TransportEvent event; transport_next(server->transport, &event);) {
        handle_transport_event(server, &event);
    }
    if (server->ticks % TICK_RATE == 0) {
        sessions_step_second(server);
        bots_share_out(server);
    }
    notices_count_down(server);
    sessions_settle(server);
    directory_tick(server);
    sessions_settle(server);
    transport_flush(server->transport);
    offer_persons(server);
    server->ticks++;
}

Micros server_tick_leeway(const Server *server)
{
    FOR_EACH_SESSION (session, server) {
        // Whoever is not yet in a round is waiting for answers.
        const Room *room = session->room;
        if (!room || !room->round || room_is_snapshot_due(room)) {
            return 0;
        }
    }
    return server->sessions ? ticks_to_micros(1) : 0;
}

bool server_is_idle(const Server *server)
{
    return !server->sessions && transport_is_idle(server->transport);
}
