#include "tests/netcode/fixture.h"

#include "client/net/state.h"

const NetWeather FAIR = {.round_trip_ms = 30};

int troupe_setup(void **state)
{
    *state = troupe_new(&(TroupeOptions){.seed = 1});
    return 0;
}

int troupe_teardown(void **state)
{
    troupe_free(*state);
    return 0;
}

Visitor *enter(Troupe *troupe, const char *name, JoinRequest join)
{
    Visitor *visitor = troupe_join(troupe, name, FAIR, &join);
    assert_true(troupe_await_client(visitor, CLIENT_IN_ROOM));
    troupe_run(troupe, 100 * MILLISECOND);
    return visitor;
}

Visitor *enter_private(Troupe *troupe, const char *name, int mode)
{
    return enter(troupe, name, (JoinRequest){.kind = JOIN_NAMED, .room = "den", .mode = mode});
}

Visitor *enter_public(Troupe *troupe, const char *name, int mode)
{
    return enter(troupe, name, (JoinRequest){.kind = JOIN_PUBLIC, .mode = mode});
}

Visitor *enter_beside(const Visitor *like, const char *name, JoinRequest join)
{
    like->troupe->next_host = like->host;
    return enter(like->troupe, name, join);
}

Level *corridor_level(void)
{
    return sketch_level("P........................L\n");
}

void play(Visitor *owner, Level *level)
{
    assert_true(troupe_play_level(owner, level));
    troupe_run(owner->troupe, 200 * MILLISECOND);
}

void ask(Visitor *visitor, RequestKind kind, int value)
{
    client_request(visitor->client, kind, value);
    troupe_run(visitor->troupe, 200 * MILLISECOND);
}

int room_state_of(const Visitor *visitor)
{
    return client_room(visitor->client)->summary.state;
}

const Member *member_of(const Visitor *visitor, const Visitor *as_seen_by)
{
    return &client_roster(as_seen_by->client)->members[visitor_number(visitor)];
}

void send_raw(Visitor *visitor, Channel channel, const void *bytes, size_t size)
{
    link_send(visitor->client->link, 0, channel, bytes, size);
    link_flush(visitor->client->link);
}

void expect_problem(Visitor *visitor, ClientState state, const char *part)
{
    const Error *problem = &client_problem(visitor->client)->error;
    for (int i = 0; i < 1000 && !problem->text[0]; i++) {
        troupe_run(visitor->troupe, 100 * MILLISECOND);
    }
    assert_contains(problem->text, part);
    assert_int_equal(client_state(visitor->client), state);
}

bool has_heard(Visitor *visitor, const char *part)
{
    bool is_found = false;
    troupe_run(visitor->troupe, 200 * MILLISECOND);
    for (ChatLine line; client_next_chat(visitor->client, &line);) {
        is_found |= strstr(line.text, part) != NULL;
    }
    return is_found;
}
