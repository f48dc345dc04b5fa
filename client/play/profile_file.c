#include "client/play/profile_file.h"

#include "common/config/jsonc.h"

void profile_file_init(ProfileFile *file, const char *folder, Profile *profile)
{
    file->folder = path_of(folder);
    *profile = file->synced = profile_default();
}

static bool load(const char *path, Profile *profile, Error *error)
{
    *profile = profile_default();
    if (!file_exists(path)) {
        return true;
    }
    cJSON *json = jsonc_load(path, error);
    bool is_loaded =
        json && (profile_from_json(profile, json, error) || error_wrap(error, "%s", path));
    cJSON_Delete(json);
    return is_loaded;
}

// Carries each member that differs between `before` and `after` into `target`, and returns those.
static cJSON *carry_changes(cJSON *target, const cJSON *before, const cJSON *after)
{
    cJSON *changes = cJSON_CreateObject();
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, after) {
        if (!cJSON_Compare(item, cJSON_GetObjectItem(before, item->string), true)) {
            cJSON_ReplaceItemInObject(target, item->string, cJSON_Duplicate(item, true));
            cJSON_AddItemToObject(changes, item->string, cJSON_Duplicate(item, true));
        }
    }
    return changes;
}

static bool save(const char *path, const cJSON *whole, const cJSON *changes, Error *error)
{
    // People link their settings into a folder of dotfiles; replacing the link would undo that.
    Path real = path_resolve(path);
    return file_exists(path) ? jsonc_update(real.text, changes, error)
                             : json_save(real.text, whole, error);
}

static bool merge(ProfileFile *file, Profile *profile, Error *error)
{
    Path path = path_join(file->folder.text, "settings.json");
    Profile stored;
    if (!load(path.text, &stored, error)) {
        return false;
    }
    if (profile->level_reached != file->synced.level_reached) {
        profile->level_reached = max_int(profile->level_reached, stored.level_reached);
    }
    cJSON *merged = profile_to_json(&stored);
    cJSON *before = profile_to_json(&file->synced);
    cJSON *after = profile_to_json(profile);
    cJSON *changes = carry_changes(merged, before, after);
    // Reading first keeps a value that could not be read back out of the file.
    bool is_merged = profile_from_json(&stored, merged, error) &&
                     (!changes->child || save(path.text, merged, changes, error));
    if (is_merged) {
        file->synced = *profile = stored;
    }
    cJSON_Delete(changes);
    cJSON_Delete(merged);
    cJSON_Delete(before);
    cJSON_Delete(after);
    return is_merged;
}

bool profile_file_sync(ProfileFile *file, Profile *profile, Error *error)
{
    int lock = folder_lock(file->folder.text, error);
    if (lock < 0) {
        return false;
    }
    bool is_synced = merge(file, profile, error);
    folder_unlock(lock);
    return is_synced;
}
