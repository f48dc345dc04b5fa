// A player's secret as a code to carry, and in its file.
#include <stdlib.h>

#include "client/net/key_code.h"
#include "client/net/key_ring.h"
#include "common/base/text.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define CODE "0001-0203-0405-0607-0809-0a0b-0c0d-0e0f-f947-7b91"

static const PlayerSecret COUNTING = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}};

TEST(a_code_reads_the_same_however_it_was_copied)
{
    static const char *const FORMS[] = {
        CODE,
        " \"" CODE "\"\r\n",
        "`" CODE "`",
        "000102030405060708090A0B0C0D0E0FF9477B91",
        "0001 0203 0405 0607 0809 0a0b 0c0d 0e0f f947 7b91",
        "\uFEFF“0001–0203–0405–0607–0809–0a0b–0c0d–0e0f–f947–7b91”."};
    assert_string_equal(key_code_of(&COUNTING).text, CODE);
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        PlayerSecret secret = {0};
        assert_true(key_code_read(FORMS[i], &secret, &(Error){0}));
        assert_memory_equal(&secret, &COUNTING, sizeof secret);
    }
}

static void expect_refusal(const char *code, const char *part)
{
    Error error;
    assert_false(key_code_read(code, &(PlayerSecret){0}, &error));
    assert_contains(error.text, part);
}

TEST(every_slip_of_one_digit_is_refused_and_its_group_named)
{
    for (int at = 0; CODE[at]; at++) {
        ShortText place = short_text("group %d,", at / 5 + 1);
        for (const char *digit = "0123456789abcdef"; *digit; digit++) {
            char code[] = CODE;
            code[at] = *digit;
            if (CODE[at] != '-' && CODE[at] != *digit) {
                expect_refusal(code, place.text);
            }
        }
    }
}

TEST(other_faults_are_named)
{
    expect_refusal("0001-0203-4005-0607-0809-0a0b-0c0d-0e0f-f947-7b91", "group 3, \"4005\"");
    expect_refusal("ffff-0203-0405-0607-0809-0a0b-0c0d-0e0f-f947-7b91", "more than one slip");
    expect_refusal("0001-O203", "Group 2 has \"O\"");
    expect_refusal("0001-0203", "this has 8");
    expect_refusal(CODE "-0", "this has 41");
    expect_refusal("", "this has 0");
    expect_refusal(key_code_of(&(PlayerSecret){0}).text, "slip");
}

static void the_file_is_made_once_and_for_its_owner_alone(void **state)
{
    Path path = path_join(((Path *)*state)->text, "new/" KEY_RING_NAME);
    KeyRing made;
    KeyRing read;
    assert_true(key_ring_load(path.text, &made, &(Error){0}));
    assert_true(key_ring_load(path.text, &read, &(Error){0}));
    assert_true(player_secret_is_set(&made.secrets[0]));
    assert_memory_equal(&made.secrets[0], &read.secrets[0], sizeof(PlayerSecret));
    assert_private(path.text);
}

static void an_import_keeps_every_earlier_key(void **state)
{
    Path path = path_join(((Path *)*state)->text, KEY_RING_NAME);
    KeyRing first;
    KeyRing ring;
    Error error;
    assert_true(key_ring_load(path.text, &first, &error));
    for (int i = 1; i < KEY_RING_MAX; i++) {
        assert_true(key_ring_import(path.text, &(PlayerSecret){{(uint8_t)i}}, &ring, &error));
    }
    assert_false(key_ring_import(path.text, &COUNTING, &ring, &error));
    assert_contains(error.text, "its limit");
    assert_true(key_ring_import(path.text, &(PlayerSecret){{1}}, &ring, &error));
    assert_int_equal(ring.secrets[0].bytes[0], 1);

    for (int i = 1; i < KEY_RING_MAX; i++) {
        assert_true(key_ring_turn(path.text, &ring, &error));
    }
    assert_true(key_ring_load(path.text, &ring, &error));
    assert_int_equal(ring.count, KEY_RING_MAX);
    assert_memory_equal(&ring.secrets[0], &first.secrets[0], sizeof(PlayerSecret));
}

static void a_damaged_file_is_named_and_left_alone(void **state)
{
    static const char *const FILES[][2] = {
        {"", KEY_RING_NAME},
        {"{\"version\": 2, \"keys\": [\"" CODE "\"]}", "a later release"},
        {"{\"version\": 1, \"keys\": []}", "keys: expected a list"},
        {"{\"version\": 1, \"keys\": [\"" CODE "\", \"1" CODE "\"]}", "keys: number 2: "},
    };
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Path path = scratch_write(*state, KEY_RING_NAME, FILES[i][0]);
        KeyRing ring = {0};
        Error error;
        assert_false(key_ring_import(path.text, &COUNTING, &ring, &error));
        assert_false(key_ring_load(path.text, &ring, &error));
        assert_contains(error.text, path.text);
        assert_contains(error.text, FILES[i][1]);
        char *text = file_read(path.text, 1000, &(size_t){0}, &error);
        assert_string_equal(text, FILES[i][0]);
        free(text);
    }
}

// A change to either would make every player a stranger everywhere.
static void the_first_format_gives_the_same_key_for_ever(void **state)
{
    char *text =
        file_read(SOURCE_DIR "/tests/fixtures/player-key-1.json", 1000, &(size_t){0}, &(Error){0});
    KeyRing ring;
    assert_true(key_ring_load(scratch_write(*state, KEY_RING_NAME, text).text, &ring, &(Error){0}));
    free(text);
    KeyProof proof = key_proof_make(&ring.secrets[0], &(PeerInfo){.key = {{1}}});
    assert_string_equal(player_key_tag(&proof.key).text, "f09f13ffdf49");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_reads_the_same_however_it_was_copied),
        cmocka_unit_test(every_slip_of_one_digit_is_refused_and_its_group_named),
        cmocka_unit_test(other_faults_are_named),
        SCRATCH_TEST(the_file_is_made_once_and_for_its_owner_alone),
        SCRATCH_TEST(an_import_keeps_every_earlier_key),
        SCRATCH_TEST(a_damaged_file_is_named_and_left_alone),
        SCRATCH_TEST(the_first_format_gives_the_same_key_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
