#include "common/game/modes/tilt_hazards.h"
#include "common/game/world/score.h"
#include "common/maps/generator/generator.h"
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

TEST(all_on_lays_out_a_new_field_within_reach_and_the_third_completes_the_floor)
{
    TestRound *round = round_solo(MODE_TILT, FIELD_ROWS);
    int reward = 0;
    for (int field = 1; field <= 2; field++) {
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
    light_all(round);
    assert_int_equal(round->view.status.outcome, OUTCOME_ALL_LIT);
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

TEST(bumper_kicks_an_orb_back_faster_than_it_came)
{
    TestRound *round = round_solo(MODE_TILT, "L.......P.O\n");
    round->held[0].move.x = MOVE_MAX;
    round_until(round, EVENT_BUMPED, TICK_RATE);
    round_run(round, 1);
    assert_true(round_entity(round, 0)->velocity.x < -RAM_SPEED);
    assert_int_equal(tile_of(round->last[EVENT_BUMPED].at).x, 10);
    round_close(round);
}

TEST(pit_swallows_an_orb_and_gives_it_back_at_the_start)
{
    TestRound *round = round_solo(MODE_TILT, "LP..U.\n");
    round->held[0].move.x = MOVE_MAX;
    round_until(round, EVENT_FELL_IN, 2 * TICK_RATE);
    assert_int_equal(round_until(round, EVENT_RESPAWN, 2 * TICK_RATE), PIT_TICKS);
    assert_int_equal(tile_of(round_entity(round, 0)->at).x, 1);
    assert_int_equal(round->counts[EVENT_FELL_IN], 1);
    round_close(round);
}

TEST(floor_shows_how_it_is_tilted)
{
    TestRound *round = round_solo(MODE_TILT, FIELD_ROWS);
    round->held[0].move = (Vec){MOVE_MAX, -INT32_MAX};
    round_run(round, 1);
    assert_true(vec_equal(round->view.status.tilt, (Vec){TILT_MAX, -TILT_MAX}));
    round_close(round);
}

static TestRound *floor_at(int stage)
{
    TestRound *round = round_open_with(
        (WorldSetup){.mode = MODE_TILT, .level = generate_field(stage, 1), .stage = stage});
    round_join(round, 0, TEAM_NONE);
    return round;
}

TEST(hunter_finds_an_orb_and_its_lunge_costs_time_but_no_heart)
{
    TestRound *round = floor_at(0);
    int clock = round->world->clock_ticks;
    int ticks = round_until(round, EVENT_HIT, 20 * TICK_RATE);
    assert_int_equal(round->world->clock_ticks, clock - ticks - HIT_COSTS_TICKS);
    assert_int_equal(round_player(round, 0)->hearts, HEARTS_FULL);
    assert_true(round_until(round, EVENT_HIT, 40 * TICK_RATE) > 10 * TICK_RATE);
    round_close(round);
}

TEST(quick_orb_bowls_a_ghost_over)
{
    TestRound *round = round_solo(MODE_TILT, "LP....................\n");
    round->held[0].move.x = MOVE_MAX;
    round_run(round, 3 * TICK_RATE / 2);
    round_ghost(round, (Vec){TILE, 0});
    round_until(round, EVENT_GHOST_CAUGHT, TICK_RATE / 4);
    assert_int_equal(round->view.status.scores[TEAM_NONE], POINTS_RAM);
    round_close(round);
}

static int count_tiles(const Level *level, TileTypeId type)
{
    int count = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        count += level_tile(level, (Vec){i % level->width, i / level->width}) == type;
    }
    return count;
}

TEST(later_floor_has_more_pits_more_hunters_and_less_time)
{
    TestRound *first = floor_at(0);
    TestRound *later = floor_at(6);
    assert_true(count_tiles(first->world->level, TILE_BUMPER) > 0);
    assert_in_range(count_tiles(first->world->level, TILE_PIT), 1,
                    count_tiles(later->world->level, TILE_PIT) - 1);
    assert_in_range(round_count(first, ENTITY_GHOST), 1, round_count(later, ENTITY_GHOST) - 1);
    assert_true(later->world->clock_ticks < first->world->clock_ticks);
    round_close(first);
    round_close(later);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(player_is_an_orb_in_a_field_of_nothing_but_lanterns),
        cmocka_unit_test(lantern_toggles_once_a_visit_and_toggling_earns_nothing),
        cmocka_unit_test(second_orb_is_a_visit_of_its_own),
        cmocka_unit_test(
            all_on_lays_out_a_new_field_within_reach_and_the_third_completes_the_floor),
        cmocka_unit_test(field_with_no_room_to_move_its_lantern_is_not_cleared_by_sitting_still),
        cmocka_unit_test(hard_bounce_is_heard_but_leaning_on_a_wall_is_not),
        cmocka_unit_test(at_game_over_the_lanterns_come_loose_and_tumble_to_the_bottom),
        cmocka_unit_test(bumper_kicks_an_orb_back_faster_than_it_came),
        cmocka_unit_test(pit_swallows_an_orb_and_gives_it_back_at_the_start),
        cmocka_unit_test(floor_shows_how_it_is_tilted),
        cmocka_unit_test(hunter_finds_an_orb_and_its_lunge_costs_time_but_no_heart),
        cmocka_unit_test(quick_orb_bowls_a_ghost_over),
        cmocka_unit_test(later_floor_has_more_pits_more_hunters_and_less_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
