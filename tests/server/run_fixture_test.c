// A run that was saved in the first version of its file opens whole.
#include "common/defs/district.h"
#include "server/store/file/run_files.h"
#include "tests/support/test.h"

TEST(a_first_version_run_opens_whole)
{
    RunJob job = {.kind = RUN_JOB_PEEK};
    Error error = {{0}};
    run_files_serve(SOURCE_DIR "/tests/fixtures/run-1", &job, &error);
    assert_string_equal(error.text, "");
    const Run *run = &job.saved.run;
    assert_true(job.saved.standing.is_ranked);
    assert_int_equal(run->plan.seed, 12345678);
    assert_int_equal(run->stage, 8);
    assert_int_equal(run->score, 31200);
    assert_int_equal(run->districts[2], DISTRICT_MERE);
    assert_int_equal(run->runners[0].embers, 240);
    assert_int_equal(run->runners[0].weapon, WEAPON_SWORD);
    assert_int_equal(charm_set_count(run->runners[0].charms), 8);
    assert_true(charm_set_has(run->runners[0].charms, CHARM_MOTH));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_version_run_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
