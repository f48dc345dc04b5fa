// The stated limits of a room, of text and of levels in play: at each one, and past it.
#include "common/base/text.h"
#include "common/level/builder.h"
#include "tests/netcode/fixture.h"
#include "tests/netcode/invariants.h"

// `count` characters of the greatest size, four bytes.
static void fill_with_lamps(char *text, int count)
{
    for (int i = 0; i < count; i++) {
        memcpy(text + 4 * i, "🏮", 5);
    }
}

static void a_room_takes_sixty_four_people_with_the_longest_names_and_no_more(void **state)
{
    Testbed *testbed = *state;
    char name[NAME_SIZE];
    fill_with_lamps(name, NAME_CHARS_MAX);
    JoinRequest join = {.kind = JOIN_NAMED, .mode = MODE_VERSUS};
    fill_with_lamps(join.room, NAME_CHARS_MAX);
    fill_with_lamps(join.password, PASSWORD_CHARS_MAX);
    TestClient *first = enter(testbed, name, join);
    for (int i = 1; i < ROOM_PLAYERS_MAX; i++) {
        testbed_join(testbed, name, FAIR, &join);
    }
    testbed_run(testbed, SECOND);
    assert_int_equal(client_room(first->client)->summary.people, ROOM_PLAYERS_MAX);
    assert_string_equal(member_of(first, first)->name, name);
    assert_contains(client_roster(first->client)->members[ROOM_PLAYERS_MAX - 1].name, "🏮 64");

    expect_problem(testbed_join(testbed, "Ada", FAIR, &join), CLIENT_BROWSING,
                   "limit is 64 players");
    ask(first, REQUEST_SPECTATE, 0);
    expect_problem(testbed_join(testbed, "Bo", FAIR, &join), CLIENT_BROWSING,
                   "spectators included");
}

static void a_name_or_a_chat_line_stops_at_its_last_character(void **state)
{
    expect_problem(
        testbed_connect(*state, (ClientOptions){.name = "1234567890123456789012345"}, FAIR),
        CLIENT_CLOSED, "at most 24 characters");

    TestClient *talker = enter_private(*state, "Ada", MODE_COOP);
    char said[4 * CHAT_SIZE];
    fill_with_lamps(said, 3 * CHAT_CHARS_MAX);
    client_chat(talker->client, said);
    testbed_run(*state, SECOND);
    ChatLine line;
    assert_true(client_next_chat(talker->client, &line));
    assert_int_equal(strlen(line.text), 4 * CHAT_CHARS_MAX);
}

static void tries_at_joining_are_limited(void **state)
{
    TestClient *test_client = testbed_connect(*state, (ClientOptions){0}, (LinkConditions){0});
    for (int try = 1; try <= 21; try++) {
        assert_true(testbed_await_client(test_client, CLIENT_BROWSING));
        client_join(test_client->client, &(JoinRequest){.level = "nowhere"});
        assert_true(testbed_await_client(test_client, CLIENT_BROWSING));
        assert_contains(client_problem(test_client->client)->error.text,
                        try <= 20 ? "no level called" : "limit is one a second");
    }
}

// A spawn and a lantern, and then `kind` up to the limit, all close together.
static Level *level_crammed_with(const char *kind)
{
    enum { SIDE = 46 };
    LevelBuilder *builder = builder_begin(&(LevelInfo){.modes = "versus"}, SIDE, SIDE);
    for (int i = 0; i < LEVEL_OBJECTS_MAX; i++) {
        Placement placement = {.tile = {i % SIDE, i / SIDE}};
        TEXT_COPY(placement.kind, i == 0 ? "lantern" : i == 1000 ? "spawn" : kind);
        builder_place(builder, &placement);
    }
    return builder_finish(builder, &(Error){0});
}

TEST(a_level_crammed_with_any_one_kind_can_be_played)
{
    static const char *const KINDS[] = {"lantern", "den", "chest", "keeper", "flare", "sword"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 1});
        TestClient *owner = enter(
            testbed, "Ada", (JoinRequest){.kind = JOIN_CREATE, .mode = MODE_VERSUS, .fill_to = 8});
        owner->command.move.x = MOVE_MAX;

        play(owner, level_crammed_with(KINDS[i]));
        testbed_run(testbed, SECOND);

        assert_int_equal(client_level(owner->client)->placement_count, LEVEL_OBJECTS_MAX);
        assert_true(client_stats(owner->client).commands_applied > 0);
        assert_null(server_fault(testbed->server));
        testbed_free(testbed);
    }
}

static void every_mode_can_start_at_the_last_stage(void **state)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        TestClient *owner = enter(
            *state, "Ada", (JoinRequest){.kind = JOIN_CREATE, .mode = mode, .stage = STAGE_MAX});
        if (mode == MODE_NIGHT) {
            ask(owner, REQUEST_START, 0);
            choose_first_of_each(owner);
            assert_true(testbed_await_room(owner, ROOM_RUNNING));
        } else {
            play(owner, NULL);
        }
        assert_true(owner->view->has_avatar);
        test_client_leave(owner);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TESTBED_TEST(a_room_takes_sixty_four_people_with_the_longest_names_and_no_more),
        TESTBED_TEST(a_name_or_a_chat_line_stops_at_its_last_character),
        TESTBED_TEST(tries_at_joining_are_limited),
        cmocka_unit_test(a_level_crammed_with_any_one_kind_can_be_played),
        TESTBED_TEST(every_mode_can_start_at_the_last_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
