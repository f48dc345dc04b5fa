#include "common/maps/catalogue.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define STOCK SOURCE_DIR "/data/levels"

// Keeps every warning, the newest first.
static void hear(void *heard, const char *message)
{
    error_wrap(heard, "%s", message);
}

// The map suits both coop and versus.
static void add_map(const Path *folder, const char *name)
{
    size_t size = 0;
    char *text = file_read(SOURCE_DIR "/tests/fixtures/tiled/plain.tmj", JSON_BYTES_MAX, &size,
                           &(Error){""});
    scratch_write(folder, name, text);
    free(text);
}

static Catalogue *open_with(const Path *folder, Error *heard)
{
    *heard = (Error){""};
    Catalogue *catalogue =
        catalogue_open(STOCK, folder->text, (Warnings){hear, heard}, &(Error){""});
    assert_non_null(catalogue);
    return catalogue;
}

static void assert_picks(const Catalogue *catalogue, const char *mode, int stage, const char *name)
{
    Level *level = catalogue_pick(catalogue, mode, stage, 1);
    assert_string_equal(level->info.name, name);
    assert_true(level_allows_mode(level, mode));
    level_release(level);
}

static void coop_plays_the_authored_levels_and_then_generated_ones(void **state)
{
    add_map(*state, "cellar.tmj");
    Catalogue *catalogue = open_with(*state, &(Error){""});

    assert_picks(catalogue, "coop", 0, "coop-1");
    assert_picks(catalogue, "coop", 7, "coop-8");
    assert_picks(catalogue, "coop", 8, "endless");
    assert_picks(catalogue, "tilt", 0, "field");
    assert_picks(catalogue, "training", 3, "training");
    assert_int_equal(catalogue_stage_of(catalogue, "coop", " Coop-3"), 2);
    assert_int_equal(catalogue_stage_of(catalogue, "coop", "arena"), -1);
    assert_int_equal(catalogue_stage_of(catalogue, "coop", "cellar"), -1);
    catalogue_close(catalogue);
}

static void a_hosts_versus_levels_take_their_turn(void **state)
{
    add_map(*state, "cellar10.JSON");
    add_map(*state, "cellar9.tmj");
    Catalogue *catalogue = open_with(*state, &(Error){""});

    assert_picks(catalogue, "versus", 0, "arena");
    assert_picks(catalogue, "versus", 4, "cellar9");
    assert_picks(catalogue, "versus", 5, "cellar10");
    assert_picks(catalogue, "versus", 6, "arena");
    assert_int_equal(catalogue_stage_of(catalogue, "versus", "cellar10"), 5);
    catalogue_close(catalogue);
}

static void only_a_hosts_own_levels_are_not_stock(void **state)
{
    add_map(*state, "a-name-that-goes-on-for-far-too-long.tmj");
    Catalogue *catalogue = open_with(*state, &(Error){""});
    Level *generated = catalogue_pick(catalogue, "tilt", 0, 1);

    assert_false(catalogue_at(catalogue, 0)->is_hosts_own);
    assert_false(generated->is_hosts_own);
    assert_true(catalogue_find(catalogue, "a-name-that-goes-on-for-")->is_hosts_own);
    level_release(generated);
    catalogue_close(catalogue);
}

static void a_bad_level_is_skipped_with_its_message(void **state)
{
    const Path *folder = *state;
    scratch_special_file(folder, "pipe.tmj");
    scratch_write(folder, "broken.tmj", "{}");
    scratch_write(folder, "draft.tmx", "<map/>");
    add_map(folder, "Arena.tmj");
    add_map(folder, "good.tmj");
    Error heard;
    Catalogue *catalogue = open_with(folder, &heard);

    assert_contains(heard.text, "pipe.tmj: not an ordinary file");
    assert_contains(heard.text, "broken.tmj: not a Tiled map");
    assert_contains(heard.text, "draft.tmx: tilewidth");
    assert_contains(heard.text, "Arena.tmj: another level is called");
    assert_null(catalogue_find(catalogue, "broken"));
    assert_non_null(catalogue_find(catalogue, "good"));
    catalogue_close(catalogue);
}

static void only_what_goes_with_maps_passes_in_silence(void **state)
{
    const Path *folder = *state;
    Error heard;
    char *starter =
        file_read(SOURCE_DIR "/data/tiled/starter.tmj", JSON_BYTES_MAX, &(size_t){0}, &heard);
    scratch_write(folder, "cellar.tmj", starter);
    free(starter);
    assert_true(folder_make(path_join(folder->text, "parts").text, &heard));
    scratch_write(folder, "parts/den.tx", "");
    scratch_write(folder, "stone.tsx", "");
    scratch_write(folder, ".gitignore", "");
    catalogue_close(open_with(folder, &heard));
    assert_string_equal(heard.text, "");

    scratch_write(folder, "cellar.tmx", "<map/>");
    scratch_write(folder, ".hidden.tmj", "");
    scratch_write(folder, "attic.tmj.txt", "");
    add_map(folder, "parts/loft.tmj");
    Catalogue *catalogue = open_with(folder, &heard);
    assert_contains(heard.text, "cellar.tmx: its JSON export is played");
    assert_contains(heard.text, ".hidden.tmj: a hidden file");
    assert_contains(heard.text, "attic.tmj.txt: a map's name ends in");
    assert_contains(heard.text, "parts: levels inside other folders");
    assert_int_equal(catalogue_skipped(catalogue), 0);
    catalogue_close(catalogue);
}

static bool always(void)
{
    return true;
}

static void reading_can_be_cancelled(void **state)
{
    (void)state;
    Error error;
    assert_null(catalogue_open_from(&(CatalogueSources){STOCK, .is_cancelled = always}, &error));
    assert_contains(error.text, "stopped");
}

static void a_missing_folder_is_an_error(void **state)
{
    Path missing = path_join(((const Path *)*state)->text, "missing");
    Error error;

    assert_null(catalogue_open(STOCK, missing.text, (Warnings){0}, &error));
    assert_contains(error.text, "missing: cannot read the levels folder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(coop_plays_the_authored_levels_and_then_generated_ones),
        SCRATCH_TEST(a_hosts_versus_levels_take_their_turn),
        SCRATCH_TEST(only_a_hosts_own_levels_are_not_stock),
        SCRATCH_TEST(a_bad_level_is_skipped_with_its_message),
        SCRATCH_TEST(only_what_goes_with_maps_passes_in_silence),
        SCRATCH_TEST(reading_can_be_cancelled),
        SCRATCH_TEST(a_missing_folder_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
