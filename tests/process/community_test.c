// Bans, mutes, members and moderators, on a real server with real players at one address.
#include "client/net/people.h"
#include "common/platform/clock.h"
#include "protocol/transport/big_endian.h"
#include "server/host/community.h"
#include "server/store/database.h"
#include "tests/process/expect.h"
#include "tests/support/guest.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static void expect_play(Client *client)
{
    uint64_t wanted = client_stats(client).commands_applied + 10;
    for (Micros end = clock_now() + 30 * SECOND; client_stats(client).commands_applied < wanted;) {
        assert_true(clock_now() < end && client_state(client) == CLIENT_IN_ROOM);
        guest_step(client);
    }
}

static void expect_answer(Client *client, const char *line, const char *part)
{
    client_chat(client, line);
    guest_await_chat(client, part);
}

static void of_two_at_one_address_one_is_banned_and_one_plays_on(void **state)
{
    const Path *folder = *state;
    int port = 0;
    Process *server = process_start_server(folder, NULL, &port);
    Client *ada = guest_enter(port, "Ada", "inn");
    Client *moth = guest_enter(port, "Moth", "inn");

    EXPECT_CTL(folder, 0, "1 dropped; 1 at that address spared", "ban", "Moth", "7d", "snuffing");
    guest_expect_farewell(moth, "You are banned from this server for 7 days: snuffing");
    expect_play(ada);
    process_free(server);
    client_free(ada);

    server = process_start_server(folder, NULL, &port);
    client_free(guest_enter(port, "Ada", "inn"));
    guest_expect_farewell(guest_connect(port, "Moth", NULL), "snuffing");
    guest_expect_farewell(guest_connect(port, "Fresh", NULL), "Someone at your address");
    EXPECT_CTL(folder, 1, "only by their address", "unban", "Fresh");
    EXPECT_CTL(folder, 0, "unbanned Moth", "unban", "127.0.0.1");
    client_free(guest_enter(port, "Moth", "inn"));
    process_stop_server(server);
}

static void someone_who_has_left_is_found_and_their_mute_outlives_the_server(void **state)
{
    const Path *folder = *state;
    int port = 0;
    Process *server = process_start_server(folder, NULL, &port);
    client_free(guest_enter(port, "Moth", "inn"));
    process_await(server, "Moth left");
    EXPECT_CTL(folder, 0, "\"state\":\"left\"", "who", "moth", "--json");
    EXPECT_CTL(folder, 1, "has left", "kick", "Moth");
    process_stop_server(server);

    server = process_start_server(folder, NULL, &port);
    EXPECT_CTL(folder, 0, "127.0.0.1", "recent");
    EXPECT_CTL(folder, 0, "muted Moth", "mute", "Moth", "30m", "spoilers");
    process_free(server);

    server = process_start_server(folder, NULL, &port);
    Client *moth = guest_enter(port, "Moth", "inn");
    expect_answer(moth, "hello", "You are muted for 30 minutes: spoilers");
    EXPECT_CTL(folder, 0, "spoilers", "mutes");
    EXPECT_CTL(folder, 0, "unmuted Moth", "unmute", "Moth");
    expect_answer(moth, "at last", "at last");
    client_free(moth);
    process_stop_server(server);
}

static void a_range_or_a_logged_address_is_banned_for_all_but_members(void **state)
{
    const Path *folder = *state;
    int port = 0;
    Process *server = process_start_server(folder, NULL, &port);
    Client *ada = guest_enter(port, "Ada", "inn");
    Client *moth = guest_enter(port, "Moth", "inn");
    ShortText logged = short_text("%s", process_await(server, "Moth connected from "));
    *strchr(logged.text, ' ') = '\0';
    EXPECT_CTL(folder, 0, "now a member", "admit", "Ada");

    EXPECT_CTL(folder, 0, "banned 127.0.0.1 until unbanned; 1 dropped", "ban", logged.text,
               "forever");
    guest_expect_farewell(moth, "You are banned");
    EXPECT_CTL(folder, 0, "banned 127.0.0.0/8 ", "ban", "127.1.2.3/8", "1h");
    EXPECT_CTL(folder, 0, "unbanned 127.0.0.1", "unban", logged.text);
    guest_expect_farewell(guest_connect(port, "Moth", NULL), "for 60 minutes");
    EXPECT_CTL(folder, 0, "banned 2001:db8::/48 ", "ban", "2001:db8::/48", "1h");
    EXPECT_CTL(folder, 1, "from /8 to /32", "ban", "0.0.0.0/0", "1h");
    expect_play(ada);
    client_free(ada);
    process_stop_server(server);
}

static void a_moderator_runs_a_members_only_server_from_inside(void **state)
{
    const Path *folder = *state;
    int port = 0;
    Process *server = process_start_server(folder, WORDS("--members-only"), &port);
    guest_expect_farewell(guest_connect(port, "Ada", NULL), "for members");
    EXPECT_CTL(folder, 0, "now a moderator", "promote", "Ada");
    process_free(server);

    server = process_start_server(folder, WORDS("--members-only"), &port);
    Client *ada = guest_enter(port, "Ada", "inn");
    assert_true(client_is_moderator(ada));
    guest_expect_farewell(guest_connect(port, "Old Moth", NULL), "for members");
    guest_await_chat(ada, "Old Moth asks to come in");
    expect_answer(ada, "/admit \"old moth\"", "now a member");
    assert_contains(process_await(server, "moderator Ada ("), "): admitted Old Moth (");
    Client *moth = guest_enter(port, "Old Moth", "inn");

    expect_answer(ada, "/stop", "only the host can");
    expect_answer(ada, "/promote \"Old Moth\"", "only the host can");
    expect_answer(ada, "/ban 127.0.0.1 1h", "nobody here is");
    expect_answer(ada, "/kick Ada", "is a moderator");
    expect_answer(ada, "/ban \"Old Moth\" 1h rude", "1 dropped");
    guest_expect_farewell(moth, "rude");
    assert_contains(process_await(server, "moderator Ada ("), "): banned Old Moth (");
    EXPECT_CTL(folder, 0, "\"by\":\"Ada\"", "bans", "--json");

    client_chat(ada, "/who Ada");
    client_chat(ada, "/players");
    client_chat(ada, "/bans");
    ChatLine line = {0};
    for (Micros end = clock_now() + 30 * SECOND; !strstr(line.text, "reason rude");
         guest_step(ada)) {
        assert_true(clock_now() < end);
        assert_false(client_next_chat(ada, &line) && strstr(line.text, "127.0.0.1"));
    }
    EXPECT_CTL(folder, 0, "now a guest", "dismiss", "Ada");
    guest_expect_farewell(ada, "for members");
    process_stop_server(server);
}

static void a_moderator_speaks_under_their_name_and_cannot_undo_anothers_mute(void **state)
{
    const Path *folder = *state;
    int port = 0;
    Process *server = process_start_server(folder, NULL, &port);
    Client *ada = guest_enter(port, "Ada", "inn");
    Client *bo = guest_enter(port, "Bo", "inn");
    EXPECT_CTL(folder, 0, "now a moderator", "promote", "Ada");
    EXPECT_CTL(folder, 0, "now a moderator", "promote", "Bo");

    expect_answer(ada, "/say Last orders", "Moderator Ada: Last orders");
    guest_await_chat(bo, "Moderator Ada: Last orders");
    char longest[CHAT_SIZE];
    snprintf(longest, sizeof longest, "/say %0*d", CHAT_CHARS_MAX - 5, 0);
    expect_answer(ada, longest, "too long");
    EXPECT_CTL(folder, 0, "muted Bo", "mute", "Bo");
    expect_answer(bo, "/say I am still here", "say: you are muted");
    expect_answer(bo, "/unmute Bo", "only the host can");
    expect_answer(ada, "/unmute Bo", "only the host can");
    client_free(ada);
    client_free(bo);
    process_stop_server(server);
}

// SQLite counts them in the file's header.
static int count_commits(const Path *folder)
{
    enum { COUNTER_AT = 24, COUNTER_SIZE = 4 };
    uint8_t header[COUNTER_AT + COUNTER_SIZE];
    FILE *file = file_open(path_join(folder->text, DATABASE_NAME).text, FILE_READ);
    assert_non_null(file);
    assert_int_equal(fread(header, sizeof header, 1, file), 1);
    fclose(file);
    return (int)big_endian_get(header + COUNTER_AT, COUNTER_SIZE);
}

static void strangers_at_an_empty_servers_door_cannot_keep_its_disk_busy(void **state)
{
    enum { STRANGERS = 30 };
    const Path *folder = *state;
    int port = 0;
    Process *server = process_start_server(folder, WORDS("--members-only"), &port);
    int before = count_commits(folder);
    Micros start = clock_now();
    for (int i = 0; i < STRANGERS; i++) {
        guest_expect_farewell(guest_connect(port, short_text("S%d", i).text, NULL), "for members");
    }
    process_stop_server(server);
    Micros earned = (clock_now() - start) / VISIT_SAVE_INTERVAL;
    assert_in_range(count_commits(folder) - before, 1, VISIT_SAVE_BURST + earned + 1);

    server = process_start_server(folder, NULL, &port);
    EXPECT_CTL(folder, 0, "guest", "who", short_text("S%d", STRANGERS - 1).text);
    process_stop_server(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(of_two_at_one_address_one_is_banned_and_one_plays_on),
        SCRATCH_TEST(someone_who_has_left_is_found_and_their_mute_outlives_the_server),
        SCRATCH_TEST(a_range_or_a_logged_address_is_banned_for_all_but_members),
        SCRATCH_TEST(a_moderator_runs_a_members_only_server_from_inside),
        SCRATCH_TEST(a_moderator_speaks_under_their_name_and_cannot_undo_anothers_mute),
        SCRATCH_TEST(strangers_at_an_empty_servers_door_cannot_keep_its_disk_busy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
