#include "common/game/world/score.h"
#include "tests/logic/round.h"

static const char FIELD_ROWS[] = "P...L...L.#.\n"
                                 "..........#.\n"
                                 "..f.D.....#.\n"
                                 "..........#.\n"
                                 "..........#.\n"
                                 "..........#.\n";

static void light_all(TestRound *round)
{
    Object *first = world_first(round->world, ENTITY_LANTERN);
    round_visit(round, 0, first->next);
    round_visit(round, 0, first);
}

TEST(player_is_an_orb_in_a_field_of_nothing_but_lanterns)
{
    TestRound *round = round_solo(MODE_TILT, FIELD_ROWS);
    round_run(round, 1);
    assert_int_equal(round_entity(round, 0)->flags, FLAG_ROLLING);
    assert_int_equal(round->view.entity_count, 3);
    round_close(round);
}

TEST(lantern_toggles_once_a_visit_and_toggling_earns_nothing)
{
    TestRound *round = round_solo(MODE_TILT, FIELD_ROWS);
    Object *lantern = round_at(round, 4, 0, ENTITY_LANTERN);
    round_visit(round, 0, lantern);
    round_run(round, 31);
    assert_int_equal(lantern->state, LANTERN_LIT);
    assert_int_equal(round->view.status.scores[TEAM_NONE], POINTS_LANTERN);
    round_put(round, 0, tile_centre((Vec){0, 0}));
    round_run(round, 1);
    round_visit(round, 0, lantern);
    assert_int_equal(lantern->state, LANTERN_DARK);
    assert_int_equal(round->view.status.scores[TEAM_NONE], 0);
    round_close(round);
}

TEST(second_orb_is_a_visit_of_its_own)
{
    TestRound *round = round_solo(MODE_TILT, FIELD_ROWS);
    Object *lantern = round_at(round, 4, 0, ENTITY_LANTERN);
    round_join(round, 1, TEAM_NONE);
    round_visit(round, 0, lantern);
    round_visit(round, 1, lantern);
    assert_int_equal(lantern->state, LANTERN_DARK);
    round_close(round);
}

TEST(all_on_lays_out_a_new_field_within_reach_and_each_pays_more)
{
    TestRound *round = round_solo(MODE_TILT, FIELD_ROWS);
    int reward = 0;
    for (int field = 1; field <= 20; field++) {
        Vec before = world_first(round->world, ENTITY_LANTERN)->at;
        light_all(round);
        assert_int_equal(round->counts[EVENT_FIELD_CLEARED], field);
        assert_true(round->last[EVENT_FIELD_CLEARED].value > reward);
        reward = round->last[EVENT_FIELD_CLEARED].value;
        assert_int_equal(round->view.status.lanterns[TEAM_NONE], 0);
        FOR_EACH_OBJECT (lantern, round->world, ENTITY_LANTERN) {
            assert_false(vec_within(lantern->at, before, TILE));
            assert_true(tile_of(lantern->at).x < 10);
        }
        round_run(round, 2);
    }
    assert_int_equal(round->view.status.outcome, OUTCOME_NONE);
    round_close(round);
}

TEST(field_with_no_room_to_move_its_lantern_is_not_cleared_by_sitting_still)
{
    TestRound *round = round_solo(MODE_TILT, "PL\n");
    round_visit(round, 0, round_at(round, 1, 0, ENTITY_LANTERN));
    round_run(round, 10);
    assert_int_equal(round->counts[EVENT_FIELD_CLEARED], 1);
    round_close(round);
}

TEST(hard_bounce_is_heard_but_leaning_on_a_wall_is_not)
{
    TestRound *round = round_solo(MODE_TILT, FIELD_ROWS);
    round->held[0].move.y = MOVE_MAX;
    round_until(round, EVENT_BOUNCE, 3 * TICK_RATE);
    round_run(round, 3 * TICK_RATE);
    int bounces = round->counts[EVENT_BOUNCE];
    round_run(round, 3 * TICK_RATE);
    assert_int_equal(round->counts[EVENT_BOUNCE], bounces);
    round_close(round);
}

TEST(at_game_over_the_lanterns_come_loose_and_tumble_to_the_bottom)
{
    Level *level = sketch_level_with(&(LevelInfo){.clock_seconds = 1}, FIELD_ROWS);
    TestRound *round = round_open_with((WorldSetup){.mode = MODE_TILT, .level = level});
    round_until(round, EVENT_ENDED, TICK_RATE);
    round_run(round, 10 * TICK_RATE);
    assert_int_equal(round->view.entity_count, 2);
    FOR_EACH_ENTITY(lantern, &round->view)
    {
        assert_true(lantern->flags & FLAG_ROLLING);
        assert_int_equal(tile_of(lantern->at).y, 5);
        assert_true(vec_equal(lantern->velocity, (Vec){0}));
    }
    round_close(round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(player_is_an_orb_in_a_field_of_nothing_but_lanterns),
        cmocka_unit_test(lantern_toggles_once_a_visit_and_toggling_earns_nothing),
        cmocka_unit_test(second_orb_is_a_visit_of_its_own),
        cmocka_unit_test(all_on_lays_out_a_new_field_within_reach_and_each_pays_more),
        cmocka_unit_test(field_with_no_room_to_move_its_lantern_is_not_cleared_by_sitting_still),
        cmocka_unit_test(hard_bounce_is_heard_but_leaning_on_a_wall_is_not),
        cmocka_unit_test(at_game_over_the_lanterns_come_loose_and_tumble_to_the_bottom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
