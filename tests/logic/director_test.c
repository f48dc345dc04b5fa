// How the director paces a level, whom it singles out, and the hold on the last lantern.
#include "common/game/ghosts/muster.h"
#include "common/game/ghosts/pack_state.h"
#include "common/game/ghosts/senses.h"
#include "common/game/world/lantern.h"
#include "tests/logic/haunt.h"

enum { SECOND = TICK_RATE, LATE_STAGE = 5 };

// The dens are too far off for a ghost to come by walking.
static const char ROAD[] = "P.L....................................................DDD\n"
                           "...L...................................................DDD\n";

static Object *self(const TestRound *round, int player)
{
    return world_object(round->world, player);
}

// Nobody in it can be hurt.
static TestRound *road_with(WorldSetup setup, const LevelInfo *info)
{
    setup.level = sketch_level_with(info, ROAD);
    TestRound *round = round_open_with(setup);
    for (int player = 0; player < setup.team_size; player++) {
        round_join(round, player, TEAM_NONE);
        player_set_grace(round->world, self(round, player), 600 * SECOND);
    }
    return round;
}

static TestRound *road(int team_size)
{
    return road_with((WorldSetup){.stage = LATE_STAGE, .team_size = team_size}, &(LevelInfo){0});
}

static int until_mood(TestRound *round, DirectorMood mood)
{
    int ticks = 0;
    for (; round->view.status.mood != (int)mood; ticks++) {
        assert_true(ticks < 30 * SECOND);
        round_run(round, 1);
    }
    return ticks;
}

static Object *light_both(TestRound *round)
{
    Object *last = round_at(round, 2, 0, ENTITY_LANTERN);
    lantern_light(round->world, round_at(round, 3, 1, ENTITY_LANTERN), NULL, TEAM_NONE);
    assert_int_not_equal(round->world->status.mood, MOOD_CLIMAX);
    lantern_light(round->world, last, NULL, TEAM_NONE);
    return last;
}

TEST(first_ghost_rises_out_of_sight_and_comes_within_ten_seconds)
{
    TestRound *round = road(1);
    int ticks = round_until(round, EVENT_GHOST_RISES, 10 * SECOND);
    const Object *ghost = world_object(round->world, round->last[EVENT_GHOST_RISES].actor);
    assert_false(vec_within(ghost->at, self(round, 0)->at, LAMP_RADIUS));
    assert_false(ghost_is_solid(ghost));

    round_run(round, 10 * SECOND - ticks);
    assert_true(vec_within(ghost->at, self(round, 0)->at, LAMP_RADIUS));
    assert_int_equal(round_count(round, ENTITY_GHOST), 6);
    round_close(round);
}

TEST(mood_builds_peaks_rests_and_builds_again)
{
    TestRound *round = road(1);
    until_mood(round, MOOD_BUILD);
    until_mood(round, MOOD_PEAK);
    until_mood(round, MOOD_REST);
    assert_in_range(until_mood(round, MOOD_BUILD), 5 * SECOND, 15 * SECOND);
    round_close(round);
}

TEST(hunters_withdraw_while_the_team_rests)
{
    TestRound *round = road(1);
    round_run(round, 8 * SECOND);
    assert_true(muster_count(round->world, 1) > 0);

    director_set_mood(round->world, MOOD_REST);
    round_run(round, 4 * SECOND);
    FOR_EACH_OBJECT (ghost, round->world, ENTITY_GHOST) {
        assert_false(ghost_is_solid(ghost));
    }
    round_close(round);
}

TEST(peak_ends_early_for_a_team_that_has_suffered)
{
    TestRound *round = road(1);
    until_mood(round, MOOD_PEAK);
    round_fell(round, 0);
    assert_int_equal(until_mood(round, MOOD_REST), 1);
    round_close(round);
}

TEST(stray_is_warned_and_hunted_until_back_with_a_friend)
{
    TestRound *round = road(2);
    round_run(round, STRAY_TICKS + 2 * SECOND);
    assert_false(self(round, 1)->flags & FLAG_HUNTED);
    assert_in_range(muster_count(round->world, 3), 1, 3);

    round_put(round, 1, tile_centre((Vec){25, 0}));
    round_run(round, STRAY_TICKS + 4 * SECOND);
    assert_true(round_entity(round, 1)->flags & FLAG_HUNTED);
    assert_true(muster_count(round->world, 2) >= 4);

    round_put(round, 1, self(round, 0)->at);
    round_run(round, SECOND / 2);
    assert_false(self(round, 1)->flags & FLAG_HUNTED);
    round_close(round);
}

static int lives_lost_by_a_fall(int stage, int column)
{
    TestRound *round = road_with((WorldSetup){.stage = stage, .team_size = 2}, &(LevelInfo){0});
    int lives = round->world->status.lives;
    round_put(round, 1, tile_centre((Vec){column, 0}));
    round_run(round, STRAY_TICKS + 3 * SECOND);
    round_fell(round, 1);
    round_run(round, 1);
    lives -= round->world->status.lives;
    round_close(round);
    return lives;
}

TEST(fall_of_a_stray_costs_a_life_once_the_first_levels_are_past)
{
    assert_int_equal(lives_lost_by_a_fall(LATE_STAGE, 25), 1);
    assert_int_equal(lives_lost_by_a_fall(LATE_STAGE, 1), 0);
    assert_int_equal(lives_lost_by_a_fall(0, 25), 0);
}

TEST(fall_of_a_stray_puts_lanterns_out)
{
    for (int column = 1; column <= 25; column += 24) {
        TestRound *round = road(2);
        lantern_light(round->world, round_at(round, 3, 1, ENTITY_LANTERN), NULL, TEAM_NONE);
        round_put(round, 1, tile_centre((Vec){column, 0}));
        round_run(round, STRAY_TICKS + 3 * SECOND);
        round_fell(round, 1);
        round_run(round, 1);
        assert_int_equal(lanterns_left_to_light(round->world), column == 25 ? 2 : 1);
        round_close(round);
    }
}

TEST(last_one_standing_is_no_stray)
{
    TestRound *round = road(2);
    round_put(round, 1, tile_centre((Vec){25, 0}));
    round_run(round, STRAY_TICKS + 3 * SECOND);
    assert_true(self(round, 1)->flags & FLAG_HUNTED);

    round_fell(round, 0);
    round_run(round, SECOND);
    assert_false(self(round, 1)->flags & FLAG_HUNTED);
    int lives = round->world->status.lives;
    round_fell(round, 1);
    round_run(round, 1);
    assert_int_equal(round->world->status.lives, lives);
    round_close(round);
}

TEST(friend_behind_a_wall_is_company_only_when_close)
{
    for (int column = 3; column <= 7; column += 4) {
        TestRound *round = round_open_with((WorldSetup){.team_size = 2,
                                                        .level = sketch_level("P#........L\n"
                                                                              "..........D\n")});
        for (int player = 0; player < 2; player++) {
            round_join(round, player, TEAM_NONE);
            player_set_grace(round->world, self(round, player), 60 * SECOND);
        }
        round_put(round, 1, tile_centre((Vec){column, 0}));
        round_run(round, STRAY_TICKS + 3 * SECOND);
        assert_int_equal((self(round, 1)->flags & FLAG_HUNTED) != 0, column == 7);
        round_close(round);
    }
}

TEST(shutter_hides_nobody_who_is_singled_out_or_at_the_last_lantern)
{
    TestRound *round = road(1);
    round->held[0].buttons = BUTTON_SHUTTER;
    round_run(round, 2 * SECOND);
    assert_false(senses_can_see(round->world, self(round, 0)));
    round_run(round, IDLE_TICKS + SECOND);
    assert_true(senses_can_see(round->world, self(round, 0)));

    light_both(round);
    round_run(round, SECOND);
    assert_false(self(round, 0)->flags & FLAG_HUNTED);
    assert_true(senses_can_see(round->world, self(round, 0)));
    round_close(round);
}

TEST(lone_player_is_singled_out_only_for_idling_and_then_a_lunge_takes_two_hearts)
{
    TestRound *round = road(1);
    round_run(round, IDLE_TICKS);
    assert_false(self(round, 0)->flags & FLAG_HUNTED);
    round_run(round, 3 * SECOND);
    assert_true(self(round, 0)->flags & FLAG_HUNTED);

    player_set_grace(round->world, self(round, 0), 0);
    round_until(round, EVENT_HIT, 5 * SECOND);
    assert_int_equal(round_player(round, 0)->hearts, HEARTS_FULL - 2);
    round_close(round);
}

static Pressure peak_of(WorldSetup setup)
{
    TestRound *round = road_with(setup, &(LevelInfo){0});
    director_set_mood(round->world, MOOD_PEAK);
    Pressure pressure = director_pressure(round->world, 0);
    round_close(round);
    return pressure;
}

static Pressure peak_on(int difficulty)
{
    return peak_of((WorldSetup){.stage = LATE_STAGE, .team_size = 1, .difficulty = difficulty});
}

TEST(hard_brings_more_hunters_and_shorter_pauses_than_easy)
{
    assert_true(peak_on(DIFFICULTY_HARD).hunters > peak_on(DIFFICULTY_EASY).hunters);
    assert_true(peak_on(DIFFICULTY_HARD).pause_ticks < peak_on(DIFFICULTY_EASY).pause_ticks);
}

TEST(last_level_hits_harder_and_its_waves_grow_with_the_team)
{
    Pressure before = peak_of((WorldSetup){.stage = 6, .team_size = 2});
    Pressure pair = peak_of((WorldSetup){.stage = 7, .team_size = 2});
    assert_true(pair.hearts > before.hearts && pair.hunters > before.hunters);
    assert_true(peak_of((WorldSetup){.stage = 7, .team_size = 8}).hunters > pair.hunters);
}

TEST(last_lantern_must_be_held_and_the_clock_waits_meanwhile)
{
    TestRound *round = road_with((WorldSetup){.team_size = 1}, &(LevelInfo){.clock_seconds = 2});
    const Object *last = light_both(round);
    round_run(round, SECOND);
    assert_int_equal(round->counts[EVENT_HOWL], 1);
    assert_ptr_equal(round_marked(round), last);
    assert_int_equal(round->view.status.hold_seconds, 6);

    assert_int_equal(round_until(round, EVENT_ENDED, 10 * SECOND), 6 * SECOND);
    assert_int_equal(round->view.status.outcome, OUTCOME_ALL_LIT);
    round_close(round);
}

TEST(last_lantern_that_is_left_loses_its_hold)
{
    TestRound *round = road(1);
    const Object *last = light_both(round);
    round_run(round, 4 * SECOND);
    assert_true(last->progress > 0);

    round_put(round, 0, vec_add(last->at, (Vec){HOLD_RADIUS + 2 * TILE, 0}));
    round_run(round, 20 * SECOND);
    assert_int_equal(last->progress, 0);
    assert_int_equal(round->view.status.outcome, OUTCOME_NONE);
    round_close(round);
}

TEST(lantern_that_goes_out_calls_the_climax_off)
{
    TestRound *round = road(1);
    light_both(round);
    lantern_put_out(round->world, round_at(round, 3, 1, ENTITY_LANTERN), NULL);
    round_run(round, 1);
    assert_int_equal(round->view.status.mood, MOOD_BUILD);
    assert_null(round_marked(round));
    round_close(round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_ghost_rises_out_of_sight_and_comes_within_ten_seconds),
        cmocka_unit_test(mood_builds_peaks_rests_and_builds_again),
        cmocka_unit_test(hunters_withdraw_while_the_team_rests),
        cmocka_unit_test(peak_ends_early_for_a_team_that_has_suffered),
        cmocka_unit_test(stray_is_warned_and_hunted_until_back_with_a_friend),
        cmocka_unit_test(fall_of_a_stray_costs_a_life_once_the_first_levels_are_past),
        cmocka_unit_test(fall_of_a_stray_puts_lanterns_out),
        cmocka_unit_test(last_one_standing_is_no_stray),
        cmocka_unit_test(friend_behind_a_wall_is_company_only_when_close),
        cmocka_unit_test(shutter_hides_nobody_who_is_singled_out_or_at_the_last_lantern),
        cmocka_unit_test(
            lone_player_is_singled_out_only_for_idling_and_then_a_lunge_takes_two_hearts),
        cmocka_unit_test(hard_brings_more_hunters_and_shorter_pauses_than_easy),
        cmocka_unit_test(last_level_hits_harder_and_its_waves_grow_with_the_team),
        cmocka_unit_test(last_lantern_must_be_held_and_the_clock_waits_meanwhile),
        cmocka_unit_test(last_lantern_that_is_left_loses_its_hold),
        cmocka_unit_test(lantern_that_goes_out_calls_the_climax_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
