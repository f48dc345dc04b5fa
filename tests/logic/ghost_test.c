// One ghost: its senses, and each way from one of its states to another.
#include "common/game/ghosts/senses.h"
#include "common/game/ghosts/steering.h"
#include "tests/logic/haunt.h"

enum { SECOND = TICK_RATE };

static const char HALL[] = "..............................L\n"
                           "...............................\n"
                           "..P............................\n"
                           "...............................\n"
                           "..............................L\n";

// The two sides meet only at the far end.
static const char WALLED[] = "P..............L\n"
                             "###############.\n"
                             "................\n"
                             "...............L\n";

static int hearts(const TestRound *round)
{
    return round_entity(round, 0)->hearts;
}

static Object *warning_ghost(TestRound *round)
{
    Object *ghost = haunt_raise(round, GHOST_CHASER, 6, 2);
    haunt_until(round, ghost, GHOST_WARNING, 2 * SECOND);
    return ghost;
}

TEST(kinds_are_found_by_name_as_people_type_it)
{
    for (int kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        assert_int_equal(ghost_kind_find(ghost_kind_at(kind)->name), kind);
    }
    assert_int_equal(ghost_kind_find(" Flanker "), GHOST_FLANKER);
    assert_int_equal(ghost_kind_find("banshee"), -1);
}

TEST(ghost_rests_untouchable_in_its_den_and_then_patrols)
{
    TestRound *round = round_open(MODE_COOP, "P.........D........L\n");
    Object *ghost = world_first(round->world, ENTITY_GHOST);

    assert_false(ghost_scatter(round->world, ghost));
    assert_false(ghost_stun(round->world, ghost, SECOND));
    assert_in_range(haunt_until(round, ghost, GHOST_PATROLLING, 5 * SECOND), 2 * SECOND,
                    4 * SECOND);
    round_close(round);
}

TEST(patrol_covers_ground_and_seldom_changes_course)
{
    TestRound *round = round_open(MODE_COOP, HALL);
    Object *ghost = haunt_raise(round, GHOST_CHASER, 15, 2);
    int distance = 0;
    int changes = 0;
    for (int tick = 0; tick < 30 * SECOND; tick++) {
        Vec before = ghost->velocity;
        round_run(round, 1);
        changes += !vec_equal(before, ghost->velocity);
        distance += vec_length(ghost->velocity);
    }

    assert_true(distance > 50 * TILE);
    assert_in_range(changes, 1, 2 * 30);
    round_close(round);
}

TEST(ghost_sees_no_further_than_a_lamp_reaches)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Object *ghost = haunt_raise(round, GHOST_CHASER, 3 + LAMP_RADIUS / TILE, 2);
    haunt_pin(round, ghost, SECOND);
    assert_int_equal(haunt_state(ghost), GHOST_PATROLLING);

    ghost->at.x -= 3 * TILE / 2;
    haunt_until(round, ghost, GHOST_CHASING, THINK_TICKS);
    round_close(round);
}

TEST(ghost_does_not_see_through_a_wall)
{
    TestRound *round = round_solo(MODE_COOP, WALLED);
    Object *ghost = haunt_raise(round, GHOST_CHASER, 0, 2);

    haunt_pin(round, ghost, SECOND);
    assert_int_equal(haunt_state(ghost), GHOST_PATROLLING);
    round_close(round);
}

TEST(ghost_hears_a_swing_through_a_wall_and_comes_to_look)
{
    TestRound *round = round_solo(MODE_COOP, WALLED);
    Object *ghost = haunt_raise(round, GHOST_CHASER, 0, 2);
    round_press(round, 0, BUTTON_ATTACK, 1);

    haunt_until(round, ghost, GHOST_INVESTIGATING, SECOND / 2);
    haunt_until(round, ghost, GHOST_CHASING, 8 * SECOND);
    assert_int_equal(tile_of(ghost->at).y, 0);
    round_close(round);
}

TEST(distant_swing_goes_unheard)
{
    TestRound *round = round_solo(MODE_COOP, WALLED);
    Object *ghost = haunt_raise(round, GHOST_CHASER, 10, 2);
    round->held[0].buttons = BUTTON_ATTACK;

    haunt_pin(round, ghost, SECOND);
    assert_int_equal(haunt_state(ghost), GHOST_PATROLLING);
    round_close(round);
}

TEST(fresh_noise_redirects_an_investigation)
{
    TestRound *round = round_solo(MODE_COOP, WALLED);
    Object *ghost = haunt_raise(round, GHOST_CHASER, 2, 2);
    round->held[0].buttons = BUTTON_ATTACK;
    haunt_pin(round, ghost, SECOND / 3);
    int first_goal = ghost->ghost.goal.x;

    haunt_pin(round, ghost, 2 * SECOND);
    assert_int_equal(haunt_state(ghost), GHOST_INVESTIGATING);
    assert_true(ghost->ghost.goal.x > first_goal);
    round_close(round);
}

TEST(ghost_that_loses_its_quarry_searches_and_then_gives_up)
{
    TestRound *round = round_solo(MODE_COOP, "P...........#..\n"
                                             "L...........#..\n");
    Object *ghost = haunt_raise(round, GHOST_CHASER, 5, 0);
    haunt_until(round, ghost, GHOST_CHASING, SECOND);
    round_put(round, 0, tile_centre((Vec){14, 0}));

    haunt_until(round, ghost, GHOST_INVESTIGATING, 4 * SECOND);
    assert_true(vec_within(ghost->at, tile_centre((Vec){0}), TILE));
    haunt_until(round, ghost, GHOST_PATROLLING, 8 * SECOND);
    round_close(round);
}

TEST(ghost_ignores_the_fallen_and_the_away)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    round_join(round, 1, TEAM_NONE);
    world_set_away(round->world, 1, true);
    round_fell(round, 0);
    Object *ghost = haunt_raise(round, GHOST_CHASER, 4, 2);

    haunt_pin(round, ghost, SECOND);
    assert_int_equal(haunt_state(ghost), GHOST_PATROLLING);
    round_close(round);
}

TEST(lunge_is_announced_for_400_ms_from_one_spot_along_one_line)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Object *ghost = warning_ghost(round);
    Vec at = ghost->at;
    int aim = ghost->aim;
    round->held[0].move = (Vec){0, MOVE_MAX};

    round_run(round, MS_TO_TICKS(400) - 1);
    assert_true(vec_equal(ghost->at, at));
    assert_int_equal(haunt_until(round, ghost, GHOST_LUNGING, 1), 1);
    assert_int_equal(ghost->aim, aim);
    round_close(round);
}

TEST(lunge_takes_one_heart_and_the_ghost_recoils)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Object *ghost = warning_ghost(round);

    round_until(round, EVENT_HIT, SECOND);
    assert_int_equal(haunt_state(ghost), GHOST_STUNNED);
    round_run(round, HIT_GRACE_TICKS);
    assert_int_equal(hearts(round), HEARTS_FULL - 1);
    round_close(round);
}

TEST(step_aside_dodges_a_lunge_and_the_ghost_must_wait_to_try_again)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Object *ghost = warning_ghost(round);
    round_run(round, MS_TO_TICKS(250));
    round->held[0].move = (Vec){0, MOVE_MAX};

    haunt_until(round, ghost, GHOST_CHASING, SECOND);
    assert_int_equal(hearts(round), HEARTS_FULL);
    assert_true(haunt_until(round, ghost, GHOST_WARNING, 3 * SECOND) > MS_TO_TICKS(800));
    round_close(round);
}

TEST(touching_a_ghost_that_is_not_lunging_does_no_harm)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Object *ghost = haunt_raise(round, GHOST_CHASER, 2, 2);

    haunt_pin(round, ghost, GHOST_WARNING_TICKS);
    assert_int_equal(hearts(round), HEARTS_FULL);
    round_until(round, EVENT_HIT, 2 * THINK_TICKS + 1);
    round_close(round);
}

TEST(ghost_hovers_by_a_protected_player_without_lunging)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    player_set_grace(round->world, world_object(round->world, 0), 3 * SECOND);
    Object *ghost = haunt_raise(round, GHOST_CHASER, 6, 2);

    assert_true(haunt_until(round, ghost, GHOST_WARNING, 4 * SECOND) >= 3 * SECOND);
    assert_false(vec_within(ghost->at, round_entity(round, 0)->at, TILE));
    round_close(round);
}

TEST(scattered_ghost_goes_home_and_rests_before_it_rises_again)
{
    TestRound *round = round_open(MODE_COOP, WALLED);
    Object *ghost = haunt_raise(round, GHOST_CHASER, 0, 3);
    ghost->at = tile_centre((Vec){0, 0});
    round_run(round, 1);

    assert_true(ghost_scatter(round->world, ghost));
    assert_int_equal(haunt_state(ghost), GHOST_RETURNING);
    assert_false(ghost_is_solid(ghost));
    haunt_until(round, ghost, GHOST_RESTING, 6 * SECOND);
    assert_true(vec_equal(tile_of(ghost->at), (Vec){0, 3}));
    assert_true(haunt_until(round, ghost, GHOST_PATROLLING, 15 * SECOND) > 4 * SECOND);
    round_close(round);
}

TEST(stun_cancels_a_lunge_and_lasts_its_time)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Object *ghost = warning_ghost(round);
    Vec at = ghost->at;

    assert_true(ghost_stun(round->world, ghost, 2 * SECOND));
    assert_int_equal(haunt_until(round, ghost, GHOST_INVESTIGATING, 3 * SECOND), 2 * SECOND);
    assert_true(vec_equal(ghost->at, at));
    assert_int_equal(hearts(round), HEARTS_FULL);
    round_close(round);
}

TEST(shove_slides_a_ghost_until_a_wall_stops_it)
{
    TestRound *round = round_open(MODE_COOP, HALL);
    Object *ghost = haunt_raise(round, GHOST_CHASER, 10, 3);

    assert_true(ghost_shove(round->world, ghost, DOWN));
    round_run(round, SECOND);
    assert_int_equal(haunt_state(ghost), GHOST_STUNNED);
    assert_int_equal(ghost->at.y, 5 * TILE - GHOST_RADIUS);
    round_close(round);
}

TEST(flare_turns_even_a_warning_into_flight_until_it_burns_out)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Object *ghost = warning_ghost(round);
    int x = ghost->at.x;
    round->world->flare_ticks = 2 * SECOND;

    haunt_until(round, ghost, GHOST_FLEEING, 1);
    assert_int_equal(haunt_until(round, ghost, GHOST_PATROLLING, 3 * SECOND), 2 * SECOND);
    assert_true(ghost->at.x > x + 4 * TILE);
    round_close(round);
}

TEST(resting_ghost_waits_out_a_flare)
{
    TestRound *round = round_open(MODE_COOP, "P.........D........L\n");
    round->world->flare_ticks = 7 * SECOND;

    Object *ghost = world_first(round->world, ENTITY_GHOST);
    assert_true(haunt_until(round, ghost, GHOST_PATROLLING, 8 * SECOND) >= 7 * SECOND);
    round_close(round);
}

TEST(guard_keeps_to_its_post_and_is_gone_once_scattered)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Vec post = tile_centre((Vec){14, 2});
    Object *guard = ghost_raise(round->world, post, GHOST_CHASER, ROLE_GUARD);
    for (int i = 0; i < 20; i++) {
        round_run(round, SECOND);
        assert_true(vec_within(guard->at, post, 5 * TILE));
    }

    assert_true(ghost_scatter(round->world, guard));
    assert_null(world_first(round->world, ENTITY_GHOST));
    round_close(round);
}

TEST(lesson_ghost_lunges_but_does_not_hurt)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Object *ghost = ghost_raise(round->world, tile_centre((Vec){4, 2}), GHOST_CHASER, ROLE_TARGET);

    haunt_until(round, ghost, GHOST_LUNGING, 3 * SECOND);
    round_run(round, SECOND);
    assert_int_equal(hearts(round), HEARTS_FULL);
    round_close(round);
}

TEST(looking_ahead_follows_a_corridor_round_its_corner_and_stops_at_its_end)
{
    Level *level = sketch_level("P..\n"
                                "##.\n"
                                "##L\n");

    assert_true(vec_equal(steering_tile_along(level, (Vec){0}, (Vec){1, 0}, 3), (Vec){2, 1}));
    assert_true(vec_equal(steering_tile_along(level, (Vec){0}, (Vec){1, 0}, 9), (Vec){2, 2}));
    level_release(level);
}

// Player 0 stands three tiles to one side of a ghost, and player 1 `distance` to the other.
static int player_picked(int distance, int quarry)
{
    TestRound *round = round_open(MODE_COOP, HALL);
    Object *ghost = haunt_raise(round, GHOST_CHASER, 15, 2);
    round_join(round, 0, TEAM_NONE);
    round_join(round, 1, TEAM_NONE);
    round_put(round, 0, vec_add(ghost->at, (Vec){-3 * TILE, 0}));
    round_put(round, 1, vec_add(ghost->at, (Vec){distance, 0}));
    ghost->ghost.lead.player = quarry;
    Mind mind = mind_of(round->world, ghost);
    int picked = senses_nearest(&mind)->slot;
    round_close(round);
    return picked;
}

TEST(ghost_picks_the_nearer_player_and_of_two_as_near_the_later_to_join)
{
    assert_int_equal(player_picked(3 * TILE + 2, NO_PLAYER), 0);
    assert_int_equal(player_picked(3 * TILE - 2, NO_PLAYER), 1);
    assert_int_equal(player_picked(3 * TILE, NO_PLAYER), 1);
}

TEST(ghost_keeps_its_quarry_until_another_is_clearly_nearer)
{
    assert_int_equal(player_picked(2 * TILE, 0), 0);
    assert_int_equal(player_picked(TILE, 0), 1);
}

TEST(of_two_lanterns_as_near_the_later_placed_is_the_nearest)
{
    TestRound *round = round_open(MODE_COOP, "L.P.L\n");
    Vec middle = tile_centre((Vec){2, 0});
    assert_ptr_equal(world_nearest(round->world, ENTITY_LANTERN, middle, NULL),
                     round_at(round, 4, 0, ENTITY_LANTERN));
    middle.x--;
    assert_ptr_equal(world_nearest(round->world, ENTITY_LANTERN, middle, NULL),
                     round_at(round, 0, 0, ENTITY_LANTERN));
    round_close(round);
}

TEST(chasing_ghost_is_not_drawn_off_by_the_noise_of_another_player)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Object *ghost = haunt_raise(round, GHOST_CHASER, 7, 2);
    haunt_until(round, ghost, GHOST_CHASING, SECOND);
    round_join(round, 1, TEAM_NONE);
    round_put(round, 1, ghost->at);
    world_report(round->world, EVENT_STRIKE, world_object(round->world, 1), NULL, 0);
    assert_int_equal(ghost->ghost.lead.player, 0);
    round_close(round);
}

// The quarry was seen two tiles to the ghost's right.
static int lunge_aim_at_one_heading(Vec heading)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Object *ghost = haunt_raise(round, GHOST_CHASER, 15, 2);
    ghost->ghost.lead = (Lead){.at = vec_add(ghost->at, (Vec){2 * TILE, 0}), .heading = heading};
    Mind mind = mind_of(round->world, ghost);
    WARNING_STATE.enter(&mind);
    int aim = ghost->aim;
    round_close(round);
    return aim;
}

TEST(lunge_is_aimed_ahead_of_a_walker_but_never_away_from_one_coming_at_it)
{
    assert_in_range(lunge_aim_at_one_heading((Vec){0, WALK_SPEED}), DOWN / 3, DOWN - 1);
    assert_int_equal(lunge_aim_at_one_heading((Vec){-WALK_SPEED, 0}), RIGHT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kinds_are_found_by_name_as_people_type_it),
        cmocka_unit_test(ghost_rests_untouchable_in_its_den_and_then_patrols),
        cmocka_unit_test(patrol_covers_ground_and_seldom_changes_course),
        cmocka_unit_test(ghost_sees_no_further_than_a_lamp_reaches),
        cmocka_unit_test(ghost_does_not_see_through_a_wall),
        cmocka_unit_test(ghost_hears_a_swing_through_a_wall_and_comes_to_look),
        cmocka_unit_test(distant_swing_goes_unheard),
        cmocka_unit_test(fresh_noise_redirects_an_investigation),
        cmocka_unit_test(ghost_that_loses_its_quarry_searches_and_then_gives_up),
        cmocka_unit_test(ghost_ignores_the_fallen_and_the_away),
        cmocka_unit_test(lunge_is_announced_for_400_ms_from_one_spot_along_one_line),
        cmocka_unit_test(lunge_takes_one_heart_and_the_ghost_recoils),
        cmocka_unit_test(step_aside_dodges_a_lunge_and_the_ghost_must_wait_to_try_again),
        cmocka_unit_test(touching_a_ghost_that_is_not_lunging_does_no_harm),
        cmocka_unit_test(ghost_hovers_by_a_protected_player_without_lunging),
        cmocka_unit_test(scattered_ghost_goes_home_and_rests_before_it_rises_again),
        cmocka_unit_test(stun_cancels_a_lunge_and_lasts_its_time),
        cmocka_unit_test(shove_slides_a_ghost_until_a_wall_stops_it),
        cmocka_unit_test(flare_turns_even_a_warning_into_flight_until_it_burns_out),
        cmocka_unit_test(resting_ghost_waits_out_a_flare),
        cmocka_unit_test(guard_keeps_to_its_post_and_is_gone_once_scattered),
        cmocka_unit_test(lesson_ghost_lunges_but_does_not_hurt),
        cmocka_unit_test(looking_ahead_follows_a_corridor_round_its_corner_and_stops_at_its_end),
        cmocka_unit_test(ghost_picks_the_nearer_player_and_of_two_as_near_the_later_to_join),
        cmocka_unit_test(ghost_keeps_its_quarry_until_another_is_clearly_nearer),
        cmocka_unit_test(of_two_lanterns_as_near_the_later_placed_is_the_nearest),
        cmocka_unit_test(chasing_ghost_is_not_drawn_off_by_the_noise_of_another_player),
        cmocka_unit_test(lunge_is_aimed_ahead_of_a_walker_but_never_away_from_one_coming_at_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
