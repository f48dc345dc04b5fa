// Charms that change how a player moves or strikes are predicted exactly, even on a bad link.
#include "client/bots/script.h"
#include "common/defs/weapon.h"
#include "common/game/world/state.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"
#include "tests/support/testbed.h"

static Command roam(TestClient *test_client)
{
    BotScript *script = test_client->context;
    Command command = script_next(script);
    command.buttons |= rng_percent(&script->rng, 2) ? BUTTON_DASH : 0;
    command.buttons |= test_client->testbed->ticks % 200 < 50 ? BUTTON_SHUTTER : 0;
    return command;
}

static void roam_with(WeaponId weapon)
{
    Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 1 + weapon});
    TestClient *player =
        testbed_join(testbed, "Wick", (LinkConditions){150, 40, 5, .duplicate_percent = 2},
                     &(JoinRequest){.kind = JOIN_NAMED, .mode = MODE_VERSUS, .room = "field"});
    assert_true(testbed_await_client(player, CLIENT_IN_ROOM));
    assert_true(testbed_play_level(player, sketch_level("S.................M#L\n"
                                                        "...................#.\n"
                                                        "......#.....#......#.\n"
                                                        "...................#.\n"
                                                        ".....................\n")));
    // A round without ghosts, whose blows nobody could predict.
    World *world = test_client_world(player);
    int number = test_client_number(player);
    world->charms = charms_new();
    world->players[number].avatar.weapon = weapon;
    for (int charm = 0; charm < CHARM_COUNT; charm++) {
        world_give_charm(world, number, charm);
    }
    testbed_run(testbed, 2 * SECOND);

    const Stats *stats = &player->view->avatar.stats;
    assert_true(stats->speed && stats->dash_wait && stats->sneak && stats->charge &&
                stats->flash_wait && stats->wind_up && stats->recover);
    assert_int_equal(stats->lunge > 0, weapon != WEAPON_BOW);
    assert_true(entity_charms(view_find(player->view, number)) == ALL_CHARMS);

    BotScript script = {.rng = {7}};
    ClientStats before = client_stats(player->client);
    player->context = &script;
    player->steer = roam;
    testbed_run(testbed, 40 * SECOND);
    ClientStats after = client_stats(player->client);
    assert_true(after.commands_applied - before.commands_applied > 38 * TICK_RATE);
    assert_int_equal(after.corrections, before.corrections);
    testbed_free(testbed);
}

TEST(with_every_charm_and_each_weapon_a_bad_link_needs_no_correction)
{
    for (WeaponId weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        roam_with(weapon);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_every_charm_and_each_weapon_a_bad_link_needs_no_correction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
