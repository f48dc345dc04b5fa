// The input is the client's settings, and its progress. Whatever loads as settings must be written
// in a form that loads to the same, and must still load after an edit in place.
#include <assert.h>

#include "client/play/profile.h"
#include "client/play/progress.h"
#include "common/config/jsonc.h"
#include "tests/fuzz/fuzz.h"

static void check_round_trip(const Profile *profile)
{
    Profile again;
    Error error;
    cJSON *written = profile_to_json(profile);
    bool is_read = profile_from_json(&again, written, &error);
    assert(is_read);
    cJSON *rewritten = profile_to_json(&again);
    bool is_same = cJSON_Compare(written, rewritten, true);
    assert(is_same);
    cJSON_Delete(written);
    cJSON_Delete(rewritten);
}

static void check_edit(const FuzzFile *file)
{
    Error error;
    FuzzFolder folder = fuzz_folder_open(file, "settings.json");
    cJSON *changes = cJSON_Parse("{\"name\": \"Wick\", \"favourites\": []}");
    Profile profile;
    cJSON *json = jsonc_update(folder.link.text, changes, &error)
                      ? jsonc_load(folder.link.text, &error)
                      : NULL;
    assert(json && profile_from_json(&profile, json, &error) && strcmp(profile.name, "Wick") == 0);
    cJSON_Delete(json);
    cJSON_Delete(changes);
    fuzz_folder_close(&folder);
}

// In place of the real one, which would bring in all that draws notices.
void notices_report(Notices *notices, const Error *problem)
{
    assert(problem->text[0]);
    notices->count++;
}

static bool read_progress(const FuzzFile *file)
{
    FuzzFolder folder = fuzz_folder_open(file, "progress.json");
    Notices notices = {0};
    Progress progress;
    progress_open(&progress, folder.path.text, &notices);
    assert(progress_medals(&progress, 0, "cellar") >= 0 && progress_worn(&progress, "hat"));
    progress_has_entry(&progress, "ghost", "chaser");
    progress.error = (Error){0}; // Or closing would try a save.
    progress_close(&progress);
    fuzz_folder_close(&folder);
    return notices.count == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FuzzFile file = fuzz_file_open(data, size);
    Error error;
    cJSON *json = jsonc_load(file.path.text, &error);
    Profile profile;
    bool is_profile = json && profile_from_json(&profile, json, &error);
    if (is_profile) {
        check_round_trip(&profile);
        check_edit(&file);
    }
    cJSON_Delete(jsonc_salvage_strings(file.path.text));
    bool is_progress = read_progress(&file);
    fuzz_expect_of_seed(size == 0 || is_profile || is_progress, "settings or progress");
    cJSON_Delete(json);
    fuzz_file_close(&file);
    return 0;
}
