#include "tests/support/guest.h"

#include <string.h>

#include "common/base/text.h"
#include "common/defs/mode.h"
#include "common/platform/clock.h"
#include "protocol/transport/address.h"
#include "tests/support/test.h"

#define PATIENCE (30 * SECOND)
#define FRAME (5 * MILLISECOND)

PlayerSecret guest_secret(const char *name)
{
    PlayerSecret secret = {0};
    memcpy(secret.bytes, name, text_length_within(name, sizeof secret.bytes));
    return secret;
}

Client *guest_connect(int port, const char *name, const char *room)
{
    ClientOptions options = {.server = destination_at(address_loopback((uint16_t)port)),
                             .secret = guest_secret(name)};
    TEXT_COPY(options.name, name);
    Client *client = client_new(&options, clock_now());
    if (room) {
        JoinRequest request = {.kind = JOIN_NAMED, .mode = MODE_COOP, .starts_at_once = true};
        TEXT_COPY(request.room, room);
        client_join(client, &request);
    }
    return client;
}

Client *guest_enter(int port, const char *name, const char *room)
{
    Client *client = guest_connect(port, name, room);
    guest_await_state(client, CLIENT_IN_ROOM);
    return client;
}

void guest_step(Client *client)
{
    client_update(client, clock_now());
    for (int due = client_commands_due(client); due > 0; due--) {
        client_command(client, (Command){0});
    }
    clock_sleep_until(clock_now() + FRAME);
}

static void step_before(Client *client, Micros deadline, const char *awaited)
{
    if (clock_now() > deadline || client_state(client) == CLIENT_CLOSED) {
        fail_msg("gave up waiting for %s: %s", awaited, client_problem(client)->error.text);
    }
    guest_step(client);
}

void guest_await_state(Client *client, ClientState state)
{
    Micros deadline = clock_now() + PATIENCE;
    while (client_state(client) != state) {
        step_before(client, deadline, CLIENT_MACHINE.states[state]->name);
    }
}

void guest_await_chat(Client *client, const char *part)
{
    Micros deadline = clock_now() + PATIENCE;
    ChatLine line;
    while (!client_next_chat(client, &line) || !strstr(line.text, part)) {
        step_before(client, deadline, part);
    }
}

void guest_expect_farewell(Client *client, const char *part)
{
    guest_await_state(client, CLIENT_CLOSED);
    assert_contains(client_problem(client)->error.text, part);
    client_free(client);
}

const ScoreTable *guest_scores(Client *client, int mode, int team_size)
{
    Micros deadline = clock_now() + PATIENCE;
    client_ask_scores(client, (ScoreKey){mode, mode_at(mode)->score_rules, team_size,
                                         .difficulty = DIFFICULTY_NORMAL});
    while (!client_scores(client)) {
        step_before(client, deadline, "scores");
    }
    return client_scores(client);
}
