#include "server/core/server.h"

#include <stdlib.h>

#include "server/room/bots.h"
#include "server/room/directory.h"
#include "server/room/publish.h"

static const Rate PASSWORD_RATE = {.burst = 5, .interval = 10 * SECOND};
static const Rate ROOM_RATE = {.burst = 5, .interval = 10 * SECOND};
// Enough for a household. Each person has a lower limit too, but connecting again resets that.
static const Rate ADDRESS_CHAT_RATE = {.burst = 20, .interval = SECOND / 2};

Server *server_new(const ServerSetup *setup)
{
    Server *server = NEW(Server);
    server->link = setup->link;
    server->log = setup->log;
    server->services = setup->services;
    server->rng = (Rng){setup->seed};
    server->session_of_peer = NEW_ARRAY(Session *, setup->link->peer_limit);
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
    marks_free(&server->mutes);
    free(server->session_of_peer);
    free(server);
}

static void handle_link_event(Server *server, const LinkEvent *event)
{
    Session *session = server->session_of_peer[event->peer];
    if (event->type == LINK_CONNECTED) {
        session_open(server, event->peer);
    } else if (session && event->type == LINK_MESSAGE) {
        session_receive(session, event);
    } else if (session) {
        session_link_closed(session, event->reason);
    }
}

void server_tick(Server *server, Micros now)
{
    server->now = now;
    link_receive(server->link, now);
    for (LinkEvent event; link_next(server->link, &event);) {
        handle_link_event(server, &event);
    }
    if (server->ticks % TICK_RATE == 0) {
        sessions_step_second(server);
        bots_share_out(server);
    }
    sessions_settle(server);
    directory_tick(server);
    sessions_settle(server);
    link_flush(server->link);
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
    return !server->sessions && link_is_idle(server->link);
}
