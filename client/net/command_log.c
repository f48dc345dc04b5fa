#include "client/net/command_log.h"

void command_log_add(CommandLog *log, LoggedCommand entry)
{
    log->entries[++log->newest % COMMAND_LOG_SIZE] = entry;
}

const LoggedCommand *command_log_at(const CommandLog *log, int32_t number)
{
    return &log->entries[number % COMMAND_LOG_SIZE];
}
