#include "server/session/session.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "protocol/transport/address.h"

static const Rate MOVE_RATE = {.burst = 20, .interval = SECOND};

void session_open(Server *server, int peer)
{
    Session *session = NEW(Session);
    *session = (Session){.server = server,
                         .next = server->sessions,
                         .id = ++server->last_session_id,
                         .peer = peer,
                         .address = transport_peer_info(server->transport, peer).address,
                         .connected_at = server->now};
    machine_start(&session->machine, session->server->session_machine, SESSION_HANDSHAKE, session);
    server->sessions = server->session_of_peer[peer] = session;
}

Session *session_find(const Server *server, SessionId id)
{
    FOR_EACH_SESSION (session, server) {
        if (session->id == id) {
            return session;
        }
    }
    return NULL;
}

uint64_t session_origin(const Session *session)
{
    return address_is_loopback(session->address) ? ~session->id : address_origin(session->address);
}

static void forget_peer(Session *session)
{
    session->server->session_of_peer[session->peer] = NULL;
    session->peer = NO_PEER;
}

void session_disconnected(Session *session, CloseReason reason)
{
    forget_peer(session);
    // The reason travels outside the seal, so even a goodbye does not give up a place: a client
    // that means it leaves its room first.
    if (session->room) {
        log_write(session->server->log, LOG_INFO, "%s lost the link (%s)", session->name,
                  close_reason_name(reason));
    }
    session_signal(session, ON_CONNECTION_LOST);
    machine_settle(&session->machine, session->server->session_machine, session);
}

void session_hang_up(Session *session, CloseReason reason)
{
    if (session->peer != NO_PEER) {
        transport_close(session->server->transport, session->peer, reason);
        forget_peer(session);
    }
}

void session_signal(Session *session, SessionSignal signal)
{
    // A second signal in one tick follows the first, rather than being lost.
    machine_settle(&session->machine, session->server->session_machine, session);
    machine_signal(&session->machine, session->server->session_machine, signal);
    session->server->has_unsettled_sessions = true;
}

void session_close_now(Session *session)
{
    session_signal(session, ON_CLOSE);
    machine_settle(&session->machine, session->server->session_machine, session);
}

void sessions_settle(Server *server)
{
    while (server->has_unsettled_sessions) {
        server->has_unsettled_sessions = false;
        for (Session **at = &server->sessions; *at;) {
            Session *session = *at;
            machine_settle(&session->machine, session->server->session_machine, session);
            if (session->machine.state == SESSION_CLOSED) {
                *at = session->next;
                free(session->commands);
                free(session);
            } else {
                at = &session->next;
            }
        }
    }
}

void sessions_step_second(Server *server)
{
    FOR_EACH_SESSION (session, server) {
        machine_step(&session->machine, session->server->session_machine, session);
    }
}

bool session_may_move(Session *session)
{
    return bucket_take(&session->joins, MOVE_RATE, session->server->now);
}

bool session_address_may(const Session *session, Limiter *limiter)
{
    return address_is_loopback(session->address) ||
           limiter_take(limiter, address_origin(session->address), session->server->now);
}

void session_send(const Session *session, const Message *message)
{
    if (session->peer != NO_PEER) {
        message_send(message, session->server->transport, session->peer);
    }
}

static void say_bye(Session *session, const char *reason, bool wants_password)
{
    Message bye = {MESSAGE_BYE, .reason.wants_password = wants_password};
    bye.reason.is_restart = session->server->is_suspended;
    TEXT_COPY(bye.reason.text, reason);
    session_send(session, &bye);
    session_signal(session, ON_CLOSE);
}

void session_dismiss(Session *session, const char *reason)
{
    say_bye(session, reason, false);
}

void session_refuse(Session *session, Refusal refusal, const char *reason)
{
    session->server->refusals[refusal]++;
    log_write(session->server->log, LOG_INFO, "refused %s at %s: %s",
              session->name[0] ? session->name : "a client", address_text(session->address).text,
              reason);
    say_bye(session, reason, refusal == REFUSAL_PASSWORD);
}

void session_notice(const Session *session, const char *text)
{
    Message message = {MESSAGE_CHAT, .chat.player = NO_PLAYER};
    TEXT_COPY(message.chat.text, text);
    session_send(session, &message);
}
