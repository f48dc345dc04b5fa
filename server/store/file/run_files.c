#include "server/store/file/run_files.h"

#include <inttypes.h>

#include "common/platform/file.h"
#include "server/store/file/run_json.h"

enum { LEDGER_VERSION = 1 };

typedef struct {
    const char *folder;
    Path path;
    cJSON *root;
    cJSON *entries; // Oldest first.
    cJSON *own;     // That of the job's key, or NULL.
} Ledger;

static Path run_path(const char *folder, uint64_t game)
{
    return path_join(folder, short_text(RUN_FOLDER "/%016" PRIx64 ".json", game).text);
}

static bool read_run(const char *path, SavedRun *saved, Error *error)
{
    cJSON *json = json_load(path, error);
    bool is_read = json && (run_from_json(saved, json, error) || error_wrap(error, "%s", path));
    cJSON_Delete(json);
    return is_read;
}

static void remove_if_sound(const char *folder, uint64_t game)
{
    Path path = run_path(folder, game);
    if (read_run(path.text, &(SavedRun){0}, &(Error){{0}})) {
        file_remove(path.text);
    }
}

static bool open_ledger(Ledger *ledger, RunKey key, Error *error)
{
    const char *path = ledger->path.text;
    if (file_is_missing(path)) {
        ledger->root = cJSON_CreateObject();
        cJSON_AddNumberToObject(ledger->root, "version", LEDGER_VERSION);
        cJSON_AddArrayToObject(ledger->root, "runs");
    } else {
        ledger->root = json_load(path, error);
    }
    if (!ledger->root) {
        return false;
    }
    ledger->entries = cJSON_GetObjectItem(ledger->root, "runs");
    if (!json_to_int(cJSON_GetObjectItem(ledger->root, "version"), 1, LEDGER_VERSION,
                     &(int64_t){0}) ||
        !cJSON_IsArray(ledger->entries)) {
        return error_set(error, "%s: it is damaged, or from a later release of Gloam", path);
    }
    for (cJSON *entry = ledger->entries->child; entry; entry = entry->next) {
        ledger->own = json_id(entry, "key") == key ? entry : ledger->own;
    }
    return true;
}

// Takes out the key's entry and, unless the run has ended, puts it back as the newest. The files
// that this orphans go only once the ledger is safely written.
static bool record(Ledger *ledger, const RunJob *job, Error *error)
{
    bool is_full = !ledger->own && cJSON_GetArraySize(ledger->entries) >= SAVED_RUNS_MAX;
    cJSON *old = is_full ? ledger->entries->child : ledger->own;
    uint64_t old_game = json_id(old, "game");
    cJSON_Delete(cJSON_DetachItemViaPointer(ledger->entries, old));
    if (job->kind != RUN_JOB_END) {
        cJSON *entry = cJSON_CreateObject();
        json_add_id(entry, "key", job->key);
        json_add_id(entry, "game", job->saved.game);
        json_add_id(entry, "lease", job->lease);
        cJSON_AddNumberToObject(entry, "serial", job->saved.serial);
        cJSON_AddItemToArray(ledger->entries, entry);
    }
    bool is_written = json_save(ledger->path.text, ledger->root, error);
    if (is_written && old && (job->kind == RUN_JOB_END || old_game != job->saved.game)) {
        remove_if_sound(ledger->folder, old_game);
    }
    return is_written;
}

// A crash between the two writes leaves a file that is newer than the ledger knows, which is fine.
static bool load(Ledger *ledger, RunJob *job, Error *error)
{
    uint64_t game = json_id(ledger->own, "game");
    Path path = run_path(ledger->folder, game);
    if (!read_run(path.text, &job->saved, error)) {
        return false;
    }
    if (job->saved.game != game || !json_to_int(cJSON_GetObjectItem(ledger->own, "serial"), 1,
                                                job->saved.serial, &(int64_t){0})) {
        return error_set(error, "%s: it is an old copy, and the run has gone on since", path.text);
    }
    return job->kind == RUN_JOB_PEEK || record(ledger, job, error);
}

static bool save(Ledger *ledger, const RunJob *job, Error *error)
{
    Path path = run_path(ledger->folder, job->saved.game);
    cJSON *json = run_to_json(&job->saved);
    bool is_saved = folder_make(path_parent(path.text).text, error) &&
                    json_save(path.text, json, error) && record(ledger, job, error);
    cJSON_Delete(json);
    return is_saved;
}

static RunJobResult serve(Ledger *ledger, RunJob *job, Error *error)
{
    bool is_done;
    if (job->kind == RUN_JOB_SAVE) {
        if (!job->is_new && json_id(ledger->own, "lease") != job->lease) {
            return RUN_JOB_LEASE_LOST;
        }
        is_done = save(ledger, job, error);
    } else if (job->kind == RUN_JOB_END) {
        is_done = json_id(ledger->own, "game") != job->saved.game || record(ledger, job, error);
    } else if (ledger->own) {
        is_done = load(ledger, job, error);
    } else {
        return RUN_JOB_NO_RUN;
    }
    return is_done ? RUN_JOB_DONE : RUN_JOB_FAILED;
}

void run_files_serve(const char *folder, RunJob *job, Error *error)
{
    Ledger ledger = {.folder = folder, .path = path_join(folder, RUN_LEDGER)};
    if (job->kind == RUN_JOB_PEEK && file_is_missing(ledger.path.text)) {
        job->result = RUN_JOB_NO_RUN;
        return;
    }
    int lock = folder_lock(folder, error);
    job->result = lock >= 0 && open_ledger(&ledger, job->key, error) ? serve(&ledger, job, error)
                                                                     : RUN_JOB_FAILED;
    cJSON_Delete(ledger.root);
    if (lock >= 0) {
        folder_unlock(lock);
    }
}
