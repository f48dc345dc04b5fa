#include "server/check/check.h"

#include <stdlib.h>
#include <string.h>

#include "common/defs/mode.h"
#include "server/check/playtest.h"
#include "tests/support/scratch.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"

#define FIXTURE(name) SOURCE_DIR "/tests/fixtures/tiled/" name
#define STARTER SOURCE_DIR "/data/tiled/starter.tmj"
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
    Checked checked = CHECK(STARTER);

    assert_int_equal(checked.status, 0);
    assert_contains(checked.out, "starter.tmj: ok; 24 x 14 tiles; spawns: 1; lanterns: 3");
    assert_string_equal(checked.err, "");
}

TEST(a_slip_draws_a_warning_and_passes)
{
    Checked checked = CHECK("--json", FIXTURE("plain.tmx"));

    assert_int_equal(checked.status, 0);
    assert_contains(checked.err, "chest at tile 5, 4 (object 6): locked, but there is no key");
    assert_contains(checked.out, "locked, but there is no key");
}

static void a_name_that_a_stock_level_has_is_warned_of(void **state)
{
    char *text = file_read(STARTER, JSON_BYTES_MAX, &(size_t){0}, &(Error){""});
    Path path = scratch_write(*state, "Arena.tmj", text);
    free(text);

    assert_contains(CHECK(path.text).err, "a stock level is called \"Arena\"");
    assert_string_equal(CHECK(SOURCE_DIR "/data/levels/arena.tmj").err, "");
}

TEST(bots_report_how_they_fared)
{
    Checked checked = CHECK("--play", STARTER);

    assert_contains(checked.out, "coop, 1 bot, 5 rounds: cleared 5");
    assert_contains(checked.out, "coop, 4 bots, 5 rounds: cleared 5");
}

TEST(bots_name_a_lantern_that_they_never_lit)
{
    Level *level = sketch_level_with(&(LevelInfo){.clock_seconds = 2},
                                     "PL.....................................L\n");
    Playtest test = playtest_run(level, (Vec){0, -7}, MODE_COOP, 1);
    level_release(level);

    assert_int_equal(test.timeouts, PLAYTEST_ROUNDS);
    assert_int_equal(test.never_lit, 1);
    assert_true(vec_equal(test.first_never_lit, (Vec){39, -7}));
}

TEST(json_gives_the_counts_and_a_digest_that_does_not_drift)
{
    Checked checked = CHECK(FIXTURE("zstd.tmj"), "--json");

    assert_contains(checked.out, "\"width\":9,\"height\":6,\"walls\":30,\"spawns\":2,"
                                 "\"lanterns\":2,\"objects\":6,\"digest\":\"17f34076aa56518e\"}\n");
}

TEST(a_fault_fails_the_run_and_later_levels_are_still_checked)
{
    Checked checked = CHECK("--json", FIXTURE("things.tsx"), FIXTURE("plain.tmj"));

    assert_int_equal(checked.status, 1);
    assert_contains(checked.err, "things.tsx: a Tiled tileset");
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
        cmocka_unit_test(a_slip_draws_a_warning_and_passes),
        SCRATCH_TEST(a_name_that_a_stock_level_has_is_warned_of),
        cmocka_unit_test(bots_report_how_they_fared),
        cmocka_unit_test(bots_name_a_lantern_that_they_never_lit),
        cmocka_unit_test(json_gives_the_counts_and_a_digest_that_does_not_drift),
        cmocka_unit_test(a_fault_fails_the_run_and_later_levels_are_still_checked),
        cmocka_unit_test(a_file_name_cannot_drive_the_terminal),
        cmocka_unit_test(bad_usage_exits_two_and_help_exits_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
