// What every system must do alike.
#include <errno.h>
#include <stdlib.h>

#include "common/platform/clock.h"
#include "common/platform/date.h"
#include "common/platform/udp.h"
#include "common/platform/wakeup.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum { PATIENCE_MS = 60000 };

TEST(a_path_parts_into_its_folder_and_its_name)
{
    static const char *const CASES[][3] = {
        {"/a/b.c", "/a", "b.c"}, {"/a", "/", "a"}, {"a", ".", "a"}, {"a//b", "a", "b"},
        {"a/b/", "a", ""},       {"/", "/", ""},   {"", ".", ""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(path_parent(CASES[i][0]).text, CASES[i][1]);
        assert_string_equal(path_name(CASES[i][0]), CASES[i][2]);
    }
}

TEST(names_sort_by_their_numbers)
{
    static const char *const NAMES[] = {"", "02", "2", "2a", "9", "10", "B", "a", "a1-9", "a1-10"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        for (int j = 0; j < COUNT_OF(NAMES); j++) {
            int order = file_name_compare(NAMES[i], NAMES[j]);
            assert_int_equal((order > 0) - (order < 0), (i > j) - (i < j));
        }
    }
}

static void a_file_is_replaced_by_a_write_and_never_by_a_new_one(void **state)
{
    scratch_write(*state, "свет", "old");
    Path path = scratch_write(*state, "свет", "new\n");

    assert_null(file_open(path.text, FILE_CREATE_NEW));
    assert_int_equal(errno, EEXIST);
    FileInfo info;
    assert_true(file_info(path.text, &info));
    assert_int_equal(info.bytes, 4);
    assert_in_range(info.modified_at / SECOND, date_now() - 3600, date_now() + 3600);
}

TEST(a_day_of_the_month_is_padded_with_a_space)
{
    assert_string_equal(date_utc("%e %b %Y", 1799000000).text, " 3 Jan 2027");
}

// One that ended early would make the loops around it spin.
TEST(a_sleep_lasts_until_its_deadline)
{
    Micros deadline = clock_now() + 20 * MILLISECOND;
    clock_sleep_until(deadline);
    assert_true(clock_now() >= deadline - MILLISECOND);
}

TEST(a_socket_for_any_address_hears_and_answers_ipv4_and_keeps_its_port)
{
    Error error;
    int server = udp_open((Address){0}, &error);
    assert_true(udp_prepare_to_serve(server, &error));
    Address address = address_loopback(udp_port(server));
    assert_int_equal(udp_open((Address){.port = address.port}, &error), -1);
    assert_contains(error.text, "already in use");

    int client = udp_open(address_loopback(0), &error);
    Wakeup silent = wakeup_new();
    assert_false(wakeup_wait_for_sockets(silent, &server, 1, 0));
    assert_true(udp_send(client, address, (const uint8_t *)"wick", 4));
    assert_true(wakeup_wait_for_sockets(silent, &server, 1, PATIENCE_MS));
    Datagram datagram;
    assert_true(udp_receive(server, &datagram));
    assert_memory_equal(datagram.route.local_ip, address.ip, IP_SIZE);
    udp_send_batch(server, &datagram, 1);
    assert_true(wakeup_wait_for_sockets(silent, &client, 1, PATIENCE_MS));
    assert_true(udp_receive(client, &datagram));
    assert_true(address_equal(datagram.route.remote, address));
    assert_int_equal(datagram.size, 4);

    wakeup_free(silent);
    udp_close(client);
    udp_close(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_parts_into_its_folder_and_its_name),
        cmocka_unit_test(names_sort_by_their_numbers),
        SCRATCH_TEST(a_file_is_replaced_by_a_write_and_never_by_a_new_one),
        cmocka_unit_test(a_day_of_the_month_is_padded_with_a_space),
        cmocka_unit_test(a_sleep_lasts_until_its_deadline),
        cmocka_unit_test(a_socket_for_any_address_hears_and_answers_ipv4_and_keeps_its_port),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
