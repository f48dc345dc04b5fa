#include "common/game/world/lantern.h"
#include "common/game/world/score.h"
#include "tests/logic/round.h"

enum { TURN_TICKS = MS_TO_TICKS(1500) };

static const char LANE[] = "S...L...a...L...M\n";

static TestRound *one_a_side(const LevelInfo *info)
{
    TestRound *round =
        round_open_with((WorldSetup){.mode = MODE_VERSUS, .level = sketch_level_with(info, LANE)});
    round_join(round, 0, TEAM_SUN);
    round_join(round, 1, TEAM_MOON);
    return round;
}

static Object *lantern(const TestRound *round, int index)
{
    return round_at(round, 4 + 8 * index, 0, ENTITY_LANTERN);
}

TEST(each_side_starts_at_its_own_spawn_with_the_weapons_spread)
{
    TestRound *round = round_open(MODE_VERSUS, LANE);
    int weapons[TEAM_COUNT][WEAPON_COUNT] = {{0}};
    for (int player = 0; player < 4 * WEAPON_COUNT; player++) {
        Team team = player % 2 ? TEAM_MOON : TEAM_SUN;
        round_join(round, player, team);
        const Avatar *avatar = world_avatar(round->world, player);
        assert_int_equal(tile_of(avatar->at).x, team == TEAM_SUN ? 0 : 16);
        weapons[team][avatar->weapon]++;
    }
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        assert_int_equal(weapons[TEAM_SUN][weapon], 2);
        assert_int_equal(weapons[TEAM_MOON][weapon], 2);
    }
    round_run(round, 1);
    assert_null(round->view.embers);
    round_close(round);
}

TEST(side_without_a_spawn_takes_the_common_ones_in_turn)
{
    TestRound *round = round_open(MODE_VERSUS, "SPLP\n");
    for (int player = 0; player < 4; player++) {
        round_join(round, player, TEAM_MOON);
        assert_int_equal(tile_of(world_avatar(round->world, player)->at).x, player % 2 ? 3 : 1);
    }
    round_close(round);
}

TEST(standing_a_second_and_a_half_turns_a_lantern_even_from_the_other_side)
{
    TestRound *round = one_a_side(&(LevelInfo){0});
    lantern_light(round->world, lantern(round, 0), NULL, TEAM_MOON);
    round_put(round, 0, tile_centre((Vec){3, 0}));
    round_run(round, TURN_TICKS - 1);
    const EntityState *turning = round_entity(round, lantern(round, 0)->slot);
    assert_int_equal(turning->team, TEAM_MOON);
    assert_int_equal(turning->variant, TEAM_SUN);
    assert_int_equal(turning->progress, PROGRESS_FULL - 1);
    round_run(round, 1);
    assert_int_equal(round->view.status.lanterns[TEAM_SUN], 1);
    assert_int_equal(round->view.status.lanterns[TEAM_MOON], 0);
    round_close(round);
}

TEST(extra_commands_do_not_turn_a_lantern_sooner)
{
    TestRound *round = one_a_side(&(LevelInfo){0});
    round_put(round, 0, lantern(round, 0)->at);
    for (int i = 0; i < 500; i++) {
        world_command(round->world, 0, (Command){0}, 0);
    }
    assert_int_equal(round_until(round, EVENT_LANTERN_LIT, 1000), TURN_TICKS);
    round_close(round);
}

TEST(contested_lantern_waits_until_the_foe_falls)
{
    TestRound *round = one_a_side(&(LevelInfo){0});
    round_put(round, 0, lantern(round, 0)->at);
    round_run(round, 30);
    round_put(round, 1, lantern(round, 0)->at);
    round_run(round, 3 * TURN_TICKS);
    round_fell(round, 1);
    assert_int_equal(round_until(round, EVENT_LANTERN_LIT, 1000), TURN_TICKS - 30);
    round_close(round);
}

TEST(half_turned_lantern_slips_back_when_left_and_then_sleeps)
{
    TestRound *round = one_a_side(&(LevelInfo){0});
    round_put(round, 0, lantern(round, 0)->at);
    round_run(round, TURN_TICKS / 2);
    round_put(round, 0, tile_centre((Vec){0, 0}));
    round_run(round, TURN_TICKS);
    assert_int_equal(lantern(round, 0)->progress, 0);
    assert_int_equal(lantern(round, 0)->variant, TEAM_NONE);
    assert_int_equal(bits_next(round->world->pool.awake, SLOT_WORDS, 0), -1);
    round_close(round);
}

TEST(lanterns_score_by_the_second_and_the_clock_decides)
{
    for (int owner = TEAM_NONE; owner < TEAM_COUNT; owner++) {
        TestRound *round = one_a_side(&(LevelInfo){.clock_seconds = 4});
        if (owner != TEAM_NONE) {
            lantern_light(round->world, lantern(round, 0), NULL, (Team)owner);
        }
        round_until(round, EVENT_ENDED, 4 * TICK_RATE);
        assert_int_equal(round->view.status.scores[owner], owner == TEAM_NONE ? 0 : 4);
        assert_int_equal(round->view.status.outcome, OUTCOME_CLOCK_EXPIRED);
        assert_int_equal(round->view.status.winner, owner);
        round_close(round);
    }
}

TEST(owning_every_lantern_for_five_unbroken_seconds_wins)
{
    TestRound *round = one_a_side(&(LevelInfo){0});
    lantern_light(round->world, lantern(round, 0), NULL, TEAM_MOON);
    lantern_light(round->world, lantern(round, 1), NULL, TEAM_MOON);
    round_run(round, 4 * TICK_RATE);
    assert_int_equal(round->view.status.hold_seconds, 1);
    lantern_light(round->world, lantern(round, 1), NULL, TEAM_SUN);
    round_run(round, 1);
    assert_int_equal(round->view.status.hold_seconds, 0);
    lantern_light(round->world, lantern(round, 1), NULL, TEAM_MOON);
    assert_int_equal(round_until(round, EVENT_ENDED, 1000), 5 * TICK_RATE);
    assert_int_equal(round->view.status.outcome, OUTCOME_WON);
    assert_int_equal(round->view.status.winner, TEAM_MOON);
    round_close(round);
}

TEST(fallen_respawn_at_home_after_four_seconds_protected_and_are_never_revived)
{
    TestRound *round = one_a_side(&(LevelInfo){0});
    round_join(round, 2, TEAM_SUN);
    round_put(round, 0, tile_centre((Vec){1, 0}));
    round_fell(round, 0);
    assert_int_equal(round_until(round, EVENT_RESPAWN, 1000), 4 * TICK_RATE);
    assert_int_equal(round_entity(round, 0)->at.x, TILE / 2);
    assert_int_equal(round_entity(round, 0)->hearts, HEARTS_FULL);
    assert_true(round_entity(round, 0)->flags & FLAG_GRACE);
    round_close(round);
}

TEST(each_press_of_use_while_down_picks_the_next_weapon)
{
    TestRound *round = one_a_side(&(LevelInfo){0});
    round_press(round, 0, BUTTON_USE, 5);
    round_run(round, 1);
    assert_int_equal(round_entity(round, 0)->variant, WEAPON_SWORD);
    round_fell(round, 0);
    round_press(round, 0, BUTTON_USE, 5);
    round_until(round, EVENT_RESPAWN, 1000);
    assert_int_equal(round_entity(round, 0)->variant, WEAPON_SHIELD);
    round_close(round);
}

TEST(felling_a_foe_scores_for_the_player_but_not_the_side)
{
    TestRound *round = round_duel(WEAPON_SWORD, WEAPON_BOW, TILE);
    round_player(round, 1)->hearts = 1;
    round_press(round, 0, BUTTON_ATTACK, 10);
    assert_int_equal(round->last[EVENT_DOWN].value, ENTITY_PLAYER);
    assert_int_equal(world_player_score(round->world, 0), POINTS_FOE);
    assert_int_equal(round->view.status.scores[TEAM_SUN], 0);
    round_close(round);
}

TEST(arrow_does_not_turn_a_lantern)
{
    TestRound *round = one_a_side(&(LevelInfo){0});
    round_player(round, 0)->avatar.weapon = WEAPON_BOW;
    round_press(round, 0, BUTTON_ATTACK, TICK_RATE);
    round_until(round, EVENT_ARROW_STOPPED, TICK_RATE);
    assert_int_equal(round->counts[EVENT_LANTERN_LIT], 0);
    round_close(round);
}

TEST(supplies_come_back_but_never_pile_up)
{
    TestRound *round = one_a_side(&(LevelInfo){0});
    round_visit(round, 0, round_at(round, 8, 0, ENTITY_ARMOUR));
    assert_int_equal(round_count(round, ENTITY_ARMOUR), 0);
    round_run(round, 60 * TICK_RATE);
    assert_int_equal(round_count(round, ENTITY_ARMOUR), 1);
    round_close(round);
}

TEST(no_arrow_is_left_hanging_when_the_round_ends)
{
    TestRound *round = round_duel(WEAPON_BOW, WEAPON_SWORD, -2 * TILE);
    round_press(round, 0, BUTTON_ATTACK, TICK_RATE);
    round->world->clock_ticks = 3;
    round_run(round, 2);
    assert_int_equal(round_count(round, ENTITY_ARROW), 1);
    round_run(round, 1);
    assert_int_equal(round_count(round, ENTITY_ARROW), 0);
    round_close(round);
}

TEST(lantern_is_not_turned_through_a_wall)
{
    TestRound *round = round_solo(MODE_VERSUS, "...\n"
                                               ".#L\n"
                                               ".S#\n"
                                               "...\n");
    round_put(round, 0, (Vec){2 * TILE - AVATAR_RADIUS, 2 * TILE + AVATAR_RADIUS});
    round_run(round, TURN_TICKS);
    assert_int_equal(round->counts[EVENT_LANTERN_LIT], 0);
    round_close(round);
}

TEST(half_turned_lantern_slips_back_twice_as_fast_as_it_turned)
{
    TestRound *round = one_a_side(&(LevelInfo){0});
    round_put(round, 0, lantern(round, 0)->at);
    round_run(round, 60);
    round_put(round, 0, tile_centre((Vec){0, 0}));
    round_run(round, 20);
    round_put(round, 0, lantern(round, 0)->at);
    assert_int_equal(round_until(round, EVENT_LANTERN_LIT, 1000), TURN_TICKS - 20);
    round_close(round);
}

TEST(a_side_gains_nothing_from_the_turning_that_its_foe_did)
{
    TestRound *round = one_a_side(&(LevelInfo){0});
    round_put(round, 0, lantern(round, 0)->at);
    round_run(round, TURN_TICKS - 1);
    round_fell(round, 0);
    round_put(round, 1, lantern(round, 0)->at);
    assert_int_equal(round_until(round, EVENT_LANTERN_LIT, 1000), TURN_TICKS);
    round_close(round);
}

// The Sun has held the only lantern for four seconds.
static TestRound *sun_about_to_win(void)
{
    TestRound *round = round_solo(MODE_VERSUS, "S...L...M\n");
    lantern_light(round->world, lantern(round, 0), NULL, TEAM_SUN);
    round_run(round, 4 * TICK_RATE);
    return round;
}

TEST(hold_starts_afresh_when_the_only_lantern_passes_straight_to_the_other_side)
{
    TestRound *round = sun_about_to_win();
    lantern_light(round->world, lantern(round, 0), NULL, TEAM_MOON);
    assert_int_equal(round_until(round, EVENT_ENDED, 1000), 5 * TICK_RATE);
    assert_int_equal(round->view.status.winner, TEAM_MOON);
    round_close(round);
}

TEST(hold_starts_afresh_after_a_lantern_has_been_dark)
{
    TestRound *round = sun_about_to_win();
    lantern_put_out(round->world, lantern(round, 0), NULL);
    round_run(round, 10 * TICK_RATE);
    assert_int_equal(round->view.status.outcome, OUTCOME_NONE);
    lantern_light(round->world, lantern(round, 0), NULL, TEAM_SUN);
    assert_int_equal(round_until(round, EVENT_ENDED, 1000), 5 * TICK_RATE);
    round_close(round);
}

static int winner_on_time(int sun, int moon)
{
    TestRound *round = one_a_side(&(LevelInfo){.clock_seconds = 1});
    score_add_to_team(round->world, TEAM_SUN, sun);
    score_add_to_team(round->world, TEAM_MOON, moon);
    round_until(round, EVENT_ENDED, TICK_RATE);
    int winner = round->view.status.winner;
    round_close(round);
    return winner;
}

TEST(when_time_is_up_one_point_decides_and_equal_scores_draw)
{
    assert_int_equal(winner_on_time(41, 40), TEAM_SUN);
    assert_int_equal(winner_on_time(40, 41), TEAM_MOON);
    assert_int_equal(winner_on_time(40, 40), TEAM_NONE);
}

TEST(side_far_behind_rallies_and_turns_lanterns_twice_as_fast)
{
    TestRound *round = one_a_side(&(LevelInfo){0});
    round->world->status.scores[TEAM_SUN] = 30;
    round_put(round, 1, lantern(round, 1)->at);
    assert_in_range(round_until(round, EVENT_LANTERN_LIT, TURN_TICKS), TURN_TICKS / 2,
                    TURN_TICKS / 2 + 1);
    assert_int_equal(round->view.status.rallying, TEAM_MOON);

    round_run(round, 20 * TICK_RATE);
    assert_int_equal(round->view.status.rallying, TEAM_NONE);
    round_close(round);
}

TEST(round_ends_once_a_lead_is_out_of_reach)
{
    TestRound *round = one_a_side(&(LevelInfo){.clock_seconds = 60});
    round->world->status.scores[TEAM_MOON] = 101;
    assert_int_equal(round_until(round, EVENT_ENDED, 20 * TICK_RATE) / TICK_RATE, 10);
    assert_int_equal(round->view.status.outcome, OUTCOME_WON);
    assert_int_equal(round->view.status.winner, TEAM_MOON);
    round_close(round);
}

TEST(each_side_counts_its_captures_and_the_foes_that_it_downs)
{
    TestRound *round = one_a_side(&(LevelInfo){0});
    round_put(round, 0, lantern(round, 0)->at);
    round_until(round, EVENT_LANTERN_LIT, TURN_TICKS);
    round_player(round, 0)->hearts = 1;
    player_hurt(round->world, world_object(round->world, 0), world_object(round->world, 1), LEFT);

    const Status *status = world_status(round->world);
    assert_memory_equal(status->captures, ((int32_t[TEAM_COUNT]){[TEAM_SUN] = 1}),
                        sizeof status->captures);
    assert_memory_equal(status->downs, ((int32_t[TEAM_COUNT]){[TEAM_MOON] = 1}),
                        sizeof status->downs);
    round_close(round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_side_starts_at_its_own_spawn_with_the_weapons_spread),
        cmocka_unit_test(side_without_a_spawn_takes_the_common_ones_in_turn),
        cmocka_unit_test(standing_a_second_and_a_half_turns_a_lantern_even_from_the_other_side),
        cmocka_unit_test(extra_commands_do_not_turn_a_lantern_sooner),
        cmocka_unit_test(contested_lantern_waits_until_the_foe_falls),
        cmocka_unit_test(half_turned_lantern_slips_back_when_left_and_then_sleeps),
        cmocka_unit_test(lanterns_score_by_the_second_and_the_clock_decides),
        cmocka_unit_test(owning_every_lantern_for_five_unbroken_seconds_wins),
        cmocka_unit_test(fallen_respawn_at_home_after_four_seconds_protected_and_are_never_revived),
        cmocka_unit_test(each_press_of_use_while_down_picks_the_next_weapon),
        cmocka_unit_test(felling_a_foe_scores_for_the_player_but_not_the_side),
        cmocka_unit_test(arrow_does_not_turn_a_lantern),
        cmocka_unit_test(supplies_come_back_but_never_pile_up),
        cmocka_unit_test(no_arrow_is_left_hanging_when_the_round_ends),
        cmocka_unit_test(lantern_is_not_turned_through_a_wall),
        cmocka_unit_test(half_turned_lantern_slips_back_twice_as_fast_as_it_turned),
        cmocka_unit_test(a_side_gains_nothing_from_the_turning_that_its_foe_did),
        cmocka_unit_test(
            hold_starts_afresh_when_the_only_lantern_passes_straight_to_the_other_side),
        cmocka_unit_test(hold_starts_afresh_after_a_lantern_has_been_dark),
        cmocka_unit_test(when_time_is_up_one_point_decides_and_equal_scores_draw),
        cmocka_unit_test(side_far_behind_rallies_and_turns_lanterns_twice_as_fast),
        cmocka_unit_test(round_ends_once_a_lead_is_out_of_reach),
        cmocka_unit_test(each_side_counts_its_captures_and_the_foes_that_it_downs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
