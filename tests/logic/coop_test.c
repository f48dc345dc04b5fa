#include "common/game/world/ghost_contact.h"
#include "common/game/world/items.h"
#include "common/game/world/lantern.h"
#include "common/game/world/score.h"
#include "tests/logic/round.h"

static const char PAIR[] = "P...L...L\n";
static const char STORE[] = "P..k..k..c..C..a..a..b..f......L\n";

static TestRound *team_of(int size, Carry carry)
{
    return round_open_with((WorldSetup){
        .mode = MODE_COOP, .level = sketch_level(PAIR), .team_size = size, .carry = carry});
}

// Player 0 is down, and player 1 stands well away.
static TestRound *one_down(void)
{
    TestRound *round = round_solo(MODE_COOP, "P.......L\n");
    round_join(round, 1, TEAM_NONE);
    round_put(round, 1, tile_centre((Vec){5, 0}));
    round_fell(round, 0);
    return round;
}

TEST(walking_into_a_lantern_lights_it_once)
{
    TestRound *round = round_solo(MODE_COOP, PAIR);
    round->held[0].move.x = MOVE_MAX;
    round_run(round, TICK_RATE);
    assert_int_equal(round->counts[EVENT_LANTERN_LIT], 1);
    assert_int_equal(round->view.status.lanterns[TEAM_NONE], 1);
    assert_int_equal(round->view.status.outcome, OUTCOME_NONE);
    round_close(round);
}

TEST(all_lit_at_once_completes_the_level_and_the_time_left_scores)
{
    TestRound *round = round_solo(MODE_COOP, PAIR);
    const Status *status = world_status(round->world);
    Object *first = round_at(round, 4, 0, ENTITY_LANTERN);
    round_visit(round, 0, first);
    lantern_put_out(round->world, first, NULL);
    round_visit(round, 0, round_at(round, 8, 0, ENTITY_LANTERN));
    assert_int_equal(status->outcome, OUTCOME_NONE);
    round_visit(round, 0, first);
    assert_int_equal(status->outcome, OUTCOME_ALL_LIT);
    assert_int_equal(status->time_bonus, status->seconds_total * POINTS_PER_SECOND_LEFT);
    assert_int_equal(status->scores[TEAM_NONE], status->time_bonus + 2 * POINTS_LANTERN);
    round_close(round);
}

TEST(clock_of_the_level_ends_the_game_and_then_nothing_moves)
{
    Level *level = sketch_level_with(&(LevelInfo){.clock_seconds = 3}, PAIR);
    TestRound *round = round_open_with((WorldSetup){.mode = MODE_COOP, .level = level});
    round_join(round, 0, TEAM_NONE);
    assert_int_equal(round_until(round, EVENT_ENDED, 1000), 3 * TICK_RATE);
    assert_int_equal(round->view.status.outcome, OUTCOME_CLOCK_EXPIRED);
    assert_int_equal(round->view.status.seconds_left, 0);
    round->held[0].move.x = MOVE_MAX;
    round_run(round, 10);
    assert_int_equal(round_entity(round, 0)->at.x, TILE / 2);
    assert_int_equal(round->counts[EVENT_ENDED], 1);
    round_close(round);
}

TEST(bigger_team_has_the_same_time_and_more_lives)
{
    TestRound *small = team_of(1, (Carry){0});
    TestRound *big = team_of(16, (Carry){0});
    assert_int_equal(big->world->status.seconds_total, small->world->status.seconds_total);
    assert_true(big->world->status.lives > small->world->status.lives);
    round_close(small);
    round_close(big);
}

TEST(scores_carry_to_the_next_level_and_a_life_is_won_back)
{
    TestRound *first = round_solo(MODE_COOP, PAIR);
    round_visit(first, 0, round_at(first, 4, 0, ENTITY_LANTERN));
    first->world->status.lives = 1;
    TestRound *second = team_of(1, world_carry(first->world));
    round_join(second, 0, TEAM_NONE);
    assert_int_equal(second->world->status.scores[TEAM_NONE], POINTS_LANTERN);
    assert_int_equal(world_player_score(second->world, 0), POINTS_LANTERN);
    assert_int_equal(second->world->status.lives, 2);
    round_close(first);
    round_close(second);
}

TEST(friend_who_stands_by_revives_the_fallen_for_nothing)
{
    TestRound *round = one_down();
    int lives = round->world->status.lives;
    round_put(round, 1, tile_centre((Vec){1, 0}));
    round_run(round, REVIVE_TICKS / 2);
    assert_in_range(round_entity(round, 0)->progress, 1, PROGRESS_FULL - 1);
    assert_int_equal(round_until(round, EVENT_REVIVED, REVIVE_TICKS), REVIVE_TICKS / 2);
    assert_true(round_entity(round, 0)->hearts > 0);
    assert_true(round_entity(round, 0)->flags & FLAG_GRACE);
    assert_int_equal(round->view.status.lives, lives);
    assert_true(world_player_score(round->world, 1) > world_player_score(round->world, 0) + 50);
    round_close(round);
}

TEST(each_fall_makes_the_next_rescue_longer_up_to_a_limit)
{
    TestRound *round = one_down();
    round_put(round, 1, tile_centre((Vec){1, 0}));
    for (int falls = 1; falls <= 4; falls++) {
        assert_in_range(round_until(round, EVENT_REVIVED, 1000),
                        min_int(falls, 3) * REVIVE_TICKS - 2, min_int(falls, 3) * REVIVE_TICKS);
        assert_int_equal(round_entity(round, 0)->hearts, 1);
        round_fell(round, 0);
        round_put(round, 1, world_object(round->world, 0)->at);
    }
    round_close(round);
}

TEST(reviving_starts_over_if_the_friend_leaves_and_two_are_no_quicker)
{
    TestRound *round = one_down();
    round_visit(round, 1, world_object(round->world, 0));
    round_put(round, 1, tile_centre((Vec){5, 0}));
    round_run(round, 1);
    round_put(round, 1, tile_centre((Vec){1, 0}));
    round_join(round, 2, TEAM_NONE);
    assert_int_equal(round_until(round, EVENT_REVIVED, 1000), REVIVE_TICKS);
    round_close(round);
}

TEST(away_player_neither_revives_nor_is_revived)
{
    for (int away = 0; away <= 1; away++) {
        TestRound *round = one_down();
        round_put(round, 1, tile_centre((Vec){1, 0}));
        world_set_away(round->world, away, true);
        round_run(round, REVIVE_TICKS + 1);
        assert_int_equal(round->counts[EVENT_REVIVED], 0);
        round_close(round);
    }
}

TEST(without_help_getting_up_costs_a_life_and_comes_sooner_alone)
{
    int waits[2];
    for (int is_alone = 0; is_alone <= 1; is_alone++) {
        TestRound *round = one_down();
        int lives = round->world->status.lives;
        world_set_away(round->world, 1, is_alone);
        waits[is_alone] = round_until(round, EVENT_RESPAWN, 20 * TICK_RATE);
        assert_int_equal(round->view.status.lives, lives - 1);
        assert_int_equal(round_entity(round, 0)->hearts, HEARTS_FULL);
        round_close(round);
    }
    assert_true(waits[1] < waits[0]);
}

TEST(game_ends_only_when_all_are_down_with_no_lives_left)
{
    TestRound *round = one_down();
    round->world->status.lives = 0;
    round_run(round, 20 * TICK_RATE);
    assert_int_equal(round_entity(round, 0)->state, AVATAR_DOWN);
    assert_int_equal(round->view.status.outcome, OUTCOME_NONE);
    round_fell(round, 1);
    round_run(round, 1);
    assert_int_equal(round->view.status.outcome, OUTCOME_ALL_DOWN);
    round_close(round);
}

TEST(team_that_is_all_away_has_not_lost)
{
    TestRound *round = round_solo(MODE_COOP, PAIR);
    round->world->status.lives = 0;
    world_set_away(round->world, 0, true);
    round_visit(round, 0, round_at(round, 4, 0, ENTITY_LANTERN));
    assert_int_equal(round->view.status.outcome, OUTCOME_NONE);
    assert_int_equal(round->counts[EVENT_LANTERN_LIT], 0);
    round_close(round);
}

TEST(embers_line_the_walls_that_can_be_reached_and_score_once)
{
    TestRound *round = round_solo(MODE_COOP, "P...#.\n"
                                             "....#.\n"
                                             "...L#.\n");
    round_run(round, 1);
    const Embers *embers = round->view.embers;
    assert_true(embers_has(embers, (Vec){1, 0}));
    assert_false(embers_has(embers, (Vec){1, 1}));
    assert_false(embers_has(embers, (Vec){3, 2}));
    assert_false(embers_has(embers, (Vec){5, 0}));
    round_put(round, 0, tile_centre((Vec){1, 0}));
    round_run(round, 5);
    assert_false(embers_has(embers, (Vec){1, 0}));
    assert_int_equal(round->counts[EVENT_EMBER], 1);
    assert_true(round->view.status.scores[TEAM_NONE] > 0);
    round_close(round);
}

TEST(armour_absorbs_one_hit_and_a_second_suit_is_left_lying)
{
    TestRound *round = round_solo(MODE_COOP, STORE);
    round_visit(round, 0, round_at(round, 15, 0, ENTITY_ARMOUR));
    round_visit(round, 0, round_at(round, 18, 0, ENTITY_ARMOUR));
    assert_int_equal(round_count(round, ENTITY_ARMOUR), 1);
    round_put(round, 0, tile_centre((Vec){0, 0}));
    player_hurt(round->world, world_object(round->world, 0), NULL, RIGHT);
    round_run(round, 1);
    assert_int_equal(round->counts[EVENT_ARMOUR_BROKEN], 1);
    assert_int_equal(round_entity(round, 0)->hearts, HEARTS_FULL);
    assert_false(round_entity(round, 0)->flags & FLAG_ARMOUR);
    round_close(round);
}

TEST(chest_pays_once_and_fills_the_hearts)
{
    TestRound *round = round_solo(MODE_COOP, STORE);
    round_player(round, 0)->hearts = 1;
    round_visit(round, 0, round_at(round, 9, 0, ENTITY_CHEST));
    round_run(round, 5);
    assert_int_equal(world_player_score(round->world, 0), POINTS_CHEST);
    assert_int_equal(round_entity(round, 0)->hearts, HEARTS_FULL);
    round_close(round);
}

TEST(locked_chest_rattles_once_a_visit_and_uses_up_a_key)
{
    TestRound *round = round_solo(MODE_COOP, STORE);
    Object *chest = round_at(round, 12, 0, ENTITY_CHEST);
    round_visit(round, 0, chest);
    round_run(round, 5);
    assert_int_equal(round->counts[EVENT_CHEST_LOCKED], 1);
    assert_int_equal(chest->state, CHEST_LOCKED);
    round_visit(round, 0, round_at(round, 3, 0, ENTITY_KEY));
    round_visit(round, 0, chest);
    assert_int_equal(round->last[EVENT_CHEST_OPENED].value, POINTS_LOCKED_CHEST);
    assert_int_equal(round_entity(round, 0)->flags, FLAG_ARMOUR);
    round_close(round);
}

TEST(weapon_is_taken_with_use_and_its_rack_stays)
{
    TestRound *round = round_solo(MODE_COOP, STORE);
    round_visit(round, 0, round_at(round, 21, 0, ENTITY_WEAPON));
    assert_int_equal(round_entity(round, 0)->variant, WEAPON_SWORD);
    round_press(round, 0, BUTTON_USE, 5);
    assert_int_equal(round_entity(round, 0)->variant, WEAPON_BOW);
    assert_int_equal(round->counts[EVENT_PICKUP], 1);
    assert_int_equal(round_count(round, ENTITY_WEAPON), 1);
    round_close(round);
}

TEST(flare_frightens_ghosts_for_a_while_and_each_catch_doubles_the_reward)
{
    TestRound *round = round_solo(MODE_COOP, STORE);
    Object *ghosts[3];
    for (int i = 0; i < COUNT_OF(ghosts); i++) {
        ghosts[i] = round_ghost(round, (Vec){(4 + 4 * i) * TILE, 0});
    }
    round_visit(round, 0, round_at(round, 24, 0, ENTITY_FLARE));
    assert_int_equal(round->view.status.flare_seconds, FLARE_SECONDS);
    for (int i = 0; i < COUNT_OF(ghosts); i++) {
        assert_true(ghost_is_fleeing(ghosts[i]));
        round_visit(round, 0, ghosts[i]);
        assert_int_equal(round->last[EVENT_GHOST_CAUGHT].value, POINTS_FIRST_CATCH << i);
    }
    assert_true(world_player_score(round->world, 0) >= 7 * POINTS_FIRST_CATCH);
    round_run(round, FLARE_SECONDS * TICK_RATE);
    assert_int_equal(round->view.status.flare_seconds, 0);
    round_close(round);
}

TEST(a_flare_among_many_ghosts_pays_little_after_its_first_four)
{
    TestRound *round = round_solo(MODE_COOP, STORE);
    Object *ghost = round_ghost(round, (Vec){4 * TILE, 0});
    round->world->flare_ticks = TICK_RATE;
    round->world->flare_catches = 4;
    round_run(round, 1);
    round_visit(round, 0, ghost);
    assert_int_equal(round->last[EVENT_GHOST_CAUGHT].value, POINTS_LATE_CATCH);
    round_close(round);
}

TEST(lives_that_friends_brought_leave_with_them)
{
    TestRound *crowd = team_of(15, (Carry){0});
    crowd->world->status.lives -= 3;
    TestRound *alone = team_of(1, world_carry(crowd->world));
    assert_int_equal(alone->world->status.lives, 1);
    round_close(crowd);
    round_close(alone);
}

TEST(team_starts_together_on_a_level_made_for_sides)
{
    TestRound *round = round_solo(MODE_COOP, "S..L..M\n");
    round_join(round, 1, TEAM_NONE);
    assert_true(vec_equal(round_player(round, 0)->avatar.at, round_player(round, 1)->avatar.at));
    round_close(round);
}

TEST(any_weapon_catches_a_fleeing_ghost)
{
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        TestRound *round = round_solo(MODE_COOP, "LP.\n");
        round_player(round, 0)->avatar.weapon = weapon;
        round_ghost(round, (Vec){TILE, 0});
        round->world->flare_ticks = TICK_RATE;
        round_press(round, 0, BUTTON_ATTACK, 1);
        round_until(round, EVENT_GHOST_CAUGHT, TICK_RATE / 2);
        assert_int_equal(round->last[EVENT_GHOST_CAUGHT].actor, 0);
        round_close(round);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walking_into_a_lantern_lights_it_once),
        cmocka_unit_test(all_lit_at_once_completes_the_level_and_the_time_left_scores),
        cmocka_unit_test(clock_of_the_level_ends_the_game_and_then_nothing_moves),
        cmocka_unit_test(bigger_team_has_the_same_time_and_more_lives),
        cmocka_unit_test(scores_carry_to_the_next_level_and_a_life_is_won_back),
        cmocka_unit_test(friend_who_stands_by_revives_the_fallen_for_nothing),
        cmocka_unit_test(each_fall_makes_the_next_rescue_longer_up_to_a_limit),
        cmocka_unit_test(reviving_starts_over_if_the_friend_leaves_and_two_are_no_quicker),
        cmocka_unit_test(away_player_neither_revives_nor_is_revived),
        cmocka_unit_test(without_help_getting_up_costs_a_life_and_comes_sooner_alone),
        cmocka_unit_test(game_ends_only_when_all_are_down_with_no_lives_left),
        cmocka_unit_test(team_that_is_all_away_has_not_lost),
        cmocka_unit_test(embers_line_the_walls_that_can_be_reached_and_score_once),
        cmocka_unit_test(armour_absorbs_one_hit_and_a_second_suit_is_left_lying),
        cmocka_unit_test(chest_pays_once_and_fills_the_hearts),
        cmocka_unit_test(locked_chest_rattles_once_a_visit_and_uses_up_a_key),
        cmocka_unit_test(weapon_is_taken_with_use_and_its_rack_stays),
        cmocka_unit_test(flare_frightens_ghosts_for_a_while_and_each_catch_doubles_the_reward),
        cmocka_unit_test(a_flare_among_many_ghosts_pays_little_after_its_first_four),
        cmocka_unit_test(lives_that_friends_brought_leave_with_them),
        cmocka_unit_test(team_starts_together_on_a_level_made_for_sides),
        cmocka_unit_test(any_weapon_catches_a_fleeing_ghost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
