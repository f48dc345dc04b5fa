// Every transition of a session, each brought about by its real cause; and bad messages.
#include "client/net/state.h"
#include "server/handlers/session_states.h"
#include "tests/netcode/fixture.h"

static void do_nothing(TestClient *test_client)
{
    (void)test_client;
}

static void join_to_play(TestClient *test_client)
{
    client_join(test_client->client, &(JoinRequest){.kind = JOIN_NAMED, .room = "den"});
}

static void join_to_watch(TestClient *test_client)
{
    client_join(test_client->client,
                &(JoinRequest){.kind = JOIN_NAMED, .room = "den", .is_spectator = true});
}

static void ask_to_play(TestClient *test_client)
{
    client_request(test_client->client, REQUEST_PLAY, 0);
}

static void ask_to_watch(TestClient *test_client)
{
    client_request(test_client->client, REQUEST_SPECTATE, 0);
}

static void leave_room(TestClient *test_client)
{
    client_request(test_client->client, REQUEST_LEAVE, 0);
}

static void lose_connection(TestClient *test_client)
{
    test_client->conditions.loss_percent = 100;
}

static void regain_connection(TestClient *test_client)
{
    test_client->conditions.loss_percent = 0;
}

static void hang_up(TestClient *test_client)
{
    client_hang_up(test_client->client, CLOSE_GOODBYE);
}

static void be_kicked(TestClient *test_client)
{
    Server *server = test_client->testbed->server;
    kick(server, server->last_session_id);
}

static void be_voted_out(TestClient *test_client)
{
    client_request(test_client->testbed->test_clients[0].client, REQUEST_VOTE_KICK,
                   test_client_number(test_client));
}

// A hello becomes a message that the handshake ignores, so the session stays where it is.
static void swallow_hello(void *context, int peer, Packet *packet)
{
    (void)context;
    (void)peer;
    if (packet->channel == CHANNEL_CONTROL && packet->bytes[0] == MESSAGE_HELLO) {
        message_write(&(Message){.type = MESSAGE_ASK_ROOMS}, packet);
    }
}

static void say_hello(TestClient *test_client)
{
    test_client->testbed->spy.incoming = NULL;
    client_send_hello(test_client->client, false);
}

typedef struct {
    void (*cause)(TestClient *test_client);
    SessionSignal signal;
    SessionState to;
} Step;

#define WELCOMED                                 \
    {                                            \
        say_hello, ON_WELCOMED, SESSION_BROWSING \
    }
#define PLAYS                                  \
    {                                          \
        join_to_play, ON_PLAY, SESSION_PLAYING \
    }
#define WATCHES                                     \
    {                                               \
        join_to_watch, ON_WATCH, SESSION_SPECTATING \
    }
#define DROPS                                                \
    {                                                        \
        lose_connection, ON_CONNECTION_LOST, SESSION_DROPPED \
    }
#define IS_KICKED                           \
    {                                       \
        be_kicked, ON_CLOSE, SESSION_CLOSED \
    }

// Each life starts in the handshake.
static const Step LIVES[][6] = {
    {{do_nothing, ON_PATIENCE_OUT, SESSION_CLOSED}},
    {{hang_up, ON_CONNECTION_LOST, SESSION_CLOSED}},
    {IS_KICKED},
    {WELCOMED, {do_nothing, ON_PATIENCE_OUT, SESSION_CLOSED}},
    {WELCOMED, {lose_connection, ON_CONNECTION_LOST, SESSION_CLOSED}},
    {WELCOMED, PLAYS, {leave_room, ON_LEFT_ROOM, SESSION_BROWSING}, IS_KICKED},
    {WELCOMED, PLAYS, {ask_to_watch, ON_WATCH, SESSION_SPECTATING}, IS_KICKED},
    {WELCOMED, WATCHES, {ask_to_play, ON_PLAY, SESSION_PLAYING}, IS_KICKED},
    {WELCOMED, WATCHES, {leave_room, ON_LEFT_ROOM, SESSION_BROWSING}},
    {WELCOMED, PLAYS, DROPS, {regain_connection, ON_PLAY, SESSION_PLAYING}},
    {WELCOMED, WATCHES, DROPS, {regain_connection, ON_WATCH, SESSION_SPECTATING}},
    {WELCOMED, PLAYS, DROPS, {do_nothing, ON_PATIENCE_OUT, SESSION_CLOSED}},
    {WELCOMED, PLAYS, DROPS, {be_voted_out, ON_LEFT_ROOM, SESSION_CLOSED}},
    {WELCOMED, PLAYS, DROPS, IS_KICKED},
};

static SessionState state_of(const Server *server, SessionId id)
{
    const Session *session = session_find(server, id);
    return session ? (SessionState)session->machine.state : SESSION_CLOSED;
}

// Returns a bit for each row of the table that the life went through.
static uint32_t live(const Step *steps)
{
    Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 1});
    enter_private(testbed, "Owner", MODE_COOP);
    SessionId id = testbed->server->last_session_id + 1;
    testbed->spy.incoming = swallow_hello;
    TestClient *test_client = testbed_connect(testbed, (ClientOptions){.name = "Ada"},
                                              (LinkConditions){.round_trip_ms = 100});
    while (!session_find(testbed->server, id)) {
        testbed_run(testbed, MILLISECOND);
    }
    uint32_t rows = 0;
    for (SessionState from = SESSION_HANDSHAKE; steps->cause; from = steps++->to) {
        steps->cause(test_client);
        for (int i = 0; i < 70000 && state_of(testbed->server, id) == from; i++) {
            testbed_run(testbed, 10 * MILLISECOND);
        }
        assert_int_equal(state_of(testbed->server, id), steps->to);
        const Transition *row = machine_find(&SESSION_MACHINE, from, steps->signal);
        assert_int_equal(row->to, steps->to);
        rows |= 1U << (row - SESSION_MACHINE.transitions);
        testbed_run(testbed, 200 * MILLISECOND);
    }
    testbed_free(testbed);
    return rows;
}

TEST(each_cause_leads_where_the_table_says)
{
    uint32_t rows = 0;
    for (int i = 0; i < COUNT_OF(LIVES); i++) {
        rows |= live(LIVES[i]);
    }
    assert_int_equal(rows, (1U << SESSION_MACHINE.transition_count) - 1);
}

static void a_malformed_message_drops_its_sender_with_a_reason_and_nobody_else(void **state)
{
    static const struct {
        Channel channel;
        uint8_t bytes[3];
        const char *reason;
    } BAD[] = {
        {CHANNEL_CONTROL, {200, 0, 0}, "Malformed message: type: unknown"},
        {CHANNEL_CONTROL, {MESSAGE_REQUEST, 0xFF, 0x07}, "Malformed message: kind: out of range"},
        {CHANNEL_EVENTS, {MESSAGE_WELCOME, 0, 0}, "Malformed message: type: unknown"},
        {CHANNEL_STATE, {0, 0, 0}, "Malformed message: count: cut short"},
    };
    Testbed *testbed = *state;
    TestClient *bystander = enter_private(testbed, "Ada", MODE_COOP);
    play(bystander, corridor_level());
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        TestClient *sender = enter_private(testbed, "Mallory", MODE_COOP);
        send_raw(sender, BAD[i].channel, BAD[i].bytes, sizeof BAD[i].bytes);
        expect_problem(sender, CLIENT_CLOSED, BAD[i].reason);
    }
    assert_int_equal(server_status(testbed->server).refusals[REFUSAL_MALFORMED], COUNT_OF(BAD));
    assert_int_equal(server_status(testbed->server).people, 1);
    assert_int_equal(room_state_of(bystander), ROOM_RUNNING);
    assert_int_equal(client_stats(bystander->client).snapshots_lost, 0);
}

static void a_message_in_the_wrong_state_is_ignored(void **state)
{
    Testbed *testbed = *state;
    TestClient *browser = testbed_connect(testbed, (ClientOptions){.name = "Bo"}, FAIR);
    TestClient *player = enter_private(testbed, "Ada", MODE_COOP);

    client_send(browser->client, &(Message){MESSAGE_SAY, .say = "anyone?"});
    client_send(browser->client, &(Message){MESSAGE_REQUEST, .request = {REQUEST_START, 0}});
    client_send(browser->client, &(Message){.type = MESSAGE_LOADED});
    client_send(player->client, &(Message){MESSAGE_HELLO, .hello.name = "Eve"});
    client_send(player->client,
                &(Message){MESSAGE_JOIN, .join = {.kind = JOIN_CREATE, .room = "b"}});
    client_send(player->client, &(Message){MESSAGE_INITIALS, .initials = "EVE"});

    assert_false(has_heard(player, "anyone?"));
    assert_int_equal(client_state(browser->client), CLIENT_BROWSING);
    assert_string_equal(client_room(player->client)->summary.name, "den");
    assert_string_equal(test_client_session(player)->name, "Ada");
    assert_null(client_scores(player->client));
    assert_int_equal(server_status(testbed->server).rooms, 1);
}

static void a_flood_of_messages_drops_its_sender(void **state)
{
    TestClient *test_client = enter_private(*state, "Mallory", MODE_COOP);
    for (int i = 0; i < 200; i++) {
        client_request(test_client->client, REQUEST_READY, i % 2);
    }
    expect_problem(test_client, CLIENT_CLOSED, "the limit is 20 a second");
}

static void a_malformed_message_from_the_server_closes_the_client_with_a_reason(void **state)
{
    Testbed *testbed = *state;
    TestClient *test_client = enter_private(testbed, "Ada", MODE_COOP);
    transport_send(testbed->transport, test_client_session(test_client)->peer, CHANNEL_CONTROL,
                   (uint8_t[]){MESSAGE_ROOM}, 1);
    expect_problem(test_client, CLIENT_CLOSED,
                   "The server sent a malformed message: name: cut short");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cause_leads_where_the_table_says),
        TESTBED_TEST(a_malformed_message_drops_its_sender_with_a_reason_and_nobody_else),
        TESTBED_TEST(a_message_in_the_wrong_state_is_ignored),
        TESTBED_TEST(a_flood_of_messages_drops_its_sender),
        TESTBED_TEST(a_malformed_message_from_the_server_closes_the_client_with_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
