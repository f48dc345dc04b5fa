// Addresses, origins and invites, as people type and paste them.
#include "protocol/transport/address_range.h"
#include "protocol/transport/destination.h"
#include "tests/support/test.h"

#define CODE "000102030405060708090a0b0c0d0e0f1011121314151617"

static Address address_of(const char *text)
{
    Destination destination;
    assert_true(destination_resolve(text, &destination, &(Error){0}));
    return destination.addresses[0];
}

TEST(addresses_are_read_as_people_paste_them)
{
    static const char *const CASES[][2] = {
        {"192.0.2.7:80", "192.0.2.7:80"},
        {"  192.0.2.7\r\n", "192.0.2.7:27415"},
        {"192.0.2.7 : 80", "192.0.2.7:80"},
        {"\uFEFF\u00A0192.0.\u200B2.7:80\u3000\u200E", "192.0.2.7:80"},
        {"[::1]:80", "[::1]:80"},
        {"[2001:DB8::1]", "[2001:db8::1]:27415"},
        {"2001:db8::1:80", "[2001:db8::1:80]:27415"},
        {"::ffff:192.0.2.7", "192.0.2.7:27415"},
        {"[fe80::1%3]:80", "[fe80::1%3]:80"},
        {"gloam://192.0.2.7:80/", "192.0.2.7:80"},
        {"UDP://[::1]:80", "[::1]:80"},
        {"<http://192.0.2.7:80/?room=The Yard&name=a:b>", "192.0.2.7:80"},
        {"\"https://192.0.2.7/#top\"", "192.0.2.7:27415"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(address_text(address_of(CASES[i][0])).text, CASES[i][1]);
    }
    assert_true(address_is_loopback(address_of("localhost")));
}

TEST(a_bad_address_gets_its_own_message)
{
    static const char *const CASES[][2] = {
        {"", "expected HOST"},
        {"192.0.2.1 80", "expected HOST"},
        {":27415", "expected HOST"},
        {"[::1:27415", "such as [2001:db8::1]"},
        {"localhost:0", "1 to 65535"},
        {"[::1]:65536", "1 to 65535"},
        {"localhost:", "1 to 65535"},
        {"27415", "neither a host name"},
        {"192.0.2.300", "neither a host name"},
        {"ftp://192.0.2.1", "not a link to a game"},
        {"http://192.0.2.1/#join=0001", "cut short"},
        {"http://192.0.2.1/#meet=" CODE "18", "damaged"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Destination destination;
        Error error;
        assert_false(destination_resolve(CASES[i][0], &destination, &error));
        assert_contains(error.text, CASES[i][1]);
    }
}

TEST(an_invite_survives_being_passed_on)
{
    static const char *const CASES[] = {
        "http://[::1]:80/#meet=" CODE,
        "gloam://[::1]:80#meet=" CODE ".",
        "HTTP://[::1]:80/?room=A#MEET=000102030405060708090A0B\n  0C0D0E0F1011121314151617",
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        HostAndPort parts;
        assert_true(address_split(CASES[i], &parts, &(Error){0}));
        assert_int_equal(parts.invite.secret.bytes[0], 0x10);
        assert_string_equal(invite_link(&parts.invite, host_and_port_text(&parts).text).text,
                            CASES[0]);
    }
}

TEST(a_link_names_its_room_as_a_browser_would_read_it)
{
    static const char *const CASES[][2] = {
        {"http://a/?room=Zo%C3%AB%27s+Room#join=" CODE, "Zoë's Room"},
        {"a?name=B&bedroom=C&room=100%&room=E", "100%"},
        {"http://a/#?room=A", ""},
        {"a?room", ""},
    };
    HostAndPort parts;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(address_split(CASES[i][0], &parts, &(Error){0}));
        assert_string_equal(parts.room, CASES[i][1]);
    }
    assert_false(address_split("a?room=A%00B", &parts, &(Error){0}));
    assert_false(address_split("a?room=%1B", &parts, &(Error){0}));
    assert_false(address_split("a?room=" CODE CODE CODE, &parts, &(Error){0}));
}

TEST(an_invite_is_shown_without_its_secret)
{
    assert_string_equal(address_shown("http://a.example:9/#meet=" CODE).text,
                        "Invite via a.example");
    assert_string_equal(address_shown("a:9#join=" CODE "0").text, "a:9");
}

TEST(a_range_is_read_as_typed_or_as_the_log_prints_it)
{
    static const char *const CASES[][2] = {
        {"192.0.2.7", "192.0.2.7"},
        {"::ffff:192.0.2.7", "192.0.2.7"},
        {"2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"},
        {"[2001:db8:1:2::9]", "2001:db8:1:2::/64"},
        {"2001:db8:1:3::/64", "2001:db8:1:3::/64"},
        {"::1", "127.0.0.1"},
        {"192.0.2.7:51234", "192.0.2.7"},
        {"192.0.2.7:51234:", "192.0.2.7"},
        {"[2001:db8:1:2::9]:51234", "2001:db8:1:2::/64"},
        {"[2001:DB8:1:2::9]:51234:", "2001:db8:1:2::/64"},
        {"192.0.2.77/26", "192.0.2.64/26"},
        {"192.0.2.7/32", "192.0.2.7"},
        {"2001:db8:1:2::9/47", "2001:db8::/47"},
        {"2001:db8::9/128", "2001:db8::9/128"},
    };
    static const char *const FAULTY[] = {"192.0.2.0/64", "192.0.2.0/0", "192.0.2.0/",
                                         "2001:db8::/3", "192.0.2.7:x", "[::2]x"};
    AddressRange range;
    Error error;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(address_range_read(CASES[i][0], &range, &error), RANGE_READ);
        assert_string_equal(address_range_text(range).text, CASES[i][1]);
    }
    for (int i = 0; i < COUNT_OF(FAULTY); i++) {
        assert_int_equal(address_range_read(FAULTY[i], &range, &error), RANGE_FAULTY);
        assert_contains(error.text, "prefix length from /");
    }
    assert_int_equal(address_range_read("Old Moth", &range, &error), RANGE_NO_ADDRESS);
    assert_int_equal(address_range_read("17", &range, &error), RANGE_NO_ADDRESS);
}

static bool range_has(const char *text, const char *address)
{
    AddressRange range;
    assert_int_equal(address_range_read(text, &range, &(Error){0}), RANGE_READ);
    return address_range_has(range, address_of(address));
}

TEST(a_range_ends_at_its_edges_and_holds_one_kind_of_address)
{
    assert_true(range_has("192.0.2.64/26", "192.0.2.64"));
    assert_true(range_has("192.0.2.64/26", "192.0.2.127"));
    assert_false(range_has("192.0.2.64/26", "192.0.2.63"));
    assert_false(range_has("192.0.2.64/26", "192.0.2.128"));
    assert_true(range_has("2001:db8::/47", "2001:db8:1:ffff::1"));
    assert_false(range_has("2001:db8::/47", "2001:db8:2::"));
    assert_false(range_has("::/16", "192.0.2.1"));
    assert_true(range_has("127.0.0.1", "::1"));
    assert_false(address_range_has((AddressRange){0}, address_of("2001:db8::1")));
}

TEST(private_and_group_addresses_are_told_from_public_ones)
{
    assert_true(address_is_private(address_of("172.31.0.1")));
    assert_true(address_is_private(address_of("fd00::1")));
    assert_false(address_is_private(address_of("172.32.0.1")));
    assert_false(address_is_private(address_of("2001:db8::1")));
    assert_true(address_is_unicast(address_of("::1")));
    assert_false(address_is_unicast(address_of("255.255.255.255")));
    assert_false(address_is_unicast(address_of("ff02::1")));
    assert_false(address_is_unicast(address_of("0.0.0.0")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_are_read_as_people_paste_them),
        cmocka_unit_test(a_bad_address_gets_its_own_message),
        cmocka_unit_test(an_invite_survives_being_passed_on),
        cmocka_unit_test(a_link_names_its_room_as_a_browser_would_read_it),
        cmocka_unit_test(an_invite_is_shown_without_its_secret),
        cmocka_unit_test(a_range_is_read_as_typed_or_as_the_log_prints_it),
        cmocka_unit_test(a_range_ends_at_its_edges_and_holds_one_kind_of_address),
        cmocka_unit_test(private_and_group_addresses_are_told_from_public_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
