#include "server/store/chat_log.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "common/base/bucket.h"
#include "common/base/text.h"
#include "common/config/json.h"
#include "common/platform/clock.h"
#include "common/platform/file.h"
#include "server/log/date.h"
#include "server/thread/worker.h"

enum { LINE_SIZE = 4096, FLUSH_WAIT_MS = 1000 };

static const Rate COMPLAINT_RATE = {.burst = 1, .interval = 60 * SECOND};

struct ChatLog {
    Path folder, newer, older;
    int64_t file_bytes_max;
    const Log *log;
    Worker worker;
    atomic_int waiting, lost;
    Bucket complaints; // The worker's own.
};

typedef struct {
    ChatLog *chat_log;
    int64_t time;
    ChatRecord record;
} Entry;

ChatLog *chat_log_open(const char *data_folder, int64_t bytes_max, const Log *log)
{
    ChatLog *chat_log = NEW(ChatLog);
    chat_log->folder = path_join(data_folder, CHAT_FOLDER);
    chat_log->newer = path_join(chat_log->folder.text, "chat.jsonl");
    chat_log->older = path_join(chat_log->folder.text, "chat-older.jsonl");
    chat_log->file_bytes_max = bytes_max / 2;
    chat_log->log = log;
    worker_start(&chat_log->worker, "gloam-chat");
    return chat_log;
}

void chat_log_close(ChatLog *chat_log)
{
    if (chat_log) {
        worker_stop(&chat_log->worker);
        free(chat_log);
    }
}

// To be freed with cJSON_free.
static char *format_line(const Entry *entry)
{
    const ChatRecord *record = &entry->record;
    cJSON *line = cJSON_CreateObject();
    cJSON_AddStringToObject(line, "time", date_text(entry->time).text);
    cJSON_AddStringToObject(line, "room", record->room);
    cJSON_AddStringToObject(line, "name", record->name);
    cJSON_AddStringToObject(line, "key", player_key_tag(&record->key).text);
    cJSON_AddStringToObject(line, "address", address_host_text(record->address).text);
    cJSON_AddStringToObject(line, "text", record->text);
    char *text = cJSON_PrintUnformatted(line);
    cJSON_Delete(line);
    return text;
}

// A full disk may have cut the last line short, and the next must not run on from it.
static bool write_at_end(FILE *file, const char *line)
{
    bool is_cut = fseek(file, -1, SEEK_END) == 0 && fgetc(file) != '\n';
    fseek(file, 0, SEEK_END);
    bool is_written = fprintf(file, "%s%s\n", is_cut ? "\n" : "", line) > 0;
    return fclose(file) == 0 && is_written;
}

// The file is opened afresh for each line, so a host may move or delete it at any time.
static bool append(const ChatLog *chat_log, const char *line, Error *error)
{
    const char *path = chat_log->newer.text;
    FileInfo info;
    bool is_there = file_info(path, &info);
    if (is_there && info.bytes + (int64_t)strlen(line) + 2 > chat_log->file_bytes_max) {
        file_remove(chat_log->older.text);
        if (!file_move_if_new(path, chat_log->older.text, error)) {
            return false;
        }
        is_there = false;
    }
    FILE *file = file_open(path, is_there ? FILE_UPDATE : FILE_CREATE_NEW);
    return (file && write_at_end(file, line)) || error_set(error, "%s: %s", path, strerror(errno));
}

static void write_entry(void *context)
{
    Entry *entry = context;
    ChatLog *chat_log = entry->chat_log;
    Error error = {"the disk was too slow"};
    char *line = format_line(entry);
    int lock = folder_lock(chat_log->folder.text, &error); // Another server may share it.
    chat_log->lost += lock < 0 || !append(chat_log, line, &error);
    if (lock >= 0) {
        folder_unlock(lock);
    }
    if (chat_log->lost > 0 && bucket_take(&chat_log->complaints, COMPLAINT_RATE, clock_now())) {
        log_write(chat_log->log, LOG_WARNING, "lines left out of the chat log: %d; %s",
                  atomic_exchange(&chat_log->lost, 0), error.text);
    }
    chat_log->waiting--;
    cJSON_free(line);
    free(entry);
}

void chat_log_add(ChatLog *chat_log, const ChatRecord *record)
{
    if (chat_log->waiting >= CHAT_WAITING_MAX) {
        chat_log->lost++;
        return;
    }
    chat_log->waiting++;
    Entry *entry = NEW(Entry);
    *entry = (Entry){chat_log, date_now(), *record};
    task_queue_post(chat_log->worker.tasks, write_entry, entry);
}

// Rebuilt from the keys that we write, since the host may have edited the file. NULL if unwanted.
static cJSON *pick_line(const char *text, const char *wanted)
{
    static const char *const KEYS[] = {"time", "room", "name", "key", "address", "text"};
    cJSON *line = cJSON_Parse(text);
    cJSON *row = cJSON_CreateObject();
    bool is_wanted = !wanted[0];
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const char *value = cJSON_GetStringValue(cJSON_GetObjectItem(line, KEYS[i]));
        cJSON_AddStringToObject(row, KEYS[i], value ? value : "");
        is_wanted |= value && i < COUNT_OF(KEYS) - 1 && text_same_name(value, wanted);
    }
    if (!is_wanted || !cJSON_IsObject(line)) {
        cJSON_Delete(row);
        row = NULL;
    }
    cJSON_Delete(line);
    return row;
}

static void read_file(const char *path, const char *wanted, int count, cJSON *rows)
{
    FILE *file = file_open(path, FILE_READ);
    int kept = cJSON_GetArraySize(rows);
    for (char text[LINE_SIZE]; file && fgets(text, sizeof text, file);) {
        if (cJSON_AddItemToArray(rows, pick_line(text, wanted)) && ++kept > count) {
            cJSON_DeleteItemFromArray(rows, 0);
        }
    }
    if (file) {
        fclose(file);
    }
}

cJSON *chat_log_read(ChatLog *chat_log, const char *wanted, int count)
{
    task_queue_flush(chat_log->worker.tasks, FLUSH_WAIT_MS);
    cJSON *rows = cJSON_CreateArray();
    read_file(chat_log->older.text, wanted, count, rows);
    read_file(chat_log->newer.text, wanted, count, rows);
    return rows;
}
