#include "client/play/progress.h"

#include <stdio.h>
#include <string.h>

#include "common/config/jsonc.h"
#include "common/defs/mode.h"
#include "common/view/roster.h"

// The file is read whole, and a server can name any number of levels.
enum { LEVELS_MAX = 5000, KEY_SIZE = 2 * NAME_SIZE };

static int number_at(const cJSON *object, const char *key)
{
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, key);
    return item ? item->valueint : 0;
}

static void set_number(cJSON *object, const char *key, int number)
{
    cJSON_DeleteItemFromObjectCaseSensitive(object, key);
    cJSON_AddNumberToObject(object, key, number);
}

static void set_text(cJSON *object, const char *key, const char *text)
{
    cJSON_DeleteItemFromObjectCaseSensitive(object, key);
    cJSON_AddStringToObject(object, key, text);
}

static bool check_numbers(const cJSON *root, const char *key, const char *what, Error *error)
{
    const cJSON *numbers = cJSON_GetObjectItem(root, key);
    if (!cJSON_IsObject(numbers)) {
        return error_set(error, "%s: expected %s between { and }", key, what);
    }
    for (const cJSON *item = numbers->child; item; item = item->next) {
        if (!json_to_int(item, 0, INT32_MAX, &(int64_t){0})) {
            return error_set(error, "%s: %s: expected a whole number", key, item->string);
        }
    }
    return true;
}

static bool check_outfit(const cJSON *outfit, Error *error)
{
    if (!cJSON_IsObject(outfit)) {
        return error_set(error, "outfit: expected a hat and a lamp between { and }");
    }
    for (const cJSON *item = outfit->child; item; item = item->next) {
        if (!cJSON_IsString(item)) {
            return error_set(error, "outfit: %s: expected a name in quotes", item->string);
        }
    }
    return true;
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
    return check_numbers(root, "medals", "levels", error) &&
           check_numbers(root, "journal", "entries", error) &&
           check_outfit(cJSON_GetObjectItem(root, "outfit"), error);
}

static Path file_of(const Progress *progress)
{
    return path_join(progress->folder.text, "progress.json");
}

// A file need not have these.
static cJSON *with_journal(cJSON *root)
{
    static const char *const KEYS[] = {"journal", "outfit"};
    for (int i = 0; cJSON_IsObject(root) && i < COUNT_OF(KEYS); i++) {
        if (!cJSON_HasObjectItem(root, KEYS[i])) {
            cJSON_AddObjectToObject(root, KEYS[i]);
        }
    }
    return root;
}

static cJSON *blank(void)
{
    cJSON *root = cJSON_CreateObject();
    set_number(root, "version", PROGRESS_VERSION);
    set_number(root, "colour", NO_COLOUR);
    cJSON_AddObjectToObject(root, "medals");
    return root;
}

// NULL if the file is damaged.
static cJSON *load(const char *path, Error *error)
{
    cJSON *root = with_journal(file_exists(path) ? jsonc_load(path, error) : blank());
    if (root && !check(root, error)) {
        error_wrap(error, "%s", path);
        cJSON_Delete(root);
        return NULL;
    }
    return root;
}

static void free_earnings(Earnings *earnings)
{
    cJSON_Delete(earnings->medals);
    cJSON_Delete(earnings->journal);
    cJSON_Delete(earnings->outfit);
}

static void merge_bits(cJSON *into, const cJSON *from)
{
    for (const cJSON *item = from->child; item; item = item->next) {
        set_number(into, item->string, item->valueint | number_at(into, item->string));
    }
}

static void merge(cJSON *root, const Earnings *earnings)
{
    merge_bits(cJSON_GetObjectItem(root, "medals"), earnings->medals);
    merge_bits(cJSON_GetObjectItem(root, "journal"), earnings->journal);
    for (const cJSON *item = earnings->outfit->child; item; item = item->next) {
        set_text(cJSON_GetObjectItem(root, "outfit"), item->string, item->valuestring);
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
    free_earnings(&progress->saving);
}

static void report_once(Progress *progress)
{
    if (*progress->error.text && strcmp(progress->error.text, progress->reported.text) != 0) {
        Error problem;
        error_set(&problem, "%s. Medals and the journal are not being saved.",
                  progress->error.text);
        notices_report(progress->notices, &problem);
    }
    progress->reported = progress->error;
}

void progress_open(Progress *progress, const char *folder, Notices *notices)
{
    *progress = (Progress){
        .folder = path_of(folder), .notices = notices, .new_outfit = cJSON_CreateObject()};
    cJSON *root = load(file_of(progress).text, &progress->error);
    root = root ? root : with_journal(blank());
    progress->earnings = (Earnings){.medals = cJSON_DetachItemFromObject(root, "medals"),
                                    .colour = cJSON_GetObjectItem(root, "colour")->valueint};
    progress->earnings.journal = cJSON_DetachItemFromObject(root, "journal");
    progress->earnings.outfit = cJSON_DetachItemFromObject(root, "outfit");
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
                       cJSON_Duplicate(progress->earnings.journal, true),
                       cJSON_Duplicate(progress->new_outfit, true),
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
    free_earnings(&progress->earnings);
    cJSON_Delete(progress->new_outfit);
}

static const char *key_of(char key[KEY_SIZE], const char *group, const char *name)
{
    snprintf(key, KEY_SIZE, "%s/%s", group, name);
    return key;
}

int progress_medals(const Progress *progress, int mode, const char *level_id)
{
    char key[KEY_SIZE];
    return number_at(progress->earnings.medals, key_of(key, mode_name(mode), level_id));
}

int progress_add_medals(Progress *progress, int mode, const char *level_id, int medals)
{
    int held = progress_medals(progress, mode, level_id);
    int fresh = medals & ~held;
    if (!fresh || (!held && cJSON_GetArraySize(progress->earnings.medals) >= LEVELS_MAX)) {
        return 0;
    }
    char key[KEY_SIZE];
    set_number(progress->earnings.medals, key_of(key, mode_name(mode), level_id), held | medals);
    progress->is_unsaved = true;
    return fresh;
}

void progress_set_colour(Progress *progress, int colour)
{
    progress->earnings.colour = colour;
    progress->is_unsaved = progress->has_new_colour = true;
}

bool progress_has_entry(const Progress *progress, const char *section, const char *name)
{
    char key[KEY_SIZE];
    return number_at(progress->earnings.journal, key_of(key, section, name));
}

bool progress_add_entry(Progress *progress, const char *section, const char *name)
{
    if (progress_has_entry(progress, section, name)) {
        return false;
    }
    char key[KEY_SIZE];
    set_number(progress->earnings.journal, key_of(key, section, name), 1);
    progress->is_unsaved = true;
    return true;
}

const char *progress_worn(const Progress *progress, const char *part)
{
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(progress->earnings.outfit, part);
    return item ? item->valuestring : "";
}

void progress_wear(Progress *progress, const char *part, const char *name)
{
    set_text(progress->earnings.outfit, part, name);
    set_text(progress->new_outfit, part, name);
    progress->is_unsaved = true;
}
