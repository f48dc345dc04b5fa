// Chat lines that begin with a slash. A moderator's waits in their session for the host, which
// carries it out as it does its own.
#include <ctype.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "server/handlers/community.h"
#include "server/handlers/handlers.h"
#include "server/session/standing.h"

enum { COMMANDS_WAITING_MAX = 4 };

static const Rate COMMAND_RATE = {.burst = 10, .interval = SECOND};

bool is_slash_command(const char *line)
{
    return line[0] == '/' && isalpha((unsigned char)line[1]);
}

static void queue(Session *session, const char *line)
{
    const Services *services = &session->server->services;
    if (session->command_count == COMMANDS_WAITING_MAX) {
        session_notice(session, "Not done: your last commands are still waiting for the disk.");
        return;
    }
    session->commands = memory_resize(session->commands, session->command_count + 1, CHAT_SIZE);
    text_copy(session->commands[session->command_count++], CHAT_SIZE, line);
    if (services->command_waits) {
        services->command_waits(services->context);
    }
}

void handle_slash_command(Session *session, const char *line)
{
    if (!bucket_take(&session->command_tries, COMMAND_RATE, session->server->now)) {
        session_notice(session, "Not done: the limit is ten commands, then one a second.");
    } else if (text_same_name(line, "/key")) {
        session_notice(session,
                       short_text("Your key here is %s.", player_key_tag(&session->key).text).text);
    } else if (session->person->role != ROLE_MODERATOR) {
        session_notice(session, "Not sent: /key shows your key, and the other commands are for "
                                "moderators. To say that, begin with a space.");
    } else {
        queue(session, line + 1);
    }
}

bool server_take_command(Server *server, SlashCommand *command)
{
    FOR_EACH_SESSION (session, server) {
        // They may have been demoted since.
        if (session->command_count > 0 && session->person->role != ROLE_MODERATOR) {
            session->command_count = 0;
        }
        if (session->command_count > 0) {
            *command = (SlashCommand){.session = session->id, .key = session->key};
            command->is_muted = standing_sanction(session, SANCTION_MUTE);
            TEXT_COPY(command->name, session->name);
            TEXT_COPY(command->line, session->commands[0]);
            memmove(session->commands, session->commands + 1,
                    (size_t)--session->command_count * CHAT_SIZE);
            return true;
        }
    }
    return false;
}

void server_answer_command(Server *server, const SlashCommand *command, const char *answer)
{
    const Session *session = session_find(server, command->session);
    while (session && *answer) {
        int size = (int)strcspn(answer, "\n");
        char line[CHAT_SIZE];
        snprintf(line, sizeof line, "%.*s", size, answer);
        text_copy_chars(line, line, CHAT_CHARS_MAX);
        session_notice(session, line);
        answer += size + (answer[size] == '\n');
    }
}
