#include "server/check/check.h"

#include <string.h>

#include "tests/support/test.h"

#define FIXTURE(name) SOURCE_DIR "/tests/fixtures/tiled/" name
#define CHECK(...) run_check((const char *[]){__VA_ARGS__, NULL})

typedef struct {
    int status;
    char out[4096], err[4096];
} Checked;

static Checked run_check(const char **words)
{

    Checked checked = {0};
    FILE *out = fmemopen(checked.out, sizeof checked.out, "w");
    FILE *err = fmemopen(checked.err, sizeof checked.err, "w");
    checked.status = check_run(words, out, err);
    fclose(out);
    fclose(err);
    return checked;
}

TEST(a_good_level_passes_with_a_summary)
{
    Checked checked = CHECK(FIXTURE("plain.tmj"));

    assert_int_equal(checked.status, 0);
    assert_contains(checked.out, "plain.tmj: ok; 9 x 6 tiles; spawns: 2; lanterns: 2");
    assert_string_equal(checked.err, "");
}

TEST(json_gives_the_counts_and_a_digest_that_does_not_drift)
{
    Checked checked = CHECK(FIXTURE("zstd.tmj"), "--json");

    assert_contains(checked.out, "\"width\":9,\"height\":6,\"walls\":30,\"spawns\":2,"
                                 "\"lanterns\":2,\"objects\":6,\"digest\":\"17f34076aa56518e\"}\n");
}

TEST(a_fault_fails_the_run_and_later_levels_are_still_checked)
{
    Checked checked = CHECK("--json", FIXTURE("plain.tmx"), FIXTURE("plain.tmj"));

    assert_int_equal(checked.status, 1);
    assert_contains(checked.err, "plain.tmx: XML");
    assert_contains(checked.out, "\"ok\":false,\"error\":");
    assert_contains(strchr(checked.out, '\n'), "\"ok\":true");
}

TEST(a_file_name_cannot_drive_the_terminal)
{
    Checked checked = CHECK("\x1B[2J.tmj");

    assert_int_equal(checked.status, 1);
    assert_contains(checked.err, "?[2J.tmj: ");
}

TEST(bad_usage_exits_two_and_help_exits_zero)
{
    assert_int_equal(CHECK("--json").status, 2);
    Checked checked = CHECK("--jsno", FIXTURE("plain.tmj"));
    assert_int_equal(checked.status, 2);
    assert_contains(checked.err, "--jsno: no such option");

    checked = CHECK("--help");
    assert_int_equal(checked.status, 0);
    assert_contains(checked.out, "Usage: gloam-server check");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_good_level_passes_with_a_summary),
        cmocka_unit_test(json_gives_the_counts_and_a_digest_that_does_not_drift),
        cmocka_unit_test(a_fault_fails_the_run_and_later_levels_are_still_checked),
        cmocka_unit_test(a_file_name_cannot_drive_the_terminal),
        cmocka_unit_test(bad_usage_exits_two_and_help_exits_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
