// Names as they are shown, and which of them pass for each other.
#include "common/base/basics.h"
#include "common/base/name.h"
#include "tests/support/test.h"

TEST(a_name_is_shown_without_what_cannot_be_seen)
{
    static const char *const NAMES[][2] = {
        {"  Old \u00A0\u3000 Moth ", "Old Moth"},
        {"Mo\u200Bth\uFEFF\u00AD", "Moth"},
        {"Zoe\u0308 李", "Zoe\u0308 李"},
        {"\U0001F469\u200D\U0001F680", "\U0001F469\u200D\U0001F680"},
        {"\u200B\u2800\u3164\u0301\u200D ", ""},
    };
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        char name[NAME_SIZE];
        name_tidy(name, NAMES[i][0]);
        assert_string_equal(name, NAMES[i][1]);
    }
}

TEST(names_that_look_alike_have_one_skeleton)
{
    static const char *const TWINS[][2] = {
        {"Moth", "M\u043Eth"}, {"Moth", "\u039C\u039FTH"}, {"Moth", "Ｍｏｔｈ"},
        {"Moth", "M0 th"},     {"Zoë", "Zoe\u0308"},       {"Ivy", "lvy"},
        {"Ёж", "ёж"},          {"Moth", "Mo\u200Dth"},
    };
    for (int i = 0; i < COUNT_OF(TWINS); i++) {
        assert_int_equal(name_skeleton(TWINS[i][0]), name_skeleton(TWINS[i][1]));
    }
}

TEST(names_that_look_different_do_not)
{
    static const char *const OTHERS[][2] = {
        {"Moth", "Math"}, {"Zoë", "Zoe"}, {"Moth 2", "Moth 3"}, {"李", "王"}, {"Ivan", "Inan"}};
    for (int i = 0; i < COUNT_OF(OTHERS); i++) {
        assert_int_not_equal(name_skeleton(OTHERS[i][0]), name_skeleton(OTHERS[i][1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_shown_without_what_cannot_be_seen),
        cmocka_unit_test(names_that_look_alike_have_one_skeleton),
        cmocka_unit_test(names_that_look_different_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
