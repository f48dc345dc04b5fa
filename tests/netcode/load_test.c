// The load that the benchmark's figures stand on: that it is a real fight, and what it costs.
#include <stdlib.h>

#include "client/bots/script.h"
#include "common/modes/mode.h"
#include "common/weapons/weapon.h"
#include "protocol/seal/cipher.h"
#include "tests/netcode/fixture.h"

enum { PLAYERS = 16, SECONDS = 30, ENET_BYTES = 10, BYTES_A_SECOND_MAX = 2300 };

typedef struct {
    Script scripts[ROOM_PLAYERS_MAX];
    int frames, frames_alive, players_seen, ghosts_seen;
    int strikes, hits;
    double strikes_possible;
    size_t bytes;
} Fight;

static Command steer(Visitor *visitor)
{
    Fight *fight = visitor->context;
    return script_next(&fight->scripts[visitor_number(visitor)]);
}

static void watch(Visitor *visitor, const View *view)
{
    Fight *fight = visitor->context;
    script_glance(&fight->scripts[view->viewer], view);
    fight->frames++;
    if (view->avatar.action.state != AVATAR_DOWN) {
        const Weapon *weapon = weapon_at(view->avatar.weapon);
        fight->frames_alive++;
        fight->strikes_possible +=
            1.0 / (weapon->wind_up_ticks + weapon->strike_ticks + weapon->recover_ticks);
    }
    FOR_EACH_FIGURE (figure, view) {
        fight->players_seen += figure->kind == KIND_PLAYER;
        fight->ghosts_seen += figure->kind == KIND_GHOST;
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
    Troupe *troupe = troupe_new(&(TroupeOptions){.seed = 1});
    JoinRequest join = {JOIN_NAMED, "load", .mode = MODE_VERSUS, "arena", .starts_at_once = true};
    for (int i = 0; i < PLAYERS; i++) {
        troupe_join(troupe, "Visitor", (NetWeather){0}, &join);
    }
    assert_true(troupe_await_room(&troupe->visitors[PLAYERS - 1], ROOM_RUNNING));
    for (int i = 0; i < PLAYERS; i++) {
        fight->scripts[i].rng.state = rng_next(&troupe->rng);
        troupe->visitors[i].context = fight;
        troupe->visitors[i].steer = steer;
        troupe->visitors[i].watch = watch;
    }
    troupe->spy = (Spy){.context = fight, .outgoing = count_bytes};
    troupe_run(troupe, SECONDS * SECOND);
    troupe->spy = (Spy){0};
    troupe_free(troupe);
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

static int count_wake_ups(Troupe *troupe)
{
    int count = 0;
    for (int i = 0; i < 1000; i++) {
        int64_t ticks = troupe->ticks;
        troupe_run(troupe, MILLISECOND);
        count += troupe->ticks > ticks;
    }
    return count;
}

static void a_lone_room_steps_twice_a_wake_up_unless_someone_is_waiting(void **state)
{
    Troupe *troupe = *state;
    Visitor *player = enter_private(troupe, "Ada", MODE_COOP);
    play(player, corridor_level());
    int32_t tick = world_tick(visitor_world(player));

    assert_in_range(count_wake_ups(troupe), 29, 31);
    assert_in_range(world_tick(visitor_world(player)) - tick, 58, 62);

    Visitor *browser = troupe_connect(troupe, (ClientOptions){.name = "Bo"}, FAIR);
    assert_true(troupe_await_client(browser, CLIENT_BROWSING));
    assert_in_range(count_wake_ups(troupe), 59, 61);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sides_meet_and_fight_and_most_stay_alive),
        cmocka_unit_test(everyone_sees_everyone_and_the_ghosts),
        cmocka_unit_test(a_room_of_sixteen_stays_within_its_bandwidth),
    };
    const struct CMUnitTest pace_tests[] = {
        TROUPE_TEST(a_lone_room_steps_twice_a_wake_up_unless_someone_is_waiting),
    };
    return cmocka_run_group_tests(tests, play_fight, forget_fight) +
           cmocka_run_group_tests(pace_tests, NULL, NULL);
}
