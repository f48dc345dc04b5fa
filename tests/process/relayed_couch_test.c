// Four players of one machine, on a host that they can reach only through a meeting point's relay.
#include <sched.h>
#include <unistd.h>

#include "common/base/text.h"
#include "common/defs/mode.h"
#include "common/platform/clock.h"
#include "tests/process/expect.h"
#include "tests/support/guest.h"
#include "tests/support/namespace.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

typedef struct {
    Client *seats[SEATS_MAX];
    int count;
} Couch;

// The servers are in a network of their own, and the host listens only on its loopback. This ends
// in the players' network.
static void start_servers(const Path *folder, Process **point, Process **host)
{
    int players = namespace_enter_new();
    close(namespace_enter_new());
    RUN_IP("link", "add", "near", "up", "type", "veth", "peer", "name", "far", "netns",
           short_text("/proc/%d/fd/%d", getpid(), players).text);
    RUN_IP("address", "add", "192.0.2.1/24", "dev", "near");
    *point = process_start(WORDS(GLOAM_SERVER, "--meeting-point=on", "--bind=192.0.2.1",
                                 "--data-dir", path_join(folder->text, "point").text));
    process_await(*point, "for commands");
    *host = process_start(WORDS(GLOAM_SERVER, "--meet=192.0.2.1", "--bind=127.0.0.1",
                                "--port=27416", "--data-dir", folder->text));
    process_await(*host, ": registered");
    assert_int_equal(setns(players, CLONE_NEWNET), 0);
    RUN_IP("address", "add", "192.0.2.2/24", "dev", "far");
    RUN_IP("link", "set", "far", "up");
    close(players);
}

static Destination invite_to(const Path *folder)
{
    Process *ctl = process_run(WORDS(GLOAM_SERVER, "ctl", "--data-dir", folder->text, "invite"), 0);
    Destination host;
    Error error;
    if (!destination_resolve(process_output(ctl), &host, &error)) {
        fail_msg("%s", error.text);
    }
    process_free(ctl);
    return host;
}

static void await_all(const Couch *couch, bool (*is_so)(const Client *client))
{
    Micros end = clock_now() + 60 * SECOND;
    for (int done = 0; done < couch->count; done += is_so(couch->seats[done])) {
        for (int seat = 0; seat < couch->count; seat++) {
            guest_step(couch->seats[seat]);
        }
        if (clock_now() > end) {
            fail_msg("seat %d: %s", done, client_problem(couch->seats[done])->error.text);
        }
    }
}

static bool is_in_room(const Client *client)
{
    return client_state(client) == CLIENT_IN_ROOM;
}

static bool is_away(const Client *client)
{
    return client_state(client) == CLIENT_RECONNECTING;
}

static bool has_played(const Client *client)
{
    return client_stats(client).commands_applied > TICK_RATE / 2;
}

static bool is_closed(const Client *client)
{
    return client_state(client) == CLIENT_CLOSED;
}

// The others follow the first all at once, as in the client.
static Couch gather(Destination host)
{
    Couch couch = {{client_new(&(ClientOptions){host, .name = "Ada"}, clock_now())}, 1};
    client_join(couch.seats[0], &(JoinRequest){JOIN_CREATE, "den", "moth", .mode = MODE_VERSUS});
    await_all(&couch, is_in_room);
    for (; couch.count < SEATS_MAX; couch.count++) {
        ClientOptions options = client_options(couch.seats[0]);
        options.seat = couch.count;
        TEXT_COPY(options.name, short_text("Player %d", couch.count + 1).text);
        couch.seats[couch.count] = client_new(&options, clock_now());
        client_join(couch.seats[couch.count], &(JoinRequest){JOIN_COUCH, "den", .mode = ANY_MODE});
    }
    await_all(&couch, is_in_room);
    return couch;
}

static void expect_relayed_on_one_side(const Couch *couch)
{
    const Member *members = client_roster(couch->seats[0])->members;
    Team team = members[client_room(couch->seats[0])->you].team;
    assert_int_not_equal(team, TEAM_NONE);
    for (int seat = 0; seat < couch->count; seat++) {
        assert_true(client_stats(couch->seats[seat]).is_relayed);
        assert_int_equal(members[client_room(couch->seats[seat])->you].team, team);
    }
}

static void a_relayed_couch_plays_sits_through_a_restart_and_is_banned_as_one(void **state)
{
    const Path *folder = *state;
    Process *point;
    Process *host;
    start_servers(folder, &point, &host);

    Couch couch = gather(invite_to(folder));
    client_request(couch.seats[0], REQUEST_START, 0);
    await_all(&couch, has_played);
    expect_relayed_on_one_side(&couch);

    process_type(host, "restart 1s\n");
    await_all(&couch, is_away);
    await_all(&couch, is_in_room);
    expect_relayed_on_one_side(&couch);

    EXPECT_CTL(folder, 0, "4 dropped", "ban", "Player 3", "1h");
    await_all(&couch, is_closed);
    for (int seat = 0; seat < couch.count; seat++) {
        guest_expect_farewell(couch.seats[seat], "You are banned");
    }
    process_stop_server(host);
    process_stop_server(point);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_relayed_couch_plays_sits_through_a_restart_and_is_banned_as_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
