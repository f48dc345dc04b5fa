// Who said what, as lines of JSON in two files: the older makes way when the newer is full. A
// thread of its own writes them.
#pragma once

#include <cjson/cJSON.h>

#include "server/core/services.h"
#include "server/log/log.h"

#define CHAT_FOLDER "chat"

enum { CHAT_WAITING_MAX = 4096 };

typedef struct ChatLog ChatLog;

// Nothing is made on the disk until a line is added. `log` hears of lines that are lost.
ChatLog *chat_log_open(const char *data_folder, int64_t bytes_max, const Log *log);
// Writes what is waiting. NULL is allowed.
void chat_log_close(ChatLog *chat_log);

// Never waits. Past CHAT_WAITING_MAX unwritten lines, it is dropped and counted.
void chat_log_add(ChatLog *chat_log, const ChatRecord *record);
// The last `count` lines, oldest first, as a list to be deleted. Unless `wanted` is empty, only
// those with that name, key, address or room. It waits for the disk.
cJSON *chat_log_read(ChatLog *chat_log, const char *wanted, int count);
