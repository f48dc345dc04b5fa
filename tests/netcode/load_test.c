// The load that the benchmark's figures stand on: that it is a real fight, and what it costs.
#include <stdlib.h>

#include "common/defs/mode.h"
#include "common/defs/weapon.h"
#include "protocol/seal/cipher.h"
#include "tests/netcode/fixture.h"
#include "tests/support/crowd.h"

enum { PLAYERS = 16, SECONDS = 30, ENET_BYTES = 10, BYTES_A_SECOND_MAX = 2300 };

typedef struct {
    Crowd crowd; // First, as it is each client's context.
    int frames, frames_alive, players_seen, ghosts_seen;
    int strikes, hits;
    double strikes_possible;
    size_t bytes;
} Fight;

static void watch(TestClient *test_client, const View *view)
{
    Fight *fight = test_client->context;
    crowd_watch(test_client, view);
    fight->frames++;
    if (view->avatar.action.state != AVATAR_DOWN) {
        const Weapon *weapon = weapon_at(view->avatar.weapon);
        fight->frames_alive++;
        fight->strikes_possible +=
            1.0 / (weapon->wind_up_ticks + weapon->strike_ticks + weapon->recover_ticks);
    }
    FOR_EACH_ENTITY(entity, view)
    {
        fight->players_seen += entity->type == ENTITY_PLAYER;
        fight->ghosts_seen += entity->type == ENTITY_GHOST;
    }
    for (int i = 0; i < view->event_count; i++) {
        const Event *event = &view->events[i];
        fight->strikes += event->type == EVENT_STRIKE && event->actor == view->viewer;
        fight->hits += event->type == EVENT_HIT && event->target == view->viewer;
    }
}

static void count_bytes(void *context, int peer, Channel channel, const uint8_t *bytes, size_t size)
{
    (void)peer;
    (void)channel;
    (void)bytes;
    ((Fight *)context)->bytes += ENET_BYTES + COUNTER_SIZE + size + TAG_SIZE;
}

static int play_fight(void **state)
{
    Fight *fight = *state = NEW(Fight);
    Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 1});
    assert_true(crowd_gather(&fight->crowd, testbed, PLAYERS, (LinkConditions){0}));
    for (int i = 0; i < PLAYERS; i++) {
        testbed->test_clients[i].watch = watch;
    }
    testbed->spy = (Spy){.context = fight, .outgoing = count_bytes};
    testbed_run(testbed, SECONDS * SECOND);
    testbed->spy = (Spy){0};
    testbed_free(testbed);
    return 0;
}

static int forget_fight(void **state)
{
    free(*state);
    return 0;
}

static void the_sides_meet_and_fight_and_most_stay_alive(void **state)
{
    const Fight *fight = *state;
    assert_true(fight->strikes >= 0.85 * fight->strikes_possible);
    assert_true(fight->hits >= SECONDS);
    assert_in_range(fight->frames_alive * 100 / fight->frames, 80, 99);
}

static void everyone_sees_everyone_and_the_ghosts(void **state)
{
    const Fight *fight = *state;
    assert_int_equal(fight->players_seen, PLAYERS * fight->frames);
    assert_true(fight->ghosts_seen >= fight->frames);
}

static void a_room_of_sixteen_stays_within_its_bandwidth(void **state)
{
    const Fight *fight = *state;
    print_message("%zu bytes a player-second\n", fight->bytes / PLAYERS / SECONDS);
    assert_in_range(fight->bytes / PLAYERS / SECONDS, 1, BYTES_A_SECOND_MAX);
}

static int count_wake_ups(Testbed *testbed)
{
    int count = 0;
    for (int i = 0; i < 1000; i++) {
        int64_t ticks = testbed->ticks;
        testbed_run(testbed, MILLISECOND);
        count += testbed->ticks > ticks;
    }
    return count;
}

static void a_lone_room_steps_twice_a_wake_up_unless_someone_is_waiting(void **state)
{
    Testbed *testbed = *state;
    TestClient *player = enter_private(testbed, "Ada", MODE_COOP);
    play(player, corridor_level());
    int32_t tick = world_tick(test_client_world(player));

    assert_in_range(count_wake_ups(testbed), 29, 31);
    assert_in_range(world_tick(test_client_world(player)) - tick, 58, 62);

    TestClient *browser = testbed_connect(testbed, (ClientOptions){.name = "Bo"}, FAIR);
    assert_true(testbed_await_client(browser, CLIENT_BROWSING));
    assert_in_range(count_wake_ups(testbed), 59, 61);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sides_meet_and_fight_and_most_stay_alive),
        cmocka_unit_test(everyone_sees_everyone_and_the_ghosts),
        cmocka_unit_test(a_room_of_sixteen_stays_within_its_bandwidth),
    };
    const struct CMUnitTest pace_tests[] = {
        TESTBED_TEST(a_lone_room_steps_twice_a_wake_up_unless_someone_is_waiting),
    };
    return cmocka_run_group_tests(tests, play_fight, forget_fight) +
           cmocka_run_group_tests(pace_tests, NULL, NULL);
}
