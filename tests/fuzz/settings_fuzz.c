// The client's settings: whatever loads must be written in a form that loads to the same.
#include <assert.h>

#include "client/play/profile.h"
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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FuzzFile file = fuzz_file_open(data, size);
    Error error;
    cJSON *json = jsonc_load(file.path.text, &error);
    Profile profile;
    if (json && profile_from_json(&profile, json, &error)) {
        check_round_trip(&profile);
    }
    cJSON_Delete(json);
    fuzz_file_close(&file);
    return 0;
}
