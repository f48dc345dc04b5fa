#include "client/play/progress.h"

#include <stdio.h>
#include <string.h>

#include "common/config/jsonc.h"
#include "common/defs/mode.h"
#include "common/view/roster.h"

// The file is read whole, and a server can name any number of levels.
enum { LEVELS_MAX = 5000, KEY_SIZE = 2 * NAME_SIZE };

static int medals_at(const cJSON *medals, const char *key)
{
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(medals, key);
    return item ? item->valueint : 0;
}

static void set_number(cJSON *object, const char *key, int number)
{
    cJSON_DeleteItemFromObjectCaseSensitive(object, key);
    cJSON_AddNumberToObject(object, key, number);
}

static bool check(const cJSON *root, Error *error)
{
    int64_t number = 0;
    if (!json_to_int(cJSON_GetObjectItem(root, "version"), 1, INT32_MAX, &number)) {
        return error_set(error, "version: expected a whole number");
    }
    if (number > PROGRESS_VERSION) {
        return error_set(error, "written by a newer Gloam");
    }
    if (!json_to_int(cJSON_GetObjectItem(root, "colour"), NO_COLOUR, COLOUR_COUNT, &number)) {
        return error_set(error, "colour: expected a number from 0 to %d", COLOUR_COUNT);
    }
    const cJSON *medals = cJSON_GetObjectItem(root, "medals");
    if (!cJSON_IsObject(medals)) {
        return error_set(error, "medals: expected levels between { and }");
    }
    for (const cJSON *item = medals->child; item; item = item->next) {
        if (!json_to_int(item, 0, INT32_MAX, &number)) {
            return error_set(error, "medals: %s: expected a whole number", item->string);
        }
    }
    return true;
}

static Path file_of(const Progress *progress)
{
    return path_join(progress->folder.text, "progress.json");
}

// NULL if the file is damaged.
static cJSON *load(const char *path, Error *error)
{
    if (!file_exists(path)) {
        cJSON *root = cJSON_CreateObject();
        set_number(root, "version", PROGRESS_VERSION);
        set_number(root, "colour", NO_COLOUR);
        cJSON_AddObjectToObject(root, "medals");
        return root;
    }
    cJSON *root = jsonc_load(path, error);
    if (root && !check(root, error)) {
        error_wrap(error, "%s", path);
        cJSON_Delete(root);
        return NULL;
    }
    return root;
}

static void merge(cJSON *root, const Earnings *earnings)
{
    cJSON *medals = cJSON_GetObjectItem(root, "medals");
    for (const cJSON *item = earnings->medals->child; item; item = item->next) {
        set_number(medals, item->string, item->valueint | medals_at(medals, item->string));
    }
    if (earnings->colour != NO_COLOUR) {
        cJSON_ReplaceItemInObject(root, "colour", cJSON_CreateNumber(earnings->colour));
    }
}

static void save(void *owner)
{
    Progress *progress = owner;
    Path path = file_of(progress);
    progress->error = (Error){0};
    int lock = folder_lock(progress->folder.text, &progress->error);
    if (lock >= 0) {
        cJSON *root = load(path.text, &progress->error);
        if (root) {
            merge(root, &progress->saving);
            json_save(path_resolve(path.text).text, root, &progress->error);
        }
        cJSON_Delete(root);
        folder_unlock(lock);
    }
    cJSON_Delete(progress->saving.medals);
}

static void report_once(Progress *progress)
{
    if (*progress->error.text && strcmp(progress->error.text, progress->reported.text) != 0) {
        Error problem;
        error_set(&problem, "%s. Medals are not being saved.", progress->error.text);
        notices_report(progress->notices, &problem);
    }
    progress->reported = progress->error;
}

void progress_open(Progress *progress, const char *folder, Notices *notices)
{
    *progress = (Progress){.folder = path_of(folder), .notices = notices};
    cJSON *root = load(file_of(progress).text, &progress->error);
    progress->earnings = root ? (Earnings){cJSON_DetachItemFromObject(root, "medals"),
                                           cJSON_GetObjectItem(root, "colour")->valueint}
                              : (Earnings){.medals = cJSON_CreateObject()};
    cJSON_Delete(root);
    report_once(progress);
}

void progress_update(Progress *progress)
{
    if (job_collect(&progress->job)) {
        report_once(progress);
    }
    if (progress->is_unsaved && job_is_idle(&progress->job)) {
        progress->is_unsaved = false;
        progress->saving =
            (Earnings){cJSON_Duplicate(progress->earnings.medals, true),
                       progress->has_new_colour ? progress->earnings.colour : NO_COLOUR};
        job_start(&progress->job, save, progress);
    }
}

static void finish_saving(Progress *progress)
{
    if (job_await(&progress->job)) {
        report_once(progress);
    }
}

void progress_close(Progress *progress)
{
    finish_saving(progress);
    progress->is_unsaved |= *progress->error.text != '\0'; // The disk may have recovered.
    progress_update(progress);
    finish_saving(progress);
    cJSON_Delete(progress->earnings.medals);
}

static const char *key_of(char key[KEY_SIZE], int mode, const char *level_id)
{
    snprintf(key, KEY_SIZE, "%s/%s", mode_name(mode), level_id);
    return key;
}

int progress_medals(const Progress *progress, int mode, const char *level_id)
{
    char key[KEY_SIZE];
    return medals_at(progress->earnings.medals, key_of(key, mode, level_id));
}

int progress_add_medals(Progress *progress, int mode, const char *level_id, int medals)
{
    int held = progress_medals(progress, mode, level_id);
    int fresh = medals & ~held;
    if (!fresh || (!held && cJSON_GetArraySize(progress->earnings.medals) >= LEVELS_MAX)) {
        return 0;
    }
    char key[KEY_SIZE];
    set_number(progress->earnings.medals, key_of(key, mode, level_id), held | medals);
    progress->is_unsaved = true;
    return fresh;
}

void progress_set_colour(Progress *progress, int colour)
{
    progress->earnings.colour = colour;
    progress->is_unsaved = progress->has_new_colour = true;
}
