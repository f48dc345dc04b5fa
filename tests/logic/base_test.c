// Text, files, JSON and rate limits.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/bucket.h"
#include "common/base/limits.h"
#include "common/base/text.h"
#include "common/config/json.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

TEST(a_limit_on_text_counts_characters_not_bytes)
{
    assert_true(text_is_clean("aé灯🏮", 4));
    assert_false(text_is_clean("aé灯🏮", 3));
}

TEST(copying_never_splits_a_character_or_passes_on_a_control_one)
{
    char text[16];
    text_copy(text, 6, "aé灯");
    assert_string_equal(text, "aé");
    TEXT_COPY(text, "a\x1b[2J\n\xFF");
    assert_string_equal(text, "a?[2J??");
    text_copy_chars(text, "灯🏮ab", 3);
    assert_string_equal(text, "灯🏮a");
}

TEST(a_number_must_be_whole_in_range_and_alone)
{
    int value = 0;
    assert_true(text_to_int("-7", -7, 7, &value));
    assert_int_equal(value, -7);
    assert_false(text_to_int("8", -7, 7, &value));
    assert_false(text_to_int("1.5", -7, 7, &value));
    assert_false(text_to_int("", -7, 7, &value));
}

TEST(an_error_gains_its_place_on_the_way_up)
{
    Error error;
    assert_false(error_set(&error, "too %s", "many"));
    assert_false(error_wrap(&error, "line %d", 3));
    assert_string_equal(error.text, "line 3: too many");
}

static void a_file_is_read_up_to_its_limit_and_refused_past_it(void **state)
{
    Path path = scratch_write(*state, "five", "12345");
    Error error;
    size_t size = 0;
    char *bytes = file_read(path.text, 5, &size, &error);
    assert_string_equal(bytes, "12345");
    free(bytes);

    assert_null(file_read(path.text, 4, &size, &error));
    assert_contains(error.text, "five: larger than the limit of 4 bytes");
    assert_null(file_read("/dev/zero", 1 << 20, &size, &error));
    assert_contains(error.text, "limit of 1 MiB");
}

static bool is_visible(const char *name)
{
    return name[0] != '.';
}

static void a_write_that_fails_names_the_file_and_leaves_no_draft(void **state)
{
    const Path *folder = *state;
    Path inner = path_join(folder->text, "a/b");
    Path outer = path_join(folder->text, "a");
    Error error;
    assert_true(folder_make(inner.text, &error));

    assert_false(file_write(inner.text, "x", 1, 0600, &error));

    assert_contains(error.text, "a/b: Is a directory");
    int count = 0;
    free(folder_list(outer.text, is_visible, &count, &error));
    assert_int_equal(count, 1);
}

static void bad_json_is_reported_with_its_line_and_column(void **state)
{
    Error error;
    assert_null(json_load(scratch_write(*state, "a.json", "{\n  \"a\": 1 2\n}").text, &error));
    assert_contains(error.text, "a.json: line 2, column 10: not valid JSON");
    assert_null(json_load(scratch_write(*state, "b.json", "{} {}").text, &error));
    assert_null(json_parse("{\0}", 3, &error));
    assert_contains(error.text, "save it as UTF-8");
}

static void json_is_read_up_to_eight_mebibytes(void **state)
{
    Error error;
    char *text = NEW_ARRAY(char, JSON_BYTES_MAX + 2);
    memset(text, ' ', JSON_BYTES_MAX + 1);
    text[0] = '1';
    assert_null(json_load(scratch_write(*state, "over.json", text).text, &error));
    assert_contains(error.text, "over.json: larger than the limit of 8 MiB");

    text[JSON_BYTES_MAX] = '\0';
    cJSON *root = json_load(scratch_write(*state, "at.json", text).text, &error);
    assert_true(cJSON_IsNumber(root));
    cJSON_Delete(root);
    free(text);
}

static void *refuse_memory(size_t size)
{
    (void)size;
    errno = ENOMEM;
    return NULL;
}

TEST(a_lack_of_memory_is_not_blamed_on_the_json)
{
    Error error;
    cJSON_InitHooks(&(cJSON_Hooks){refuse_memory, free});
    cJSON *root = json_parse("[]", 2, &error);
    cJSON_InitHooks(NULL);
    assert_null(root);
    assert_contains(error.text, "not enough memory");
}

TEST(a_bucket_allows_a_burst_and_then_its_rate)
{
    Bucket bucket = {0};
    Rate rate = {.burst = 3, .interval = SECOND};
    int taken = 0;
    for (Micros now = 100 * SECOND; now <= 110 * SECOND; now += 100 * MILLISECOND) {
        taken += bucket_take(&bucket, rate, now);
    }
    assert_int_equal(taken, 3 + 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limit_on_text_counts_characters_not_bytes),
        cmocka_unit_test(copying_never_splits_a_character_or_passes_on_a_control_one),
        cmocka_unit_test(a_number_must_be_whole_in_range_and_alone),
        cmocka_unit_test(an_error_gains_its_place_on_the_way_up),
        SCRATCH_TEST(a_file_is_read_up_to_its_limit_and_refused_past_it),
        SCRATCH_TEST(a_write_that_fails_names_the_file_and_leaves_no_draft),
        SCRATCH_TEST(bad_json_is_reported_with_its_line_and_column),
        SCRATCH_TEST(json_is_read_up_to_eight_mebibytes),
        cmocka_unit_test(a_lack_of_memory_is_not_blamed_on_the_json),
        cmocka_unit_test(a_bucket_allows_a_burst_and_then_its_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
