// The command line of gloam-bots.
#pragma once

#include "common/base/error.h"
#include "protocol/messages/room.h"

typedef struct {
    const char *server;
    int players;
    int per_room; // 0 to join public rooms.
    int fill_to;
    int mode; // ANY_MODE leaves it to the server.
    int seconds;
    char level[NAME_SIZE];
    char password[PASSWORD_SIZE];
    bool resumes_runs;
    bool is_scripted;
    bool is_json;
    bool wants_help, wants_version;
} BotOptions;

extern const char BOTS_USAGE[];

// `words` ends with NULL.
bool bot_options_parse(const char **words, BotOptions *options, Error *error);
