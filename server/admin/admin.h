// The administrator's commands, the same whether typed on stdin or sent by `gloam-server ctl`.
// They run on the main thread, which may wait for the disk, and visit the tick thread briefly.
#pragma once

#include "server/handlers/community.h"
#include "server/host/host.h"

enum { COMMAND_BYTES_MAX = 2048, COMMAND_WORDS_MAX = 256 };

#define RESTART_REASON "The server is restarting."

typedef enum {
    ENDING_STOP,
    ENDING_SUSPEND, // Someone else may start it again, so the players wait.
    ENDING_RESTART, // It sees to that itself.
} Ending;

typedef struct {
    Host *host;
    ConfigSources sources;       // Read again by `reload`.
    bool is_at_console;          // The answer will go where the log does.
    char stop_reason[CHAT_SIZE]; // Empty until the server is to stop.
    Ending ending;               // Of the drain or restart under way, or else of the stop.
} Admin;

typedef struct {
    const char *items[COMMAND_WORDS_MAX];
    int count;
} Words;

// These are `ctl`'s exit statuses too.
typedef enum { ADMIN_DONE, ADMIN_FAILED, ADMIN_BAD_USAGE } AdminResult;

// Splits a typed line in place, at spaces outside double quotes.
bool words_split(char *line, Words *words, Error *error);

// Writes the answer, or why there is none, to `out`.
AdminResult admin_run(Admin *admin, const Words *words, FILE *out);
// The same, with only the commands and the knowledge that a moderator has.
AdminResult admin_run_for(Admin *admin, const SlashCommand *moderator, const Words *words,
                          FILE *out);
void admin_print_commands(FILE *out);
