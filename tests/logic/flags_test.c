// The command lines of the programs and tools.
#include "common/base/flags.h"

#include "tests/support/test.h"

typedef struct {
    bool is_loud;
    const char *name;
    int size;
} Choices;

static bool read_words(const char **words, Choices *choices, Error *error)
{
    const Flag flags[] = {
        {"--loud", .is_given = &choices->is_loud},
        {"--name", .text = &choices->name},
        {"--size", .number = &choices->size, -1, 9},
    };
    return flags_read(flags, COUNT_OF(flags), words, error);
}

TEST(flags_stand_anywhere_and_the_operands_are_left_in_order)
{
    const char *words[] = {"one", "--loud", "two", "--size", "-1", "--name=a=b", "three", NULL};
    Choices choices = {0};
    Error error;

    assert_true(read_words(words, &choices, &error));

    assert_true(choices.is_loud);
    assert_int_equal(choices.size, -1);
    assert_string_equal(choices.name, "a=b");
    assert_string_equal(words[0], "one");
    assert_string_equal(words[1], "two");
    assert_string_equal(words[2], "three");
    assert_null(words[3]);
}

TEST(a_bad_flag_is_named_with_its_fault)
{
    static const char *const FAULTS[][2] = {
        {"--lou", "--lou: no such option"},
        {"--loud=no", "--loud: takes no value"},
        {"--name", "--name: needs a value"},
        {"--size=10", "--size: expected a whole number from -1 to 9, not \"10\""},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        Error error;
        assert_false(read_words((const char *[]){FAULTS[i][0], NULL}, &(Choices){0}, &error));
        assert_string_equal(error.text, FAULTS[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_stand_anywhere_and_the_operands_are_left_in_order),
        cmocka_unit_test(a_bad_flag_is_named_with_its_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
