#include "common/game/world/lantern.h"
#include "tests/logic/haunt.h"

enum { SECOND = TICK_RATE, LANTERNS = 6, ERRAND_TICKS_MAX = SNUFFING_REST_TICKS + 10 * SECOND };

static const char YARD[] = "N.L.L.L.L.L.L.N\n"
                           ".......P.......\n";

static void light(TestRound *round, int count)
{
    for (int i = 1; i <= count; i++) {
        lantern_light(round->world, round_at(round, 2 * i, 0, ENTITY_LANTERN), NULL, TEAM_NONE);
    }
}

// Returns the ghost that has just begun to snuff. Three lanterns are left to light.
static Object *snuffer_at_work(TestRound *round)
{
    light(round, LANTERNS - 3);
    round_until(round, EVENT_SNUFFING, ERRAND_TICKS_MAX);
    return world_object(round->world, round->last[EVENT_SNUFFING].actor);
}

static void assert_interrupted(TestRound *round)
{
    round_run(round, GHOST_SNUFF_TICKS + SECOND);
    assert_int_equal(round->counts[EVENT_SNUFFING], 1);
    assert_int_equal(round->counts[EVENT_LANTERN_OUT], 0);
    round_close(round);
}

TEST(snuffing_takes_four_seconds_and_shows_its_progress)
{
    TestRound *round = round_open(MODE_COOP, YARD);
    const Object *snuffer = snuffer_at_work(round);
    const Object *lantern = world_object(round->world, round->last[EVENT_SNUFFING].target);

    round_run(round, 2 * SECOND);
    assert_int_equal(round_entity(round, snuffer->slot)->progress, PROGRESS_FULL / 2);
    assert_int_equal(round_until(round, EVENT_LANTERN_OUT, 3 * SECOND), 2 * SECOND);
    assert_int_equal(lantern->state, LANTERN_DARK);
    assert_int_equal(haunt_state(snuffer), GHOST_PATROLLING);
    round_close(round);
}

TEST(two_snuffers_take_one_lantern_at_a_time_with_a_long_rest_between)
{
    TestRound *round = round_open(MODE_COOP, YARD);
    snuffer_at_work(round);

    round_until(round, EVENT_LANTERN_OUT, 5 * SECOND);
    assert_int_equal(round->counts[EVENT_SNUFFING], 1);
    assert_true(round_until(round, EVENT_SNUFFING, ERRAND_TICKS_MAX) >= SNUFFING_REST_TICKS);
    round_close(round);
}

TEST(blow_interrupts_snuffing)
{
    TestRound *round = round_open(MODE_COOP, YARD);
    ghost_stun(round->world, snuffer_at_work(round), 1);
    assert_interrupted(round);
}

TEST(flare_interrupts_snuffing)
{
    TestRound *round = round_open(MODE_COOP, YARD);
    snuffer_at_work(round);
    round->world->flare_ticks = 2;
    assert_interrupted(round);
}

TEST(lamplighter_who_comes_close_interrupts_snuffing)
{
    TestRound *round = round_open(MODE_COOP, YARD);
    const Object *snuffer = snuffer_at_work(round);
    round_join(round, 0, TEAM_NONE);
    round_put(round, 0, vec_add(snuffer->at, (Vec){0, TILE}));
    assert_interrupted(round);
}

TEST(snuffing_stops_once_two_are_left_to_light)
{
    TestRound *round = round_open(MODE_COOP, YARD);
    snuffer_at_work(round);
    light(round, LANTERNS - 2);

    round_run(round, 2 * ERRAND_TICKS_MAX);
    assert_interrupted(round);
}

TEST(snuffer_with_no_way_to_a_lantern_hands_the_errand_back)
{
    TestRound *round = round_open(MODE_COOP, "P.L.L.L.L.L.L#.\n");
    const Object *snuffer = haunt_raise(round, GHOST_SNUFFER, 14, 0);
    light(round, 1);

    round_run(round, ERRAND_TICKS_MAX);
    assert_false(ghost_has_errand(round->world, snuffer));
    assert_int_equal(round->counts[EVENT_SNUFFING], 0);
    round_close(round);
}

TEST(nothing_is_snuffed_in_versus)
{
    TestRound *round = round_open(MODE_VERSUS, YARD);
    lantern_light(round->world, round_at(round, 2, 0, ENTITY_LANTERN), NULL, TEAM_SUN);

    round_run(round, ERRAND_TICKS_MAX);
    assert_int_equal(round->counts[EVENT_SNUFFING], 0);
    round_close(round);
}

TEST(only_snuffers_snuff)
{
    TestRound *round = round_open(MODE_COOP, "D.L.L.L.L.L.L.P\n");
    light(round, 1);

    round_run(round, ERRAND_TICKS_MAX);
    assert_int_equal(round->counts[EVENT_SNUFFING], 0);
    round_close(round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snuffing_takes_four_seconds_and_shows_its_progress),
        cmocka_unit_test(two_snuffers_take_one_lantern_at_a_time_with_a_long_rest_between),
        cmocka_unit_test(blow_interrupts_snuffing),
        cmocka_unit_test(flare_interrupts_snuffing),
        cmocka_unit_test(lamplighter_who_comes_close_interrupts_snuffing),
        cmocka_unit_test(snuffing_stops_once_two_are_left_to_light),
        cmocka_unit_test(snuffer_with_no_way_to_a_lantern_hands_the_errand_back),
        cmocka_unit_test(nothing_is_snuffed_in_versus),
        cmocka_unit_test(only_snuffers_snuff),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
