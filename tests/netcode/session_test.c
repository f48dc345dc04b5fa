// Every transition of a session, each brought about by its real cause; and bad messages.
#include "client/net/state.h"
#include "tests/netcode/fixture.h"

static void do_nothing(Visitor *visitor)
{
    (void)visitor;
}

static void join_to_play(Visitor *visitor)
{
    client_join(visitor->client, &(JoinRequest){.kind = JOIN_NAMED, .room = "den"});
}

static void join_to_watch(Visitor *visitor)
{
    client_join(visitor->client,
                &(JoinRequest){.kind = JOIN_NAMED, .room = "den", .is_spectator = true});
}

static void ask_to_play(Visitor *visitor)
{
    client_request(visitor->client, REQUEST_PLAY, 0);
}

static void ask_to_watch(Visitor *visitor)
{
    client_request(visitor->client, REQUEST_SPECTATE, 0);
}

static void leave_room(Visitor *visitor)
{
    client_request(visitor->client, REQUEST_LEAVE, 0);
}

static void lose_link(Visitor *visitor)
{
    visitor->weather.loss_percent = 100;
}

static void regain_link(Visitor *visitor)
{
    visitor->weather.loss_percent = 0;
}

static void hang_up(Visitor *visitor)
{
    client_hang_up(visitor->client, CLOSE_GOODBYE);
}

static void be_kicked(Visitor *visitor)
{
    Server *server = visitor->troupe->server;
    assert_true(server_kick(server, server->last_session_id, "Goodbye."));
}

static void be_voted_out(Visitor *visitor)
{
    client_request(visitor->troupe->visitors[0].client, REQUEST_VOTE_KICK, visitor_number(visitor));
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

static void say_hello(Visitor *visitor)
{
    visitor->troupe->spy.incoming = NULL;
    client_send(visitor->client, &(Message){MESSAGE_HELLO, .hello.name = "Ada"});
}

typedef struct {
    void (*cause)(Visitor *visitor);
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
#define DROPS                                    \
    {                                            \
        lose_link, ON_LINK_LOST, SESSION_DROPPED \
    }
#define IS_KICKED                           \
    {                                       \
        be_kicked, ON_CLOSE, SESSION_CLOSED \
    }

// Each life starts in the handshake.
static const Step LIVES[][6] = {
    {{do_nothing, ON_PATIENCE_OUT, SESSION_CLOSED}},
    {{hang_up, ON_LINK_LOST, SESSION_CLOSED}},
    {IS_KICKED},
    {WELCOMED, {do_nothing, ON_PATIENCE_OUT, SESSION_CLOSED}},
    {WELCOMED, {lose_link, ON_LINK_LOST, SESSION_CLOSED}},
    {WELCOMED, PLAYS, {leave_room, ON_LEFT_ROOM, SESSION_BROWSING}, IS_KICKED},
    {WELCOMED, PLAYS, {ask_to_watch, ON_WATCH, SESSION_SPECTATING}, IS_KICKED},
    {WELCOMED, WATCHES, {ask_to_play, ON_PLAY, SESSION_PLAYING}, IS_KICKED},
    {WELCOMED, WATCHES, {leave_room, ON_LEFT_ROOM, SESSION_BROWSING}},
    {WELCOMED, PLAYS, DROPS, {regain_link, ON_PLAY, SESSION_PLAYING}},
    {WELCOMED, WATCHES, DROPS, {regain_link, ON_WATCH, SESSION_SPECTATING}},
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
    Troupe *troupe = troupe_new(&(TroupeOptions){.seed = 1});
    enter_private(troupe, "Owner", MODE_COOP);
    SessionId id = troupe->server->last_session_id + 1;
    troupe->spy.incoming = swallow_hello;
    Visitor *visitor =
        troupe_connect(troupe, (ClientOptions){.name = "Ada"}, (NetWeather){.round_trip_ms = 100});
    while (!session_find(troupe->server, id)) {
        troupe_run(troupe, MILLISECOND);
    }
    uint32_t rows = 0;
    for (SessionState from = SESSION_HANDSHAKE; steps->cause; from = steps++->to) {
        steps->cause(visitor);
        for (int i = 0; i < 70000 && state_of(troupe->server, id) == from; i++) {
            troupe_run(troupe, 10 * MILLISECOND);
        }
        assert_int_equal(state_of(troupe->server, id), steps->to);
        const Transition *row = machine_find(&SESSION_MACHINE, from, steps->signal);
        assert_int_equal(row->to, steps->to);
        rows |= 1U << (row - SESSION_MACHINE.transitions);
        troupe_run(troupe, 200 * MILLISECOND);
    }
    troupe_free(troupe);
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
    Troupe *troupe = *state;
    Visitor *bystander = enter_private(troupe, "Ada", MODE_COOP);
    play(bystander, corridor_level());
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        Visitor *sender = enter_private(troupe, "Mallory", MODE_COOP);
        send_raw(sender, BAD[i].channel, BAD[i].bytes, sizeof BAD[i].bytes);
        expect_problem(sender, CLIENT_CLOSED, BAD[i].reason);
    }
    assert_int_equal(server_status(troupe->server).refusals[REFUSAL_MALFORMED], COUNT_OF(BAD));
    assert_int_equal(server_status(troupe->server).people, 1);
    assert_int_equal(room_state_of(bystander), ROOM_RUNNING);
    assert_int_equal(client_stats(bystander->client).snapshots_lost, 0);
}

static void a_message_in_the_wrong_state_is_ignored(void **state)
{
    Troupe *troupe = *state;
    Visitor *browser = troupe_connect(troupe, (ClientOptions){.name = "Bo"}, FAIR);
    Visitor *player = enter_private(troupe, "Ada", MODE_COOP);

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
    assert_string_equal(visitor_session(player)->name, "Ada");
    assert_null(client_scores(player->client));
    assert_int_equal(server_status(troupe->server).rooms, 1);
}

static void a_flood_of_messages_drops_its_sender(void **state)
{
    Visitor *visitor = enter_private(*state, "Mallory", MODE_COOP);
    for (int i = 0; i < 200; i++) {
        client_request(visitor->client, REQUEST_READY, i % 2);
    }
    expect_problem(visitor, CLIENT_CLOSED, "the limit is 20 a second");
}

static void a_malformed_message_from_the_server_closes_the_client_with_a_reason(void **state)
{
    Troupe *troupe = *state;
    Visitor *visitor = enter_private(troupe, "Ada", MODE_COOP);
    link_send(troupe->link, visitor_session(visitor)->peer, CHANNEL_CONTROL,
              (uint8_t[]){MESSAGE_ROOM}, 1);
    expect_problem(visitor, CLIENT_CLOSED, "The server sent a malformed message: name: cut short");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cause_leads_where_the_table_says),
        TROUPE_TEST(a_malformed_message_drops_its_sender_with_a_reason_and_nobody_else),
        TROUPE_TEST(a_message_in_the_wrong_state_is_ignored),
        TROUPE_TEST(a_flood_of_messages_drops_its_sender),
        TROUPE_TEST(a_malformed_message_from_the_server_closes_the_client_with_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
