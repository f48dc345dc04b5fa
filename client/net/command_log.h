// The commands that a client has issued, by number: sent until acknowledged, and replayed by
// prediction until applied.
#pragma once

#include "common/avatar/command.h"

enum { COMMAND_LOG_SIZE = 128 };

typedef struct {
    Command command;
    int32_t seen_tick; // Where the others were drawn when it was given.
} LoggedCommand;

// Commands are numbered from 1.
typedef struct {
    LoggedCommand entries[COMMAND_LOG_SIZE];
    int32_t newest;
} CommandLog;

void command_log_add(CommandLog *log, LoggedCommand entry);
const LoggedCommand *command_log_at(const CommandLog *log, int32_t number);
