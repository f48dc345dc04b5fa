// Keeping a level that a server sent.
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/maps/keeping.h"
#include "common/maps/tiled/export.h"
#include "common/maps/tiled/tiled.h"
#include "tests/support/scratch.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"

#define STOCK SOURCE_DIR "/data/levels"

static void assert_exported_whole(Level *level)
{
    char *text = tiled_export(level, SOURCE_DIR "/data/tiled/gloam.tsj");
    Error error = {""};
    Level *read = tiled_finish(tiled_open_text(text, strlen(text), "map", (Warnings){0}), &error);
    assert_string_equal(error.text, "");
    assert_int_equal(level_digest(read), level_digest(level));
    assert_string_equal(read->info.title, level->info.title);
    assert_string_equal(read->info.hint, level->info.hint);
    assert_int_equal(read->info.par_seconds, level->info.par_seconds);
    level_release(read);
    level_release(level);
}

static void every_kind_of_level_is_exported_whole(void **state)
{
    (void)state;
    Catalogue *stock = catalogue_open(STOCK, NULL, (Warnings){0}, &(Error){""});
    for (int i = 0; i < catalogue_count(stock); i++) {
        assert_exported_whole(level_retain(catalogue_at(stock, i)));
    }
    assert_exported_whole(catalogue_pick(stock, "coop", 12, 1));
    assert_exported_whole(catalogue_pick(stock, "tilt", 5, 1));
    assert_exported_whole(sketch_level_with(&(LevelInfo){"a", .gusts = 4}, "SMLTTGCck~/=%\n"));
    catalogue_close(stock);
}

static void a_kept_level_has_a_safe_name_and_overwrites_nothing(void **state)
{
    const Path *folder = *state;
    Catalogue *stock = catalogue_open(STOCK, NULL, (Warnings){0}, &(Error){""});
    Level *level = sketch_level_with(&(LevelInfo){.name = "../\\CON: é"}, "PL\n");
    Path mine = scratch_write(folder, "kept-con.tmj", "mine");
    scratch_write(folder, "kept-con-2.tmx", "mine too");
    Path path;
    Error error;

    assert_null(catalogue_find_copy(stock, level));
    assert_true(level_keep(level, stock, folder->text, &path, &error));

    assert_string_equal(path.text, path_join(folder->text, "kept-con-3.tmj").text);
    char *text = file_read(mine.text, 100, &(size_t){0}, &error);
    assert_string_equal(text, "mine");
    Catalogue *all = catalogue_open(STOCK, folder->text, (Warnings){0}, &error);
    assert_string_equal(catalogue_find_copy(all, level)->info.name, "kept-con-3");
    free(text);
    level_release(level);
    catalogue_close(all);
    catalogue_close(stock);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_level_is_exported_whole),
        SCRATCH_TEST(a_kept_level_has_a_safe_name_and_overwrites_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
