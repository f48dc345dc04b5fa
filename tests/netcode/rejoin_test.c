// Coming back after an outage or a change of address, and knowing the server by its key.
#include "client/net/state.h"
#include "common/base/text.h"
#include "common/world/state.h"
#include "tests/netcode/fixture.h"
#include "tests/support/scratch.h"

static Micros time_until_playing(Visitor *visitor)
{
    Troupe *troupe = visitor->troupe;
    Micros start = troupe->now;
    uint64_t applied = client_stats(visitor->client).commands_applied;
    while (client_stats(visitor->client).commands_applied == applied &&
           troupe->now - start < 30 * SECOND) {
        troupe_run(troupe, 10 * MILLISECOND);
    }
    return troupe->now - start;
}

static Micros come_back_after(Troupe *troupe, Micros outage)
{
    Visitor *rival = enter_private(troupe, "Ada", MODE_VERSUS);
    Visitor *visitor = enter_private(troupe, "Bo", MODE_VERSUS);
    play(rival, sketch_level_with(&(LevelInfo){.modes = "versus"}, "S..L......L..M\n"));
    visitor->weather = (NetWeather){.round_trip_ms = 150, .jitter_ms = 40};
    int player = visitor_number(visitor);
    visitor_world(visitor)->players[player].score = 777;
    Vec place = world_avatar(visitor_world(visitor), player)->at;
    Address address = visitor_session(visitor)->address;

    visitor->weather.loss_percent = 100;
    troupe_run(troupe, outage);
    assert_int_equal(client_state(visitor->client), CLIENT_RECONNECTING);
    assert_true(member_of(visitor, rival)->is_away);
    visitor->weather.loss_percent = 0;
    Micros waited = time_until_playing(visitor);

    assert_int_not_equal(visitor_session(visitor)->address.port, address.port);
    assert_int_equal(visitor_number(visitor), player);
    assert_true(vec_equal(visitor->view->avatar.at, place));
    const Member *member = member_of(visitor, visitor);
    assert_true(member->team == TEAM_MOON && member->score == 777 && !member->is_away);
    assert_string_equal(member_of(rival, visitor)->name, "Ada");
    return waited;
}

// The link may return at any point in the client's cycle of tries.
TEST(after_a_twenty_second_outage_the_same_player_is_back_within_three_seconds)
{
    int worst_ms = 0;
    for (int i = 0; i < 25; i++) {
        Troupe *troupe = troupe_new(&(TroupeOptions){.seed = (uint64_t)i});
        Micros waited = come_back_after(troupe, 20 * SECOND + i * 210 * MILLISECOND);
        worst_ms = max_int(worst_ms, (int)(waited / MILLISECOND));
        troupe_free(troupe);
    }
    print_message("playing again at most %d ms after the link returned\n", worst_ms);
    assert_in_range(worst_ms, 0, 3000);
}

static void a_new_address_takes_over_before_the_old_link_has_timed_out(void **state)
{
    Troupe *troupe = *state;
    Visitor *visitor = enter_private(troupe, "Ada", MODE_COOP);
    play(visitor, corridor_level());
    SessionId id = visitor_session(visitor)->id;

    visitor->weather.loss_percent = 100;
    assert_true(troupe_await_client(visitor, CLIENT_RECONNECTING));
    assert_int_equal(visitor_session(visitor)->machine.state, SESSION_PLAYING);
    visitor->host += 1000;
    visitor->weather.loss_percent = 0;
    troupe_run(troupe, 15 * SECOND);

    assert_int_equal(client_state(visitor->client), CLIENT_IN_ROOM);
    assert_int_equal(visitor_session(visitor)->id, id);
    assert_int_equal(server_status(troupe->server).people, 1);
}

static void a_short_outage_leaves_no_lasting_lag(void **state)
{
    Troupe *troupe = *state;
    Visitor *visitor = enter_private(troupe, "Ada", MODE_COOP);
    play(visitor, corridor_level());

    visitor->weather.loss_percent = 100;
    troupe_run(troupe, 2 * SECOND);
    visitor->weather.loss_percent = 0;
    troupe_run(troupe, 3 * SECOND);

    const InputQueue *input = &visitor_room(visitor)->seats[0]->round.input;
    assert_in_range(input->received - input->applied, 0, 4);
    assert_int_equal(client_state(visitor->client), CLIENT_IN_ROOM);
}

static void a_wrong_token_gets_nobodys_place(void **state)
{
    Visitor *visitor = enter_private(*state, "Ada", MODE_COOP);
    play(visitor, corridor_level());
    visitor->weather.loss_percent = 100;
    assert_true(troupe_await_client(visitor, CLIENT_RECONNECTING));
    visitor->client->token.bytes[0] ^= 1;
    visitor->weather.loss_percent = 0;
    expect_problem(visitor, CLIENT_CLOSED, "no longer held");
}

static void a_client_gives_up_when_the_link_never_returns(void **state)
{
    Troupe *troupe = *state;
    Visitor *visitor = enter_private(troupe, "Ada", MODE_COOP);
    visitor->weather.loss_percent = 100;
    expect_problem(visitor, CLIENT_CLOSED, close_reason_text(CLOSE_TIMEOUT));
    assert_int_equal(server_status(troupe->server).rooms, 0);
}

static void count_messages(void *context, int peer, Packet *packet)
{
    (void)peer;
    (void)packet;
    ++*(int *)context;
}

static Visitor *visit(Troupe *troupe, const Path *keys, ClientState expected)
{
    ClientOptions options = {
        .server_name = "night.example", .password = "secret", .known_servers = keys->text};
    Visitor *visitor = troupe_connect(troupe, options, FAIR);
    troupe_run(troupe, 2 * SECOND);
    assert_int_equal(client_state(visitor->client), expected);
    return visitor;
}

static void a_changed_key_stops_the_client_before_it_says_anything(void **state)
{
    Path keys = path_join(((Path *)*state)->text, "keys");
    Troupe *troupe = troupe_new(&(TroupeOptions){.seed = 1});
    visitor_leave(visit(troupe, &keys, CLIENT_BROWSING));
    visitor_leave(visit(troupe, &keys, CLIENT_BROWSING));
    troupe_replace_server(troupe);
    int messages = 0;
    troupe->spy = (Spy){.incoming = count_messages, .context = &messages};

    visitor_leave(visit(troupe, &keys, CLIENT_DOUBTING));
    Visitor *visitor = visit(troupe, &keys, CLIENT_DOUBTING);
    assert_contains(client_problem(visitor->client)->error.text,
                    "The key of night.example has changed");
    assert_int_equal(messages, 0);

    client_trust_key(visitor->client);
    assert_true(troupe_await_client(visitor, CLIENT_BROWSING));
    visit(troupe, &keys, CLIENT_BROWSING);
    troupe_free(troupe);
}

static void a_game_hosted_from_a_client_is_not_remembered(void **state)
{
    Path keys = path_join(((Path *)*state)->text, "keys");
    ServerSettings settings = troupe_settings();
    settings.is_casual = true;
    Troupe *troupe = troupe_new(&(TroupeOptions){.seed = 1, .settings = &settings});
    visit(troupe, &keys, CLIENT_BROWSING);
    assert_false(file_exists(keys.text));
    troupe_free(troupe);
}

static void a_token_is_never_shown_to_another_server(void **state)
{
    Troupe *troupe = *state;
    Visitor *visitor = enter_private(troupe, "Ada", MODE_COOP);
    visitor->weather.loss_percent = 100;
    assert_true(troupe_await_client(visitor, CLIENT_RECONNECTING));
    troupe_replace_server(troupe);
    visitor->weather.loss_percent = 0;
    expect_problem(visitor, CLIENT_CLOSED, "another server now answers");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_a_twenty_second_outage_the_same_player_is_back_within_three_seconds),
        TROUPE_TEST(a_new_address_takes_over_before_the_old_link_has_timed_out),
        TROUPE_TEST(a_short_outage_leaves_no_lasting_lag),
        TROUPE_TEST(a_wrong_token_gets_nobodys_place),
        TROUPE_TEST(a_client_gives_up_when_the_link_never_returns),
        SCRATCH_TEST(a_changed_key_stops_the_client_before_it_says_anything),
        SCRATCH_TEST(a_game_hosted_from_a_client_is_not_remembered),
        TROUPE_TEST(a_token_is_never_shown_to_another_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
