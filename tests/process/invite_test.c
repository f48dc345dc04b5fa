// Who may join a game that is hosted from the client, and who may be listed.
#include <unistd.h>

#include "common/base/text.h"
#include "common/platform/clock.h"
#include "server/host/embedded.h"
#include "tests/support/guest.h"
#include "tests/support/namespace.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

// On the loopback device, so it is on none of the host's networks.
#define OUTSIDE 0xC0000201

static Client *come_from_outside(const Embedded *game, Invite invite)
{
    ClientOptions options = {.server = destination_at(address_ipv4(OUTSIDE, embedded_port(game)))};
    options.server.invite = invite;
    return client_new(&options, clock_now());
}

static Invite invite_to(Embedded *game)
{
    HostAndPort parts;
    assert_true(address_split(embedded_invite(game).text, &parts, &(Error){0}));
    return parts.invite;
}

static void expect_welcome(Client *client)
{
    guest_await_state(client, CLIENT_BROWSING);
    client_free(client);
}

static void outsiders_need_the_present_invite_and_the_lan_needs_none(void **state)
{
    close(namespace_enter_new());
    RUN_IP("address", "add", "192.0.2.1/32", "dev", "lo");
    RUN_IP("link", "add", "lan", "up", "type", "veth", "peer", "name", "far");
    RUN_IP("link", "set", "far", "up");
    RUN_IP("address", "add", "192.168.7.1/24", "dev", "lan");
    Embedded *game =
        embedded_start(&(EmbeddedOptions){.data_folder = ((Path *)*state)->text}, &(Error){0});
    Invite first = invite_to(game);
    Invite of_another = first;
    of_another.host.bytes[KEY_HASH_SIZE - 1] ^= 1;

    guest_expect_farewell(come_from_outside(game, (Invite){0}), "by invite only");
    guest_expect_farewell(come_from_outside(game, of_another), "not the one that sent");
    Client *early = come_from_outside(game, first);
    guest_await_state(early, CLIENT_BROWSING);

    embedded_revoke_invite(game);
    guest_expect_farewell(come_from_outside(game, first), "withdrawn");
    expect_welcome(come_from_outside(game, invite_to(game)));
    Destination near = destination_at(address_ipv4(0xC0A80701, embedded_port(game)));
    expect_welcome(client_new(&(ClientOptions){.server = near}, clock_now()));
    embedded_stop(game);
    guest_expect_farewell(early, "The host has ended the game.");
}

TEST(asking_to_be_listed_nowhere_is_refused)
{
    Process *server = process_run(WORDS(GLOAM_SERVER, "--listed", "on", "--print-config"), 2);
    assert_contains(process_output(server), "name one with --meet");
    process_free(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(asking_to_be_listed_nowhere_is_refused),
        SCRATCH_TEST(outsiders_need_the_present_invite_and_the_lan_needs_none)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
