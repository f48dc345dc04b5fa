#include "tests/netcode/fixture.h"

#include "client/net/run.h"

#include "client/net/state.h"
#include "server/handlers/community.h"

const LinkConditions FAIR = {.round_trip_ms = 30};

int testbed_setup(void **state)
{
    *state = testbed_new(&(TestbedOptions){.seed = 1});
    return 0;
}

int testbed_teardown(void **state)
{
    testbed_free(*state);
    return 0;
}

TestClient *enter(Testbed *testbed, const char *name, JoinRequest join)
{
    TestClient *test_client = testbed_join(testbed, name, FAIR, &join);
    assert_true(testbed_await_client(test_client, CLIENT_IN_ROOM));
    testbed_run(testbed, 100 * MILLISECOND);
    return test_client;
}

TestClient *enter_private(Testbed *testbed, const char *name, int mode)
{
    return enter(testbed, name, (JoinRequest){.kind = JOIN_NAMED, .room = "den", .mode = mode});
}

TestClient *enter_public(Testbed *testbed, const char *name, int mode)
{
    return enter(testbed, name, (JoinRequest){.kind = JOIN_PUBLIC, .mode = mode});
}

TestClient *enter_beside(const TestClient *like, const char *name, JoinRequest join)
{
    like->testbed->next_host = like->host;
    return enter(like->testbed, name, join);
}

Level *corridor_level(void)
{
    return sketch_level("P........................L\n");
}

void play(TestClient *owner, Level *level)
{
    assert_true(testbed_play_level(owner, level));
    testbed_run(owner->testbed, 200 * MILLISECOND);
}

void ask(TestClient *test_client, RequestKind kind, int value)
{
    client_request(test_client->client, kind, value);
    testbed_run(test_client->testbed, 200 * MILLISECOND);
}

void choose_first_of_each(TestClient *test_client)
{
    Client *client = test_client->client;
    assert_true(testbed_await_room(test_client, ROOM_CHOOSING));
    testbed_run(test_client->testbed, SECOND / 2);
    while (run_offer(&client_run(client)->run, client_runner(client)).count > 0) {
        client_choose(client, (Choice){CHOICE_CHARM, 0});
        testbed_run(test_client->testbed, SECOND / 2);
    }
    client_choose(client, (Choice){CHOICE_WAY, 0});
}

int room_state_of(const TestClient *test_client)
{
    return client_room(test_client->client)->summary.state;
}

const Member *member_of(const TestClient *test_client, const TestClient *as_seen_by)
{
    return &client_roster(as_seen_by->client)->members[test_client_number(test_client)];
}

void send_raw(TestClient *test_client, Channel channel, const void *bytes, size_t size)
{
    transport_send(test_client->client->transport, 0, channel, bytes, size);
    transport_flush(test_client->client->transport);
}

void expect_problem(TestClient *test_client, ClientState state, const char *part)
{
    const Error *problem = &client_problem(test_client->client)->error;
    for (int i = 0; i < 1000 && !problem->text[0]; i++) {
        testbed_run(test_client->testbed, 100 * MILLISECOND);
    }
    assert_contains(problem->text, part);
    assert_int_equal(client_state(test_client->client), state);
}

bool has_heard(TestClient *test_client, const char *part)
{
    bool is_found = false;
    testbed_run(test_client->testbed, 200 * MILLISECOND);
    for (ChatLine line; client_next_chat(test_client->client, &line);) {
        is_found |= strstr(line.text, part) != NULL;
    }
    return is_found;
}

Sanction impose(const TestClient *target, SanctionKind kind, int seconds)
{
    const Session *session = test_client_session(target);
    int64_t now = server_date(session->server);
    Sanction sanction = {kind, session->key, .range = address_range_of(session->address),
                         .since = now, .expires = seconds ? now + seconds : SANCTION_FOR_EVER};
    server_spare_bystanders(session->server, &sanction);
    server_impose(session->server, &sanction);
    return sanction;
}

void kick(Server *server, SessionId id)
{
    assert_int_equal(server_kick_person(server, &(PersonReport){.session = id}, "Goodbye."), 1);
}
