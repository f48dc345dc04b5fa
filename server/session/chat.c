// Chat within a room, and notices from the server.
#include "common/base/text.h"
#include "server/room/announce.h"
#include "server/session/handlers.h"

static const Rate CHAT_RATE = {.burst = 5, .interval = 2 * SECOND};

#define MUTE_MEMORY (3600 * SECOND)

void session_mute(Session *session, bool is_muted)
{
    session->is_muted = is_muted;
    if (is_muted) {
        marks_add(&session->server->mutes, session_subject(session), session->server->now,
                  MUTE_MEMORY);
    } else {
        marks_lift(&session->server->mutes, session_subject(session), session->server->now);
    }
}

void session_notice(const Session *session, const char *text)
{
    Message message = {MESSAGE_CHAT, .chat.player = NO_PLAYER};
    TEXT_COPY(message.chat.text, text);
    session_send(session, &message);
}

// Returns why the person may not say one more, or NULL.
static const char *take_line(Session *session)
{
    Server *server = session->server;
    if (!bucket_take(&session->chat, CHAT_RATE, server->now)) {
        return "Not sent: the limit is five lines, then one every two seconds.";
    }
    if (!session_address_may(session, server->chat_lines)) {
        return "Not sent: the limit for one address is twenty lines, then two a second.";
    }
    return NULL;
}

void handle_say(Session *session, const Message *message)
{
    Server *server = session->server;
    Room *room = session->room;
    if (text_same_name(message->say, "")) {
        return;
    }
    if (session->is_muted) {
        session_notice(session, "The host has muted you.");
        return;
    }
    const char *refusal = take_line(session);
    if (refusal) {
        server->refusals[REFUSAL_RATE]++;
        session_notice(session, refusal);
        return;
    }
    Message line = {MESSAGE_CHAT, .chat.player = session->player};
    TEXT_COPY(line.chat.name, session->name);
    TEXT_COPY(line.chat.text, message->say);
    room_broadcast(room, &line);
    log_write(server->log, LOG_DEBUG, "%s in %s says: %s", line.chat.name, room->settings.name,
              line.chat.text);
}
