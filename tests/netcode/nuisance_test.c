// What one person could do, with an ordinary client, to spoil the server for the rest.
#include "server/handlers/community.h"
#include "server/session/standing.h"
#include "tests/netcode/fixture.h"

static const JoinRequest DEN = {.kind = JOIN_NAMED, .room = "den", .mode = MODE_VERSUS};

static bool is_muted(const TestClient *test_client)
{
    return standing_sanction(test_client_session(test_client), SANCTION_MUTE);
}

static void one_address_cannot_fill_the_server_with_held_places(void **state)
{
    Testbed *testbed = *state;
    testbed->server->settings.max_per_address = 3;
    TestClient *bystander = enter_private(testbed, "Ada", MODE_VERSUS);
    TestClient *pest = enter_private(testbed, "Mallory", MODE_VERSUS);
    bystander->conditions.loss_percent = 100;

    for (int i = 0; i < 4; i++) {
        pest->conditions.loss_percent = 100;
        testbed_run(testbed, 11 * SECOND);
        pest = enter_beside(pest, "Mallory", DEN);
    }

    assert_int_equal(server_status(testbed->server).people, 1 + 3);
    assert_non_null(test_client_session(bystander));
}

static void a_mute_outlasts_the_connection_until_it_is_lifted(void **state)
{
    Testbed *testbed = *state;
    TestClient *friend = enter_private(testbed, "Ada", MODE_VERSUS);
    TestClient *pest = enter_private(testbed, "Mallory", MODE_VERSUS);
    Sanction mute = impose(pest, SANCTION_MUTE, 0);
    test_client_leave(pest);

    pest = enter_beside(pest, "Someone else", DEN);
    client_chat(pest->client, "again");
    assert_false(has_heard(friend, "again"));
    assert_false(is_muted(enter_private(testbed, "Bo", MODE_VERSUS)));

    server_lift(testbed->server, &mute);
    test_client_leave(pest);
    client_chat(enter_beside(pest, "Mallory", DEN)->client, "sorry");
    assert_true(has_heard(friend, "sorry"));
}

static void every_mute_lasts_its_hour_however_many_there_are(void **state)
{
    enum { PESTS = 40 };
    Testbed *testbed = *state;
    uint32_t first_host = (uint32_t)address_origin(testbed->address) + 1000;
    for (int visit = 0; visit < 2 * PESTS; visit++) {
        testbed->next_host = first_host + visit % PESTS;
        TestClient *pest = enter_private(testbed, "Mallory", MODE_VERSUS);
        assert_int_equal(is_muted(pest), visit >= PESTS);
        impose(pest, SANCTION_MUTE, 3600);
        test_client_leave(pest);
    }
}

static void connecting_again_is_no_way_round_the_chat_limit(void **state)
{
    Testbed *testbed = *state;
    TestClient *friend = enter_private(testbed, "Ada", MODE_VERSUS);
    TestClient *pest = enter_private(testbed, "Mallory", MODE_VERSUS);
    Micros start = testbed->now;
    int heard = 0;
    for (int visit = 0; visit < 20; visit++) {
        for (int i = 0; i < 5; i++) {
            client_chat(pest->client, "spam");
        }
        testbed_run(testbed, 100 * MILLISECOND);
        for (ChatLine line; client_next_chat(friend->client, &line);) {
            heard += strcmp(line.text, "spam") == 0;
        }
        test_client_leave(pest);
        pest = enter_beside(pest, "Mallory", DEN);
    }

    assert_in_range(heard, 20, 20 + 2 * (testbed->now - start) / SECOND);
    client_chat(friend->client, "still here");
    assert_true(has_heard(pest, "still here"));
}

static void crowds_of_bots_and_new_rounds_come_at_a_limited_rate(void **state)
{
    Testbed *testbed = *state;
    TestClient *owner = enter_private(testbed, "Mallory", MODE_VERSUS);
    for (int i = 1; i <= 64; i++) {
        client_request(owner->client, REQUEST_FILL_TO, i);
    }
    testbed_run(testbed, 4 * SECOND);
    assert_int_equal(client_room(owner->client)->settings[SETTING_FILL_TO].value, 64);

    for (int i = 0; i < 6; i++) {
        client_request(owner->client, REQUEST_FILL_TO, i % 2 ? 64 : 2);
    }
    assert_true(has_heard(owner, "the limit is five"));
    assert_int_equal(client_room(owner->client)->settings[SETTING_FILL_TO].value, 2);

    ask(owner, REQUEST_START, 0);
    for (int i = 0; i < 25; i++) {
        client_request(owner->client, REQUEST_PAUSE, 0);
        ask(owner, REQUEST_START_OVER, 0);
    }
    assert_in_range(client_room(owner->client)->round, 4, 1 + 6);
}

static void nobody_holds_a_draining_server_open(void **state)
{
    Testbed *testbed = *state;
    TestClient *leaver = enter_private(testbed, "Ada", MODE_COOP);
    play(leaver, corridor_level());
    TestClient *dawdler =
        enter(testbed, "Bo", (JoinRequest){.kind = JOIN_CREATE, .mode = MODE_TRAINING});
    play(dawdler, NULL);
    server_drain(testbed->server);

    ask(leaver, REQUEST_LEAVE, 0);
    testbed_run(testbed, 2 * SECOND);
    assert_int_equal(client_state(leaver->client), CLIENT_CLOSED);
    assert_int_equal(client_state(dawdler->client), CLIENT_IN_ROOM);

    testbed->server->draining_since -= 890 * SECOND;
    expect_problem(dawdler, CLIENT_CLOSED, "closing");
}

static void a_private_room_cannot_pose_as_the_next_public_one(void **state)
{
    TestClient *pest =
        enter(*state, "Mallory", (JoinRequest){.kind = JOIN_CREATE, .room = "public room 2"});
    TestClient *stranger = enter_public(*state, "Ada", MODE_COOP);
    assert_ptr_not_equal(test_client_room(pest), test_client_room(stranger));
    assert_string_equal(client_room(stranger->client)->summary.name, "Public Room 3");
}

static void asking_for_any_game_never_leads_into_someones_training(void **state)
{
    TestClient *pupil = enter_public(*state, "Ada", MODE_TRAINING);
    ask(pupil, REQUEST_SPECTATE, 0);
    assert_int_equal(client_room(enter_public(*state, "Bo", ANY_MODE)->client)->summary.mode,
                     MODE_COOP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TESTBED_TEST(one_address_cannot_fill_the_server_with_held_places),
        TESTBED_TEST(a_mute_outlasts_the_connection_until_it_is_lifted),
        TESTBED_TEST(connecting_again_is_no_way_round_the_chat_limit),
        TESTBED_TEST(crowds_of_bots_and_new_rounds_come_at_a_limited_rate),
        TESTBED_TEST(every_mute_lasts_its_hour_however_many_there_are),
        TESTBED_TEST(nobody_holds_a_draining_server_open),
        TESTBED_TEST(a_private_room_cannot_pose_as_the_next_public_one),
        TESTBED_TEST(asking_for_any_game_never_leads_into_someones_training),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
