// Standing rooms that play several modes in turn.
#include "common/game/world/state.h"
#include "tests/netcode/fixture.h"

static void list_room(Testbed *testbed, RoomSettings room)
{
    ServerSettings settings = testbed_settings();
    room.mode = room.modes.items[0];
    settings.rooms[settings.room_count++] = room;
    server_reconfigure(testbed->server, &settings, testbed->catalogue);
}

static TestClient *enter_carousel(Testbed *testbed)
{
    return enter(testbed, "Ada", (JoinRequest){JOIN_NAMED, "Carousel", .mode = ANY_MODE});
}

// `level` may be NULL for any.
static void expect_game(TestClient *player, int mode, const char *level)
{
    assert_true(testbed_await_room(player, ROOM_RUNNING));
    assert_int_equal(client_room(player->client)->summary.mode, mode);
    if (level) {
        assert_string_equal(client_level(player->client)->info.name, level);
    }
    world_end(test_client_world(player), OUTCOME_CLOCK_EXPIRED, TEAM_NONE);
    assert_true(testbed_await_room(player, ROOM_LOBBY));
}

static void each_game_takes_the_next_mode_and_each_mode_its_next_level(void **state)
{
    list_room(*state, (RoomSettings){"Carousel", .modes = {{MODE_VERSUS, MODE_TILT, MODE_COOP}, 3},
                                     .fill_to = 3, .levels = {"arena", "coop-3", "cloister"},
                                     .level_count = 3});
    TestClient *player = enter_carousel(*state);
    const RoomSummary *room = &client_room(player->client)->summary;
    assert_int_equal(room->size, mode_at(MODE_TILT)->players_max);
    expect_game(player, MODE_VERSUS, "arena");
    assert_int_equal(room->bots, 2);
    assert_int_equal(member_of(player, player)->team, TEAM_NONE);
    expect_game(player, MODE_TILT, NULL);
    expect_game(player, MODE_COOP, "coop-3");
    assert_int_not_equal(member_of(player, player)->team, TEAM_NONE);
    assert_int_equal(room->bots, 2);
    expect_game(player, MODE_VERSUS, "cloister");
}

static void a_mode_with_too_few_players_is_passed_over(void **state)
{
    list_room(*state,
              (RoomSettings){"Carousel", .modes = {{MODE_TILT, MODE_VERSUS, MODE_COOP}, 3}});
    TestClient *player = enter_carousel(*state);
    expect_game(player, MODE_TILT, NULL);
    expect_game(player, MODE_COOP, NULL);
}

static void a_lobby_does_not_wait_for_a_mode_that_cannot_start(void **state)
{
    list_room(*state, (RoomSettings){"Carousel", .modes = {{MODE_VERSUS, MODE_TILT}, 2}});
    expect_game(enter_carousel(*state), MODE_TILT, NULL);
}

static void neither_a_reload_nor_a_restart_loses_the_turn(void **state)
{
    Testbed *testbed = *state;
    RoomSettings listing = {"Carousel", .modes = {{MODE_COOP, MODE_TILT, MODE_VERSUS}, 3},
                            .fill_to = 2};
    list_room(testbed, listing);
    TestClient *player = enter_carousel(testbed);
    expect_game(player, MODE_COOP, NULL);
    list_room(testbed, listing);
    assert_true(test_client_room(player)->is_standing);
    testbed_restart_server(testbed, SECOND);
    assert_true(testbed_await_client(player, CLIENT_IN_ROOM));
    expect_game(player, MODE_TILT, NULL);
    expect_game(player, MODE_VERSUS, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TESTBED_TEST(each_game_takes_the_next_mode_and_each_mode_its_next_level),
        TESTBED_TEST(a_mode_with_too_few_players_is_passed_over),
        TESTBED_TEST(a_lobby_does_not_wait_for_a_mode_that_cannot_start),
        TESTBED_TEST(neither_a_reload_nor_a_restart_loses_the_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
