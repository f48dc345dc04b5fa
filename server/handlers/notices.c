#include "server/handlers/notices.h"

#include "common/base/text.h"
#include "server/handlers/control.h"

static int seconds_to_restart(const Server *server)
{
    return (int)((server->restart_at - server->now + SECOND / 2) / SECOND);
}

static void write_restart_warning(const Server *server, char text[CHAT_SIZE])
{
    int seconds = max_int(seconds_to_restart(server), 1);
    bool is_long = seconds >= 120;
    int count = is_long ? (seconds + 30) / 60 : seconds;
    Error whole;
    error_set(&whole, "The server restarts in %d %s%s, and you will be back in your room. %s",
              count, is_long ? "minute" : "second", count == 1 ? "" : "s", server->restart_note);
    text_copy_chars(text, whole.text, CHAT_CHARS_MAX);
}

const char *notices_of_drain(const Server *server)
{
    return server->drains_to_restart
               ? "The server restarts when the games under way have ended, within 15 minutes. "
                 "You will be back in your room."
               : "The server is closing. You have up to 15 minutes to finish this game; its score "
                 "will be kept.";
}

void notices_brief(Session *session)
{
    const Server *server = session->server;
    if (session->is_restored) {
        session->is_restored = false;
        session_notice(session, "The server has restarted.");
    }
    if (server->settings.logs_chat) {
        session_notice(session, CHAT_LOG_NOTICE);
    }
    if (server->is_draining) {
        session_notice(session, notices_of_drain(server));
    }
    if (server->restart_at) {
        char text[CHAT_SIZE];
        write_restart_warning(server, text);
        session_notice(session, text);
    }
}

void notices_warn_of_restart(Server *server)
{
    char text[CHAT_SIZE];
    write_restart_warning(server, text);
    server->restart_told_seconds = seconds_to_restart(server);
    server_say(server, text);
}

void notices_count_down(Server *server)
{
    static const int REMINDERS[] = {300, 60, 10};
    enum { APART_SECONDS = 5 };
    for (int i = 0; server->restart_at && i < COUNT_OF(REMINDERS); i++) {
        if (seconds_to_restart(server) <= REMINDERS[i] &&
            server->restart_told_seconds >= REMINDERS[i] + APART_SECONDS) {
            notices_warn_of_restart(server);
        }
    }
}
