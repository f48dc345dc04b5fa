// The reader of settings: command lines, JSON as people type it, and lengths of time.
#include "common/config/option.h"

#include <string.h>

#include "common/config/duration.h"
#include "common/config/jsonc.h"
#include "tests/support/test.h"

typedef struct {
    bool is_loud;
    const char *name;
    int size, seconds;
} Choices;

static const Option FLAGS[] = {
    {"loud", &FLAG_KIND, MEMBER(Choices, is_loud)},
    {"name", &WORD_KIND, MEMBER(Choices, name)},
    {"size", &NUMBER_KIND, MEMBER(Choices, size), -1, 9},
    {"seconds", &SECONDS_KIND, MEMBER(Choices, seconds), 1, 6000},
};

static bool read_words(const char **words, Choices *choices, Error *error)
{
    return options_read_flags(OPTION_TABLE(FLAGS), words, words, choices, error);
}

TEST(flags_stand_anywhere_and_the_operands_are_left_in_order)
{
    const char *words[] = {"one",        "--loud",          "two", "--size", "-1",
                           "--name=a=b", "--seconds=1h30m", "--",  "--loud", NULL};
    Choices choices = {0};
    Error error;

    assert_true(read_words(words, &choices, &error));

    assert_true(choices.is_loud);
    assert_int_equal(choices.size, -1);
    assert_int_equal(choices.seconds, 5400);
    assert_string_equal(choices.name, "a=b");
    assert_string_equal(words[0], "one");
    assert_string_equal(words[1], "two");
    assert_string_equal(words[2], "--loud");
    assert_null(words[3]);
}

TEST(text_that_starts_with_dashes_is_a_value)
{
    Choices choices = {0};
    assert_true(read_words((const char *[]){"--name", "-- Inn --", NULL}, &choices, &(Error){""}));
    assert_string_equal(choices.name, "-- Inn --");
}

TEST(a_bad_flag_is_named_with_its_fault)
{
    static const char *const FAULTS[][2] = {
        {"--lou", "--lou: no such option; the nearest is --loud"},
        {"--loud=no", "--loud: takes no value"},
        {"--name", "--name: needs a value"},
        {"--size=10", "--size: expected a whole number from -1 to 9, not \"10\""},
        {"--seconds=2h", "--seconds: expected 1 to 6000 seconds, not \"2h\""},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        Error error;
        assert_false(read_words((const char *[]){FAULTS[i][0], NULL}, &(Choices){0}, &error));
        assert_string_equal(error.text, FAULTS[i][1]);
    }
}

TEST(comments_and_last_commas_are_left_out_but_not_from_text)
{
    const char *text =
        "// It's \"mine\"\n{/* a, */ \"a\": [\"x//y\", \"\\\"/*,]\", /**/ ], // b\r\n}";
    cJSON *root = jsonc_parse(text, strlen(text), &(Error){""});
    char *plain = cJSON_PrintUnformatted(root);
    assert_string_equal(plain, "{\"a\":[\"x//y\",\"\\\"/*,]\"]}");
    cJSON_free(plain);
    cJSON_Delete(root);
}

TEST(a_fault_after_a_comment_keeps_its_place)
{
    static const char *const FAULTS[][2] = {
        {"/* one\ntwo */ [1 2]", "line 2, column 11"},
        {"[1,\n /* never closed ]", "line 2, column 2"},
        {"{“a”: 1}", "straight double quotes"},
        {"{\"a\": 'b'}", "straight double quotes"},
        {"[,]", "line 1, column 2"},
        {"[1,,]", "line 1, column 4"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        Error error;
        assert_null(jsonc_parse(FAULTS[i][0], strlen(FAULTS[i][0]), &error));
        assert_contains(error.text, FAULTS[i][1]);
    }
}

TEST(an_escape_that_would_cut_text_short_is_refused_in_any_json)
{
    static const char *const FAULTS[] = {"[\n\"\\u0000moth\"]", "{\n\"\\u0000\":1}",
                                         "[\n\"\\users\"]"};
    Error error;
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        assert_null(json_parse(FAULTS[i], strlen(FAULTS[i]), &error));
        assert_contains(error.text, "line 2, column 2: text cannot hold \\u0000");
    }
    const char *harmless = "\"\\\\u0000\\u00e9\"";
    cJSON *root = json_parse(harmless, strlen(harmless), &error);
    assert_string_equal(cJSON_GetStringValue(root), "\\u0000é");
    cJSON_Delete(root);
}

TEST(a_length_of_time_adds_its_parts_and_refuses_what_is_unclear)
{
    static const char *const FAULTS[][2] = {
        {"1M", "minutes or months"}, {"5", "expected a time"},   {"1h30", "expected a time"},
        {"0s", "expected a time"},   {"1mo", "expected a time"}, {"99999999999999999999w", "limit"},
    };
    int64_t seconds = 0;
    Error error;
    assert_true(duration_read("1w 1d1H30M5s", &seconds, &error));
    assert_int_equal(seconds, 8 * 86400 + 5405);
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        assert_false(duration_read(FAULTS[i][0], &seconds, &error));
        assert_contains(error.text, FAULTS[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_stand_anywhere_and_the_operands_are_left_in_order),
        cmocka_unit_test(text_that_starts_with_dashes_is_a_value),
        cmocka_unit_test(a_bad_flag_is_named_with_its_fault),
        cmocka_unit_test(comments_and_last_commas_are_left_out_but_not_from_text),
        cmocka_unit_test(a_fault_after_a_comment_keeps_its_place),
        cmocka_unit_test(an_escape_that_would_cut_text_short_is_refused_in_any_json),
        cmocka_unit_test(a_length_of_time_adds_its_parts_and_refuses_what_is_unclear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
