// What a person says to their room: chat, and their name.
#include <string.h>

#include "common/base/name.h"
#include "common/base/text.h"
#include "server/handlers/handlers.h"
#include "server/room/announce.h"
#include "server/session/standing.h"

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

static bool may_speak(Session *session)
{
    const Sanction *mute = standing_sanction(session, SANCTION_MUTE);
    if (mute) {
        session_notice(session, standing_explain(session, mute).text);
        return false;
    }
    const char *refusal = take_line(session);
    if (refusal) {
        session->server->refusals[REFUSAL_RATE]++;
        session_notice(session, refusal);
    }
    return !refusal;
}

// A new name is shown to everyone, so it counts as a line.
void handle_rename(Session *session, const Message *message)
{
    char name[NAME_SIZE];
    name_tidy(name, message->new_name);
    if (!name[0] || strcmp(name, session->chosen_name) == 0 || !may_speak(session)) {
        return;
    }
    char before[NAME_SIZE];
    TEXT_COPY(before, session->name);
    TEXT_COPY(session->chosen_name, name);
    room_rename(session->room, session->player);
    room_notice(session->room, "%s is now called %s.", before, session->name);
    log_write(session->server->log, LOG_INFO, "%s is now called %s", before, session->name);
}

static void log_line(const Session *session, const char *text)
{
    const Server *server = session->server;
    if (server->settings.logs_chat && server->services.log_chat) {
        ChatRecord record = {.key = session->key, .address = session->address};
        TEXT_COPY(record.room, session->room->settings.name);
        TEXT_COPY(record.name, session->name);
        TEXT_COPY(record.text, text);
        server->services.log_chat(server->services.context, &record);
    }
}

void handle_say(Session *session, const Message *message)
{
    Room *room = session->room;
    if (is_slash_command(message->say)) {
        handle_slash_command(session, message->say);
        return;
    }
    if (text_same_name(message->say, "") || !may_speak(session)) {
        return;
    }
    Message line = {MESSAGE_CHAT, .chat.player = session->player};
    TEXT_COPY(line.chat.name, session->name);
    TEXT_COPY(line.chat.text, message->say);
    room_broadcast(room, &line);
    log_line(session, line.chat.text);
}
