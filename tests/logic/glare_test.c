// What light does to ghosts, and how they share the floor.
#include "common/game/ghosts/glare.h"
#include "common/game/world/lantern.h"
#include "tests/logic/haunt.h"

enum { SECOND = TICK_RATE };

static const char HALL[] = "L.............................\n"
                           "..............................\n"
                           "....P...............L.........\n"
                           "..............................\n"
                           "..............................\n";

static Object *self(const TestRound *round, int player)
{
    return world_object(round->world, player);
}

static int patrol_speed(bool is_lantern_lit, int difficulty)
{
    TestRound *round = round_open_with(
        (WorldSetup){.mode = MODE_COOP, .level = sketch_level(HALL), .difficulty = difficulty});
    if (is_lantern_lit) {
        lantern_light(round->world, round_at(round, 20, 2, ENTITY_LANTERN), NULL, TEAM_NONE);
    }
    Object *ghost = haunt_raise(round, GHOST_CHASER, 19, 2);
    haunt_pin(round, ghost, SECOND);
    int speed = vec_length(ghost->velocity);
    round_close(round);
    return speed;
}

TEST(ghost_is_half_as_quick_in_a_lanterns_light_as_in_the_dark)
{
    assert_in_range(patrol_speed(true, DIFFICULTY_NORMAL), 1,
                    patrol_speed(false, DIFFICULTY_NORMAL) / 2);
}

TEST(ghosts_are_quicker_on_hard_than_on_easy)
{
    assert_true(patrol_speed(false, DIFFICULTY_HARD) > patrol_speed(false, DIFFICULTY_EASY));
}

TEST(ghost_does_not_see_a_shuttered_player_until_the_lamp_opens)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    round->held[0].buttons = BUTTON_SHUTTER;
    round_run(round, 1);
    Object *ghost = haunt_raise(round, GHOST_CHASER, 9, 2);
    haunt_pin(round, ghost, SECOND / 2);
    assert_int_equal(haunt_state(ghost), GHOST_PATROLLING);

    round->held[0].buttons = 0;
    haunt_until(round, ghost, GHOST_CHASING, 2 * THINK_TICKS);
    round_close(round);
}

TEST(flash_dazzles_the_near_and_draws_the_rest_off_a_friend)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    round_join(round, 1, TEAM_NONE);
    round_put(round, 1, tile_centre((Vec){14, 2}));
    player_set_grace(round->world, self(round, 1), 60 * SECOND);
    Object *far = haunt_raise(round, GHOST_CHASER, 12, 2);
    round->held[0].buttons = BUTTON_SHUTTER;
    round_run(round, 2 * SECOND);
    assert_int_equal(far->ghost.lead.player, 1);

    const Object *near = haunt_raise(round, GHOST_CHASER, 6, 2);
    round->held[0].buttons = 0;
    round_run(round, SECOND);
    assert_int_equal(haunt_state(near), GHOST_STUNNED);
    assert_int_equal(haunt_state(far), GHOST_CHASING);
    assert_int_equal(far->ghost.lead.player, 0);
    round_run(round, 5 * SECOND / 2);
    assert_int_equal(haunt_state(near), GHOST_STUNNED);
    round_close(round);
}

TEST(flash_holds_the_pack_back_only_if_it_dazzles_one)
{
    for (int dazzles = 0; dazzles < 2; dazzles++) {
        TestRound *round = round_solo(MODE_COOP, HALL);
        round->held[0].buttons = BUTTON_SHUTTER;
        round_run(round, 2 * SECOND);
        const Object *far = haunt_raise(round, GHOST_CHASER, 9, 3);
        if (dazzles) {
            haunt_raise(round, GHOST_CHASER, 2, 2);
        }
        round->held[0].buttons = 0;
        assert_int_equal(haunt_until(round, far, GHOST_WARNING, 4 * SECOND) >= 3 * SECOND, dazzles);
        round_close(round);
    }
}

TEST(respawn_clears_the_ghosts_that_wait_beside_it)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    round_fell(round, 0);
    const Object *near = haunt_raise(round, GHOST_CHASER, 6, 2);
    const Object *far = haunt_raise(round, GHOST_CHASER, 25, 2);

    player_respawn(round->world, self(round, 0));
    assert_false(ghost_is_solid(near));
    assert_true(ghost_is_solid(far));
    round_close(round);
}

static void assert_apart_and_in_turn(const World *world)
{
    int attacking = 0;
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        attacking += haunt_state(ghost) == GHOST_WARNING || haunt_state(ghost) == GHOST_LUNGING;
        for (const Object *other = ghost->next; other; other = other->next) {
            assert_false(ghost_is_solid(ghost) && ghost_is_solid(other) &&
                         vec_within(ghost->at, other->at, 2 * GHOST_RADIUS - 1));
        }
    }
    assert_in_range(attacking, 0, 1);
}

TEST(ghosts_from_one_den_never_overlap_and_lunge_one_at_a_time)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    player_set_grace(round->world, self(round, 0), 8 * SECOND);
    for (int i = 0; i < 6; i++) {
        ghost_raise(round->world, tile_centre((Vec){8, 2}), i % GHOST_SNUFFER, ROLE_HAUNT);
    }
    for (int tick = 0; tick < 30 * SECOND; tick++) {
        round_player(round, 0)->hearts = HEARTS_FULL;
        round_run(round, 1);
        assert_apart_and_in_turn(round->world);
    }
    assert_true(round->counts[EVENT_HIT] >= 5);
    round_close(round);
}

TEST(ghosts_that_meet_in_a_corridor_do_not_stay_jammed)
{
    TestRound *round = round_open(MODE_COOP, "P............L\n");
    Object *left = haunt_raise(round, GHOST_CHASER, 6, 0);
    Object *right = haunt_raise(round, GHOST_CHASER, 7, 0);
    left->ghost.goal = (Vec){13, 0};
    right->ghost.goal = (Vec){0, 0};

    int ticks = 0;
    for (; vec_within(left->at, right->at, 3 * TILE) && ticks < 10 * SECOND; ticks++) {
        round_run(round, 1);
    }
    assert_in_range(ticks, 1, 10 * SECOND - 1);
    round_close(round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ghost_is_half_as_quick_in_a_lanterns_light_as_in_the_dark),
        cmocka_unit_test(ghosts_are_quicker_on_hard_than_on_easy),
        cmocka_unit_test(ghost_does_not_see_a_shuttered_player_until_the_lamp_opens),
        cmocka_unit_test(flash_dazzles_the_near_and_draws_the_rest_off_a_friend),
        cmocka_unit_test(flash_holds_the_pack_back_only_if_it_dazzles_one),
        cmocka_unit_test(respawn_clears_the_ghosts_that_wait_beside_it),
        cmocka_unit_test(ghosts_from_one_den_never_overlap_and_lunge_one_at_a_time),
        cmocka_unit_test(ghosts_that_meet_in_a_corridor_do_not_stay_jammed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
