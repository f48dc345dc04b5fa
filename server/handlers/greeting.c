// A client's first message: who they are, and whether they are coming back to a held place.
#include <sodium.h>

#include "common/base/name.h"
#include "common/base/text.h"
#include "protocol/transport/address.h"
#include "server/handlers/handlers.h"
#include "server/handlers/notices.h"
#include "server/room/directory.h"
#include "server/room/room.h"
#include "server/session/password.h"
#include "server/session/standing.h"

static void send_welcome(const Session *session)
{
    const ServerSettings *settings = &session->server->settings;
    Message message = {MESSAGE_WELCOME,
                       .welcome = {.is_casual = settings->is_casual, .token = session->token}};
    message.welcome.is_meeting_point = session->server->services.is_meeting_point;
    TEXT_COPY(message.welcome.name, settings->name);
    TEXT_COPY(message.welcome.motd, settings->motd);
    session_send(session, &message);
}

static Session *find_holder(const Session *fresh, const Token *token)
{
    FOR_EACH_SESSION (session, fresh->server) {
        bool is_staying = session->room && !session->machine.pending;
        if (is_staying && sessions_share_machine(session, fresh) &&
            sodium_memcmp(session->token.bytes, token->bytes, TOKEN_SIZE) == 0) {
            return session;
        }
    }
    return NULL;
}

// For someone whose game has been started afresh, and so has lost its token.
static Session *find_held_place(const Session *fresh)
{
    FOR_EACH_SESSION (session, fresh->server) {
        if (session->machine.state == SESSION_DROPPED && !session->machine.pending &&
            sessions_share_machine(session, fresh) && session->seat == fresh->seat) {
            return session;
        }
    }
    return NULL;
}

// The transport limits an address's connections, but not the places held for it. Without this, one
// address could fill the server by joining and dropping.
static void give_up_surplus_place(const Session *newcomer)
{
    const Server *server = newcomer->server;
    Session *longest_away = NULL;
    int count = 0;
    FOR_EACH_SESSION (session, server) {
        if (session_origin(session) != session_origin(newcomer) ||
            session->machine.state == SESSION_CLOSED) {
            continue;
        }
        count++;
        if (session->machine.state == SESSION_DROPPED && !session->machine.pending &&
            (!longest_away || session->machine.age >= longest_away->machine.age)) {
            longest_away = session;
        }
    }
    if (longest_away && server->settings.max_per_address > 0 &&
        count > server->settings.max_per_address) {
        session_close_now(longest_away);
    }
}

// The old session takes over the new one's connection. Its own may still look alive, if only the
// client's address changed.
static void hand_over(Session *fresh, Session *holder)
{
    Server *server = fresh->server;
    session_hang_up(holder, CLOSE_TIMEOUT);
    holder->peer = fresh->peer;
    holder->address = fresh->address;
    server->session_of_peer[holder->peer] = holder;
    holder->told_role = fresh->told_role;
    fresh->peer = NO_PEER;
    session_close_now(fresh);

    log_write(server->log, LOG_INFO, "%s came back from %s", holder->name,
              address_text(holder->address).text);
}

static void return_to_place(Session *holder)
{
    standing_tell_role(holder);
    room_return_to_place(holder->room, holder->player);
    give_up_surplus_place(holder);
    if (holder->is_offer_made) {
        session_send(holder, &(Message){.type = MESSAGE_HIGH_SCORE});
    }
}

static void resume(Session *fresh, const Token *token)
{
    Session *holder = find_holder(fresh, token);
    if (!holder) {
        session_dismiss(fresh, "The connection was lost, and your place is no longer held.");
        return;
    }
    standing_arrive(fresh);
    if (standing_enforce(fresh)) {
        hand_over(fresh, holder);
        send_welcome(holder);
        return_to_place(holder);
        notices_brief(holder);
    }
}

static bool asks_for(const JoinRequest *join, const Room *room)
{
    if (join->kind == JOIN_PUBLIC) {
        return join->mode == ANY_MODE || (!room->is_private && join->mode == room->settings.mode);
    }
    return join->kind != JOIN_CREATE && directory_find(room->server, join->room) == room;
}

bool take_held_place(Session *session, const JoinRequest *join)
{
    Session *holder = find_held_place(session);
    bool is_wanted = holder && asks_for(join, holder->room);
    if (is_wanted) {
        holder->token = session->token;
        hand_over(session, holder);
        return_to_place(holder);
    } else if (holder) {
        session_close_now(holder);
    }
    return is_wanted;
}

static void welcome(Session *session)
{
    session->is_welcomed = true;
    session->server->people++;
    give_up_surplus_place(session);
    session->server->entropy(session->token.bytes, TOKEN_SIZE);
    log_write(session->server->log, LOG_INFO, "%s connected from %s with key %s", session->name,
              address_text(session->address).text, player_key_tag(&session->key).text);
    send_welcome(session);
    standing_tell_role(session);
    notices_brief(session);
    session_signal(session, ON_WELCOMED);
}

static bool is_invited(const Session *session, const Hello *hello)
{
    const Services *services = &session->server->services;
    PeerInfo peer = transport_peer_info(session->server->transport, session->peer);
    return !services->admits || session_is_host(session) ||
           services->admits(services->context, &peer, hello->is_invited ? &hello->invite : NULL);
}

void handle_hello(Session *session, const Message *message)
{
    const Hello *hello = &message->hello;
    const Server *server = session->server;
    name_tidy(session->chosen_name, hello->name);
    if (!session->chosen_name[0]) {
        TEXT_COPY(session->chosen_name, "Lamplighter");
    }
    TEXT_COPY(session->name, session->chosen_name);

    PeerInfo peer = transport_peer_info(server->transport, session->peer);
    if (!key_proof_holds(&hello->proof, &peer)) {
        session_refuse(session, REFUSAL_MALFORMED, "The proof of your player key does not hold.");
        return;
    }
    session->key = hello->proof.key;
    session->seat = hello->seat;

    Error why;
    if (server->is_suspended) {
        session_dismiss(session, "The server is restarting. Try again in a moment.");
    } else if (persons_have_tag_twin(&server->persons, &session->key)) {
        session_refuse(session, REFUSAL_MALFORMED,
                       "Another player's key here begins with the same digits as yours.");
    } else if (hello->is_returning) {
        resume(session, &hello->token);
    } else if (!is_invited(session, hello)) {
        session_refuse(session, REFUSAL_UNINVITED,
                       hello->is_invited
                           ? "The host has withdrawn this invite. Ask for the new one."
                           : "This game is by invite only. Ask its host for the link.");
    } else if (server->is_draining) {
        session_refuse(session, REFUSAL_DRAINING,
                       "The server is closing and takes no new players.");
    } else if (server->people - (find_held_place(session) != NULL) >=
               server->settings.max_players) {
        error_set(&why, "The server is full: its limit is %d players.",
                  server->settings.max_players);
        session_refuse(session, REFUSAL_FULL, why.text);
    } else if (!password_check(session, server->settings.password, hello->password, &why)) {
        session_refuse(session, REFUSAL_PASSWORD, why.text);
    } else {
        standing_arrive(session);
        if (standing_enforce(session)) {
            welcome(session);
        }
    }
}
