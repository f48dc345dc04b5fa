// Settings and progress, saved as the game is killed or as the disk fills.
#include "client/play/profile_file.h"
#include "client/play/progress.h"
#include "common/base/text.h"
#include "tests/support/killing.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static bool save_name(const Path *folder, int number, Error *error)
{
    ProfileFile file;
    Profile profile;
    profile_file_init(&file, folder->text, &profile);
    TEXT_COPY(profile.name, short_text("%d", number).text);
    return profile_file_sync(&file, &profile, error);
}

static void expect_name(const Path *folder, int count)
{
    ProfileFile file;
    Profile profile;
    profile_file_init(&file, folder->text, &profile);
    assert_true(profile_file_sync(&file, &profile, &(Error){0}));
    assert_true(count == 0 || text_to_int(profile.name, count - 1, count, &(int){0}));
}

static void no_setting_is_lost(void **state)
{
    assert_loses_nothing(*state, (StoredFormat){save_name, expect_name});
}

static bool save_entry(const Path *folder, int number, Error *error)
{
    Progress progress;
    progress_open(&progress, folder->text, &(Notices){0});
    progress_add_entry(&progress, "ghost", short_text("%d", number).text);
    progress_close(&progress);
    *error = progress.error;
    return !*error->text;
}

static void expect_entries(const Path *folder, int count)
{
    Progress progress;
    Notices notices = {0};
    progress_open(&progress, folder->text, &notices);
    assert_int_equal(notices.count, 0);
    for (int i = 0; i < count; i++) {
        assert_true(progress_has_entry(&progress, "ghost", short_text("%d", i).text));
    }
    progress_close(&progress);
}

static void no_progress_is_lost(void **state)
{
    assert_loses_nothing(*state, (StoredFormat){save_entry, expect_entries});
}

int main(void)
{
    const struct CMUnitTest tests[] = {SCRATCH_TEST(no_setting_is_lost),
                                       SCRATCH_TEST(no_progress_is_lost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
