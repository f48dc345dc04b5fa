#include "server/store/spool.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/platform/file.h"
#include "server/store/scores.h"

#define PREFIX "unsaved-scores-"
#define SUFFIX ".db"

static bool write_image(sqlite3 *database, const char *path, Error *error)
{
    sqlite3_int64 size = 0;
    unsigned char *image = sqlite3_serialize(database, "main", &size, 0);
    bool is_written = image ? file_write(path, image, (size_t)size, 0600, error)
                            : error_set(error, "%s: out of memory", path);
    sqlite3_free(image);
    return is_written;
}

// It appears whole, and is named after one of its games, since servers may share the folder.
bool spool_write(const char *folder, const ScoreQueue *queue, Path *path, Error *error)
{
    *path = path_join(folder, short_text(PREFIX "%016" PRIx64 SUFFIX, queue->jobs[0].game).text);
    sqlite3 *spool = database_open_file(":memory:", error);
    bool is_written = spool && scores_store(spool, queue->jobs, queue->count, error) &&
                      write_image(spool, path->text, error);
    sqlite3_close(spool);
    return is_written;
}

static bool read_spool(const char *path, ScoreQueue *queue, Error *error)
{
    sqlite3 *spool = database_open_file(path, error);
    bool is_read = spool && scores_load(spool, &queue->jobs, &queue->count, error);
    queue->capacity = queue->count;
    sqlite3_close(spool);
    return is_read;
}

// Saving a game twice is harmless, so a crash before the file is deleted is too.
static bool import_file(const char *folder, const char *name, const Log *log, Error *error)
{
    Path path = path_join(folder, name);
    ScoreQueue queue = {0};
    bool is_read = read_spool(path.text, &queue, error);
    int count = queue.count;
    bool is_saved = is_read && score_queue_commit(&queue, folder, error);
    score_queue_free(&queue);
    if (!is_read) {
        log_write(log, LOG_WARNING, "%s: not readable as a %s", path.text, error->text);
    } else if (is_saved) {
        file_remove(path.text);
        log_write(log, LOG_INFO, "saved the scores that waited in %s: %d", path.text, count);
    }
    return is_saved || !is_read;
}

static bool is_spool(const char *name)
{
    return text_starts_with(name, PREFIX) && text_ends_with(name, SUFFIX);
}

bool spool_import(const char *folder, const Log *log, Error *error)
{
    int count = 0;
    Error ignored;
    FileInfo *files = folder_list(folder, is_spool, &count, &ignored);
    bool is_done = true;
    for (int i = 0; i < count; i++) {
        is_done = is_done && import_file(folder, files[i].name, log, error);
    }
    free(files);
    return is_done;
}
