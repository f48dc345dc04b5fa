// Chat within a room.
#include "common/base/text.h"
#include "server/handlers/handlers.h"
#include "server/room/announce.h"

static const Rate CHAT_RATE = {.burst = 5, .interval = 2 * SECOND};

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
