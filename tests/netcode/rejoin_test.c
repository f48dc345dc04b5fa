// Coming back after an outage or a change of address, and knowing the server by its key.
#include "client/net/state.h"
#include "common/base/text.h"
#include "common/game/world/state.h"
#include "tests/netcode/fixture.h"
#include "tests/support/scratch.h"

static Micros time_until_playing(TestClient *test_client)
{
    Testbed *testbed = test_client->testbed;
    Micros start = testbed->now;
    uint64_t applied = client_stats(test_client->client).commands_applied;
    while (client_stats(test_client->client).commands_applied == applied &&
           testbed->now - start < 30 * SECOND) {
        testbed_run(testbed, 10 * MILLISECOND);
    }
    return testbed->now - start;
}

static Micros come_back_after(Testbed *testbed, Micros outage)
{
    TestClient *rival = enter_private(testbed, "Ada", MODE_VERSUS);
    TestClient *test_client = enter_private(testbed, "Bo", MODE_VERSUS);
    play(rival, sketch_level_with(&(LevelInfo){.modes = "versus"}, "S..L......L..M\n"));
    test_client->conditions = (LinkConditions){.round_trip_ms = 150, .jitter_ms = 40};
    int player = test_client_number(test_client);
    test_client_world(test_client)->players[player].score = 777;
    Vec place = world_avatar(test_client_world(test_client), player)->at;
    Address address = test_client_session(test_client)->address;

    test_client->conditions.loss_percent = 100;
    testbed_run(testbed, outage);
    assert_int_equal(client_state(test_client->client), CLIENT_RECONNECTING);
    assert_true(member_of(test_client, rival)->is_away);
    test_client->conditions.loss_percent = 0;
    Micros waited = time_until_playing(test_client);

    assert_int_not_equal(test_client_session(test_client)->address.port, address.port);
    assert_int_equal(test_client_number(test_client), player);
    assert_true(vec_equal(test_client->view->avatar.at, place));
    const Member *member = member_of(test_client, test_client);
    assert_true(member->team == TEAM_MOON && member->score == 777 && !member->is_away);
    assert_string_equal(member_of(rival, test_client)->name, "Ada");
    return waited;
}

// The link may return at any point in the client's cycle of tries.
TEST(after_a_twenty_second_outage_the_same_player_is_back_within_three_seconds)
{
    int worst_ms = 0;
    for (int i = 0; i < 25; i++) {
        Testbed *testbed = testbed_new(&(TestbedOptions){.seed = (uint64_t)i});
        Micros waited = come_back_after(testbed, 20 * SECOND + i * 210 * MILLISECOND);
        worst_ms = max_int(worst_ms, (int)(waited / MILLISECOND));
        testbed_free(testbed);
    }
    print_message("playing again at most %d ms after the link returned\n", worst_ms);
    assert_in_range(worst_ms, 0, 3000);
}

static void a_new_address_takes_over_before_the_old_link_has_timed_out(void **state)
{
    Testbed *testbed = *state;
    TestClient *test_client = enter_private(testbed, "Ada", MODE_COOP);
    play(test_client, corridor_level());
    SessionId id = test_client_session(test_client)->id;

    test_client->conditions.loss_percent = 100;
    assert_true(testbed_await_client(test_client, CLIENT_RECONNECTING));
    assert_int_equal(test_client_session(test_client)->machine.state, SESSION_PLAYING);
    test_client->host += 1000;
    test_client->conditions.loss_percent = 0;
    testbed_run(testbed, 15 * SECOND);

    assert_int_equal(client_state(test_client->client), CLIENT_IN_ROOM);
    assert_int_equal(test_client_session(test_client)->id, id);
    assert_int_equal(server_status(testbed->server).people, 1);
}

static void a_short_outage_leaves_no_lasting_lag(void **state)
{
    Testbed *testbed = *state;
    TestClient *test_client = enter_private(testbed, "Ada", MODE_COOP);
    play(test_client, corridor_level());

    test_client->conditions.loss_percent = 100;
    testbed_run(testbed, 2 * SECOND);
    test_client->conditions.loss_percent = 0;
    testbed_run(testbed, 3 * SECOND);

    const InputQueue *input = &test_client_room(test_client)->seats[0]->round.input;
    assert_in_range(input->received - input->applied, 0, 4);
    assert_int_equal(client_state(test_client->client), CLIENT_IN_ROOM);
}

static void a_wrong_token_gets_nobodys_place(void **state)
{
    TestClient *test_client = enter_private(*state, "Ada", MODE_COOP);
    play(test_client, corridor_level());
    test_client->conditions.loss_percent = 100;
    assert_true(testbed_await_client(test_client, CLIENT_RECONNECTING));
    test_client->client->token.bytes[0] ^= 1;
    test_client->conditions.loss_percent = 0;
    expect_problem(test_client, CLIENT_CLOSED, "no longer held");
}

static void a_client_gives_up_when_the_link_never_returns(void **state)
{
    Testbed *testbed = *state;
    TestClient *test_client = enter_private(testbed, "Ada", MODE_COOP);
    test_client->conditions.loss_percent = 100;
    expect_problem(test_client, CLIENT_CLOSED, close_reason_text(CLOSE_TIMEOUT));
    assert_int_equal(server_status(testbed->server).rooms, 0);
}

static void count_messages(void *context, int peer, Packet *packet)
{
    (void)peer;
    (void)packet;
    ++*(int *)context;
}

static TestClient *visit(Testbed *testbed, const Path *keys, ClientState expected)
{
    ClientOptions options = {
        .server_name = "night.example", .password = "secret", .known_servers = keys->text};
    TestClient *test_client = testbed_connect(testbed, options, FAIR);
    testbed_run(testbed, 2 * SECOND);
    assert_int_equal(client_state(test_client->client), expected);
    return test_client;
}

static void a_changed_key_stops_the_client_before_it_says_anything(void **state)
{
    Path keys = path_join(((Path *)*state)->text, "keys");
    Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 1});
    test_client_leave(visit(testbed, &keys, CLIENT_BROWSING));
    test_client_leave(visit(testbed, &keys, CLIENT_BROWSING));
    testbed_replace_server(testbed);
    int messages = 0;
    testbed->spy = (Spy){.incoming = count_messages, .context = &messages};

    test_client_leave(visit(testbed, &keys, CLIENT_DOUBTING));
    TestClient *test_client = visit(testbed, &keys, CLIENT_DOUBTING);
    assert_contains(client_problem(test_client->client)->error.text,
                    "The key of night.example has changed");
    assert_int_equal(messages, 0);

    client_trust_key(test_client->client);
    assert_true(testbed_await_client(test_client, CLIENT_BROWSING));
    visit(testbed, &keys, CLIENT_BROWSING);
    testbed_free(testbed);
}

static TestClient *follow_invite(Testbed *testbed, const Path *keys, ClientState expected)
{
    Client *scout = testbed_connect(testbed, (ClientOptions){0}, FAIR)->client;
    testbed_run(testbed, 2 * SECOND);
    Invite invite = {INVITE_DIRECT, .host = key_hash(&scout->key)};
    ClientOptions options = {.known_servers = keys->text};
    TEXT_COPY(options.server_name, invite_link(&invite, "night.example:27415").text);
    TestClient *test_client = testbed_connect(testbed, options, FAIR);
    test_client->client->options.server.invite = invite;
    testbed_run(testbed, 2 * SECOND);
    assert_int_equal(client_state(test_client->client), expected);
    return test_client;
}

static void an_invite_is_remembered_and_does_not_outrank_a_remembered_key(void **state)
{
    Path keys = path_join(((Path *)*state)->text, "keys");
    Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 1});
    follow_invite(testbed, &keys, CLIENT_BROWSING);
    testbed_replace_server(testbed);
    visit(testbed, &keys, CLIENT_DOUBTING);

    TestClient *guest = follow_invite(testbed, &keys, CLIENT_DOUBTING);
    assert_contains(client_problem(guest->client)->error.text,
                    "The key of night.example:27415 has");
    client_trust_key(guest->client);
    assert_true(testbed_await_client(guest, CLIENT_BROWSING));
    visit(testbed, &keys, CLIENT_BROWSING);
    testbed_free(testbed);
}

// Whoever answers for the name chooses its addresses, and any of them may be the one that is used.
static void a_loopback_address_among_a_names_others_does_not_excuse_its_key(void **state)
{
    Path keys = path_join(((Path *)*state)->text, "keys");
    Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 1});
    test_client_leave(visit(testbed, &keys, CLIENT_BROWSING));
    testbed_replace_server(testbed);

    ClientOptions options = {.server_name = "night.example", .known_servers = keys.text};
    Client *client = testbed_connect(testbed, options, FAIR)->client;
    client->options.server =
        (Destination){.addresses = {address_loopback(DEFAULT_PORT), testbed->address}, .count = 2};
    testbed_run(testbed, 2 * SECOND);
    assert_int_equal(client_state(client), CLIENT_DOUBTING);
    testbed_free(testbed);
}

static void a_game_hosted_from_a_client_is_not_remembered(void **state)
{
    Path keys = path_join(((Path *)*state)->text, "keys");
    ServerSettings settings = testbed_settings();
    settings.is_casual = true;
    Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 1, .settings = &settings});
    visit(testbed, &keys, CLIENT_BROWSING);
    assert_false(file_exists(keys.text));
    testbed_free(testbed);
}

static void a_token_is_never_shown_to_another_server(void **state)
{
    Testbed *testbed = *state;
    TestClient *test_client = enter_private(testbed, "Ada", MODE_COOP);
    test_client->conditions.loss_percent = 100;
    assert_true(testbed_await_client(test_client, CLIENT_RECONNECTING));
    testbed_replace_server(testbed);
    test_client->conditions.loss_percent = 0;
    expect_problem(test_client, CLIENT_CLOSED, "another server now answers");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_a_twenty_second_outage_the_same_player_is_back_within_three_seconds),
        TESTBED_TEST(a_new_address_takes_over_before_the_old_link_has_timed_out),
        TESTBED_TEST(a_short_outage_leaves_no_lasting_lag),
        TESTBED_TEST(a_wrong_token_gets_nobodys_place),
        TESTBED_TEST(a_client_gives_up_when_the_link_never_returns),
        SCRATCH_TEST(an_invite_is_remembered_and_does_not_outrank_a_remembered_key),
        SCRATCH_TEST(a_changed_key_stops_the_client_before_it_says_anything),
        SCRATCH_TEST(a_loopback_address_among_a_names_others_does_not_excuse_its_key),
        SCRATCH_TEST(a_game_hosted_from_a_client_is_not_remembered),
        TESTBED_TEST(a_token_is_never_shown_to_another_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
