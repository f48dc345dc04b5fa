#include "client/play/profile_sync.h"

#include <string.h>

static void merge_with_file(void *owner)
{
    ProfileSync *sync = owner;
    Error error;
    sync->error = (Error){0};
    if (!profile_file_sync(&sync->file, &sync->merged, &error)) {
        error_set(&sync->error, "%s. Settings are not being saved.", error.text);
    }
}

static void report_once(ProfileSync *sync)
{
    if (*sync->error.text && strcmp(sync->error.text, sync->reported.text) != 0) {
        notices_report(sync->notices, &sync->error);
    }
    sync->reported = sync->error;
}

static bool has_changed_since(const Profile *profile, const Profile *before)
{
    cJSON *now = profile_to_json(profile);
    cJSON *then = profile_to_json(before);
    bool is_same = cJSON_Compare(now, then, true);
    cJSON_Delete(now);
    cJSON_Delete(then);
    return !is_same;
}

static void take_result(ProfileSync *sync)
{
    report_once(sync);
    if (*sync->error.text) {
        return;
    }
    if (has_changed_since(sync->profile, &sync->given)) {
        // What the player did meanwhile must not be overwritten, so it is merged in its turn.
        sync->file.synced = sync->given;
        sync->is_wanted = true;
        return;
    }
    // Another client's going full screen is no reason for this one to.
    sync->merged.is_full_screen = sync->file.synced.is_full_screen = sync->given.is_full_screen;
    *sync->profile = sync->merged;
}

void profile_sync_open(ProfileSync *sync, Profile *profile, Notices *notices)
{
    sync->profile = profile;
    sync->notices = notices;
    profile_file_init(&sync->file, path_of_user_config().text, &sync->merged);
    merge_with_file(sync);
    report_once(sync);
    *profile = sync->merged;
}

void profile_sync_update(ProfileSync *sync)
{
    if (job_collect(&sync->job)) {
        take_result(sync);
    }
    if (sync->is_wanted && job_is_idle(&sync->job)) {
        sync->is_wanted = false;
        sync->given = sync->merged = *sync->profile;
        job_start(&sync->job, merge_with_file, sync);
    }
}

void profile_sync_close(ProfileSync *sync)
{
    if (job_await(&sync->job)) {
        take_result(sync);
    }
    if (has_changed_since(sync->profile, &sync->file.synced)) {
        sync->merged = *sync->profile;
        merge_with_file(sync);
        report_once(sync);
    }
}
