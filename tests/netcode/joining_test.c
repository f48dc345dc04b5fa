// Getting onto a server and into a room, and each way of being turned away.
#include <stdio.h>

#include "common/base/text.h"
#include "common/level/builder.h"
#include "tests/netcode/fixture.h"

static void reconfigure(Testbed *testbed, const ServerSettings *settings)
{
    server_reconfigure(testbed->server, settings, testbed->catalogue);
}

static void expect_no_room(Testbed *testbed, JoinRequest join, const char *part)
{
    TestClient *test_client = testbed_join(testbed, "Bo", FAIR, &join);
    expect_problem(test_client, CLIENT_BROWSING, part);
    test_client_leave(test_client);
}

static void a_full_server_says_so(void **state)
{
    ServerSettings settings = testbed_settings();
    settings.max_players = 1;
    reconfigure(*state, &settings);
    enter_public(*state, "Ada", ANY_MODE);
    expect_problem(testbed_connect(*state, (ClientOptions){0}, FAIR), CLIENT_CLOSED,
                   "The server is full");
}

static void a_silent_server_is_named(void **state)
{
    TestClient *test_client = testbed_connect(*state, (ClientOptions){.server_name = "far.example"},
                                              (LinkConditions){.loss_percent = 100});
    expect_problem(test_client, CLIENT_CLOSED, "far.example");
    assert_contains(client_problem(test_client->client)->error.text,
                    close_reason_text(CLOSE_SILENT));
}

static void try_password(Testbed *testbed, const char *password, const char *refusal)
{
    ClientOptions options = {0};
    TEXT_COPY(options.password, password);
    TestClient *test_client = testbed_connect(testbed, options, FAIR);
    if (refusal) {
        expect_problem(test_client, CLIENT_CLOSED, refusal);
        assert_true(client_problem(test_client->client)->wants_password);
    } else {
        assert_true(testbed_await_client(test_client, CLIENT_BROWSING));
    }
    test_client_leave(test_client);
}

static void the_servers_password_is_checked_and_guessing_is_slowed(void **state)
{
    ServerSettings settings = testbed_settings();
    TEXT_COPY(settings.password, "sésame");
    reconfigure(*state, &settings);
    try_password(*state, "", "A password is needed");
    try_password(*state, "sésame", NULL);
    for (int i = 0; i < 5; i++) {
        try_password(*state, "sésam", "That password is wrong");
    }
    try_password(*state, "sésame", "Too many wrong passwords");
    testbed_run(*state, 10 * SECOND);
    try_password(*state, "sésame", NULL);
}

static void each_reason_for_having_no_room_is_given(void **state)
{
    Testbed *testbed = *state;
    enter(testbed, "Ada",
          (JoinRequest){.kind = JOIN_CREATE, .room = "den", .password = "p", .size = 1});
    expect_no_room(testbed, (JoinRequest){.kind = JOIN_CREATE, .room = " DEN"}, "already a room");
    expect_no_room(testbed, (JoinRequest){.kind = JOIN_NAMED, .room = "den"}, "password is needed");
    expect_no_room(testbed, (JoinRequest){.kind = JOIN_NAMED, .room = "den", .password = "p"},
                   "limit is 1 players");
    expect_no_room(testbed, (JoinRequest){.level = "nowhere"}, "no level called \"nowhere\"");
    expect_no_room(testbed, (JoinRequest){.mode = MODE_TILT, .level = "arena"},
                   "not made for tilt");
    expect_no_room(testbed, (JoinRequest){.kind = JOIN_CREATE, .size = 17}, "limit for coop is 16");

    ServerSettings settings = testbed_settings();
    settings.allows_private_rooms = false;
    reconfigure(testbed, &settings);
    expect_no_room(testbed, (JoinRequest){.kind = JOIN_NAMED, .room = "new"},
                   "does not let players make one");
}

static void making_rooms_is_limited_for_each_address(void **state)
{
    for (int i = 0; i < 5; i++) {
        test_client_leave(enter(*state, "Ada", (JoinRequest){.kind = JOIN_CREATE}));
    }
    expect_no_room(*state, (JoinRequest){.kind = JOIN_CREATE}, "Too many new rooms");
}

static void strangers_meet_in_a_public_room_and_never_in_a_private_one(void **state)
{
    TestClient *hidden = enter_private(*state, "Ada", MODE_COOP);
    TestClient *first = enter_public(*state, "Bo", ANY_MODE);
    TestClient *second = enter_public(*state, "Bo", ANY_MODE);
    TestClient *rival = enter_public(*state, "Cy", MODE_VERSUS);

    assert_ptr_equal(test_client_room(first), test_client_room(second));
    assert_ptr_not_equal(test_client_room(first), test_client_room(hidden));
    assert_ptr_not_equal(test_client_room(first), test_client_room(rival));
    assert_string_equal(member_of(second, first)->name, "Bo 2");
}

static void friends_of_a_host_land_in_the_hosts_room(void **state)
{
    ServerSettings settings = testbed_settings();
    settings.is_casual = true;
    reconfigure(*state, &settings);
    TestClient *host = enter_private(*state, "Ada", MODE_VERSUS);
    assert_ptr_equal(test_client_room(enter_public(*state, "Bo", ANY_MODE)),
                     test_client_room(host));
}

static void the_list_of_rooms_leaves_out_those_whose_name_is_their_secret(void **state)
{
    Testbed *testbed = *state;
    ServerSettings settings = testbed_settings();
    for (; settings.room_count < 12; settings.room_count++) {
        snprintf(settings.rooms[settings.room_count].name, NAME_SIZE, "Hall %d",
                 settings.room_count);
    }
    reconfigure(testbed, &settings);
    enter(testbed, "Bo", (JoinRequest){.kind = JOIN_CREATE, .room = "locked", .password = "p"});
    TestClient *test_client = enter_private(testbed, "Ada", MODE_COOP);

    client_ask_rooms(test_client->client);
    testbed_run(testbed, SECOND);

    const ServerInfo *server = client_server(test_client->client);
    assert_int_equal(server->room_count, 13);
    assert_string_equal(server->rooms[12].name, "locked");
    assert_true(server->rooms[12].has_password && server->rooms[12].people == 1);
}

static void a_late_joiner_gets_the_largest_level_and_plays_in_it(void **state)
{
    Testbed *testbed = *state;
    Error error;
    LevelBuilder *builder =
        builder_begin(&(LevelInfo){.title = "Vast"}, LEVEL_SIDE_MAX, LEVEL_SIDE_MAX);
    builder_place(builder, &(Placement){.kind = "spawn"});
    for (int i = 1; i < LEVEL_OBJECTS_MAX; i++) {
        builder_place(builder,
                      &(Placement){.kind = "lantern", .tile = {i % 64 * 4, 2 + i / 64 * 7}});
        builder_wall(builder, (Vec){i % 64 * 4 + 1, 3 + i / 64 * 7});
    }
    Level *level = builder_finish(builder, &error);
    uint64_t digest = level_digest(level);
    TestClient *owner = enter_private(testbed, "Ada", MODE_COOP);
    play(owner, level);

    TestClient *late =
        testbed_join(testbed, "Bo", (LinkConditions){80, 20, 10, .duplicate_percent = 5},
                     &(JoinRequest){.kind = JOIN_NAMED, .room = "den"});
    late->command.move.x = MOVE_MAX;
    testbed_run(testbed, 15 * SECOND);

    assert_int_equal(level_digest(client_level(late->client)), digest);
    assert_int_equal(late->view->entity_count, LEVEL_OBJECTS_MAX - 1 + 2);
    assert_true(view_find(owner->view, test_client_number(late))->at.x > 10 * TILE);
}

static void naming_a_campaign_level_starts_the_campaign_there(void **state)
{
    TestClient *owner = enter(
        *state, "Ada",
        (JoinRequest){
            .kind = JOIN_CREATE, .mode = ANY_MODE, .level = "coop-3", .starts_at_once = true});
    assert_true(testbed_await_room(owner, ROOM_COUNTDOWN));
    assert_int_equal(client_room(owner->client)->stage, 2);
    assert_string_equal(client_level(owner->client)->info.name, "coop-3");
}

static void a_host_may_choose_sixty_snapshots_a_second(void **state)
{
    ServerSettings settings = testbed_settings();
    settings.snapshot_rate = 60;
    reconfigure(*state, &settings);
    TestClient *owner = enter_private(*state, "Ada", MODE_COOP);
    play(owner, corridor_level());
    uint64_t before = client_stats(owner->client).snapshots;
    testbed_run(*state, 10 * SECOND);
    assert_in_range(client_stats(owner->client).snapshots - before, 599, 601);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TESTBED_TEST(a_full_server_says_so),
        TESTBED_TEST(a_silent_server_is_named),
        TESTBED_TEST(the_servers_password_is_checked_and_guessing_is_slowed),
        TESTBED_TEST(each_reason_for_having_no_room_is_given),
        TESTBED_TEST(making_rooms_is_limited_for_each_address),
        TESTBED_TEST(strangers_meet_in_a_public_room_and_never_in_a_private_one),
        TESTBED_TEST(friends_of_a_host_land_in_the_hosts_room),
        TESTBED_TEST(the_list_of_rooms_leaves_out_those_whose_name_is_their_secret),
        TESTBED_TEST(a_late_joiner_gets_the_largest_level_and_plays_in_it),
        TESTBED_TEST(naming_a_campaign_level_starts_the_campaign_there),
        TESTBED_TEST(a_host_may_choose_sixty_snapshots_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
