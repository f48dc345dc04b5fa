// Paths as only Windows spells them.
#include "common/platform/windows/win32.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

TEST(drives_and_shares_are_roots_and_either_slash_parts_names)
{
    static const char *const CASES[][3] = {
        {"C:\\Games\\maze.tmj", "C:\\Games", "maze.tmj"},
        {"C:/Games\\Mine/maze.tmj", "C:/Games\\Mine", "maze.tmj"},
        {"C:\\maze.tmj", "C:\\", "maze.tmj"},
        {"\\\\mill\\games\\maze.tmj", "\\\\mill\\games\\", "maze.tmj"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(path_parent(CASES[i][0]).text, CASES[i][1]);
        assert_string_equal(path_name(CASES[i][0]), CASES[i][2]);
        assert_string_equal(path_beside("D:/other.tmj", CASES[i][0]).text, CASES[i][0]);
    }
    assert_string_equal(path_beside("D:\\a\\b.tmj", "..\\c.tsj").text, "D:\\a/..\\c.tsj");
}

static void a_folder_is_the_same_however_it_is_spelt(void **state)
{
    const Path *folder = *state;
    Error error;
    assert_true(folder_make(path_join(folder->text, "Мой\\Server").text, &error));

    ShortText id = win32_folder_id(path_join(folder->text, "Мой/Server").text);
    assert_string_equal(win32_folder_id(path_join(folder->text, "мой\\SERVER\\").text).text,
                        id.text);
    assert_string_not_equal(win32_folder_id(path_join(folder->text, "Мой").text).text, id.text);
}

static void a_path_may_pass_the_old_limit(void **state)
{
    Path folder = *(const Path *)*state;
    while (strlen(folder.text) < 3 * MAX_PATH) {
        folder = path_join(folder.text, "очень длинное имя папки");
    }
    Error error;
    assert_true(folder_make(folder.text, &error));
    assert_true(file_exists(scratch_write(&folder, "level.tmj", "{}").text));
}

static void a_device_is_no_ordinary_file(void **state)
{
    FileInfo info = {.is_regular = true};
    assert_true(file_info(path_join(((const Path *)*state)->text, "NUL").text, &info));
    assert_false(info.is_regular);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drives_and_shares_are_roots_and_either_slash_parts_names),
        SCRATCH_TEST(a_folder_is_the_same_however_it_is_spelt),
        SCRATCH_TEST(a_path_may_pass_the_old_limit),
        SCRATCH_TEST(a_device_is_no_ordinary_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
