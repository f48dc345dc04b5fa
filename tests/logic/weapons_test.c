#include "common/game/weapons/arrow.h"
#include "common/game/weapons/melee.h"
#include "common/game/world/score.h"
#include "tests/logic/round.h"

enum { NEAR = 3 * TILE / 2, FAR = 6 * TILE, ATTACK_TICKS = 60, FULL_DRAW_TICKS = 60 };

static const char ROOM[] = "..........\n"
                           ".P.......L\n"
                           "..........\n"
                           ".........L\n";

static int hearts(const TestRound *round, int player)
{
    return round_entity(round, player)->hearts;
}

static void attack(TestRound *round, int player, int hold_ticks)
{
    round_press(round, player, BUTTON_ATTACK, hold_ticks);
    round_run(round, ATTACK_TICKS);
}

static TestRound *solo_with(WeaponId weapon)
{
    TestRound *round = round_solo(MODE_COOP, ROOM);
    round_player(round, 0)->avatar.weapon = weapon;
    return round;
}

TEST(sword_takes_one_heart_and_knocks_its_victim_back)
{
    TestRound *round = round_duel(WEAPON_SWORD, WEAPON_BOW, NEAR);
    int before = round_entity(round, 1)->at.x;
    attack(round, 0, 1);
    assert_int_equal(hearts(round, 1), HEARTS_FULL - 1);
    assert_true(round_entity(round, 1)->at.x > before + TILE / 2);
    assert_int_equal(round->last[EVENT_HIT].actor, 0);
    assert_int_equal(round->last[EVENT_HIT].target, 1);
    round_close(round);
}

TEST(sword_misses_what_is_behind_it_or_out_of_reach)
{
    const int gaps[] = {-TILE, 3 * TILE};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        TestRound *round = round_duel(WEAPON_SWORD, WEAPON_BOW, gaps[i]);
        attack(round, 0, 1);
        assert_int_equal(hearts(round, 1), HEARTS_FULL);
        round_close(round);
    }
}

TEST(no_weapon_reaches_through_a_wall)
{
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        TestRound *round = round_solo(MODE_VERSUS, "...L\n"
                                                   ".S#.\n"
                                                   ".#M.\n"
                                                   "....\n");
        round_join(round, 1, TEAM_MOON);
        round_player(round, 0)->avatar.weapon = weapon;
        round_put(round, 0, (Vec){2 * TILE - AVATAR_RADIUS, 2 * TILE - AVATAR_RADIUS - 1});
        round_put(round, 1, (Vec){2 * TILE + AVATAR_RADIUS, 2 * TILE + AVATAR_RADIUS});
        round->held[0].aim = DOWN / 2;
        attack(round, 0, 1);
        assert_int_equal(hearts(round, 1), HEARTS_FULL);
        round_close(round);
    }
}

TEST(no_weapon_hurts_a_friend)
{
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        TestRound *round = solo_with((WeaponId)weapon);
        round_join(round, 1, TEAM_NONE);
        round_put(round, 1, tile_centre((Vec){2, 1}));
        attack(round, 0, 1);
        assert_int_equal(hearts(round, 1), HEARTS_FULL);
        round_close(round);
    }
}

TEST(shield_blocks_a_sword_from_the_front_and_staggers_its_bearer)
{
    TestRound *round = round_duel(WEAPON_SWORD, WEAPON_SHIELD, NEAR);
    round->held[1].buttons = BUTTON_ATTACK;
    round_press(round, 0, BUTTON_ATTACK, 1);
    round_until(round, EVENT_BLOCK, ATTACK_TICKS);
    assert_int_equal(hearts(round, 1), HEARTS_FULL);
    assert_int_equal(round_entity(round, 0)->state, AVATAR_STAGGER);
    round_close(round);
}

TEST(shield_is_no_help_lowered_or_facing_away)
{
    const Command stances[] = {{.aim = LEFT}, {.aim = RIGHT, .buttons = BUTTON_ATTACK}};
    for (int i = 0; i < COUNT_OF(stances); i++) {
        TestRound *round = round_duel(WEAPON_SWORD, WEAPON_SHIELD, NEAR);
        round->held[1] = stances[i];
        attack(round, 0, 1);
        assert_int_equal(hearts(round, 1), HEARTS_FULL - 1);
        round_close(round);
    }
}

TEST(bash_hurts_and_staggers)
{
    TestRound *round = round_duel(WEAPON_SHIELD, WEAPON_SWORD, NEAR);
    round_press(round, 0, BUTTON_ATTACK, 1);
    round_until(round, EVENT_BASH, ATTACK_TICKS);
    round_run(round, 15);
    assert_int_equal(hearts(round, 1), HEARTS_FULL - 1);
    assert_int_equal(round_entity(round, 1)->state, AVATAR_STAGGER);
    round_close(round);
}

TEST(shield_blocks_a_bash)
{
    TestRound *round = round_duel(WEAPON_SHIELD, WEAPON_SHIELD, NEAR);
    round->held[1].buttons = BUTTON_ATTACK;
    attack(round, 0, 1);
    assert_int_equal(round->counts[EVENT_BLOCK], 1);
    assert_int_equal(hearts(round, 1), HEARTS_FULL);
    round_close(round);
}

TEST(only_a_full_draw_pierces_a_shield)
{
    TestRound *round = round_duel(WEAPON_BOW, WEAPON_SHIELD, 4 * TILE);
    round->held[1].buttons = BUTTON_ATTACK;
    attack(round, 0, weapon_at(WEAPON_BOW)->draw_ticks - 2);
    assert_int_equal(round->counts[EVENT_BLOCK], 1);
    assert_int_equal(hearts(round, 1), HEARTS_FULL);
    attack(round, 0, FULL_DRAW_TICKS);
    assert_int_equal(hearts(round, 1), HEARTS_FULL - 1);
    round_close(round);
}

TEST(longer_draw_carries_further)
{
    TestRound *round = round_duel(WEAPON_BOW, WEAPON_SWORD, 10 * TILE);
    attack(round, 0, 1);
    assert_int_equal(round->counts[EVENT_ARROW_STOPPED], 1);
    assert_int_equal(hearts(round, 1), HEARTS_FULL);
    attack(round, 0, FULL_DRAW_TICKS);
    assert_int_equal(hearts(round, 1), HEARTS_FULL - 1);
    assert_int_equal(round_count(round, ENTITY_ARROW), 0);
    round_close(round);
}

TEST(sword_bats_an_arrow_back_at_its_archer)
{
    TestRound *round = round_duel(WEAPON_BOW, WEAPON_SWORD, 4 * TILE);
    round_press(round, 0, BUTTON_ATTACK, FULL_DRAW_TICKS);
    round_run(round, 2);
    attack(round, 1, 1);
    assert_int_equal(round->counts[EVENT_PARRY], 1);
    assert_int_equal(hearts(round, 1), HEARTS_FULL);
    assert_int_equal(hearts(round, 0), HEARTS_FULL - 1);
    round_close(round);
}

TEST(arrow_outlives_an_archer_who_leaves_and_credits_no_newcomer)
{
    TestRound *round = round_duel(WEAPON_BOW, WEAPON_SWORD, FAR);
    round_press(round, 0, BUTTON_ATTACK, FULL_DRAW_TICKS);
    round_run(round, 2);
    world_leave(round->world, 0);
    round_join(round, 0, TEAM_SUN);
    round_until(round, EVENT_HIT, ATTACK_TICKS);
    assert_int_equal(round->last[EVENT_HIT].actor, NO_SLOT);
    round_close(round);
}

TEST(arrow_lights_a_lantern_from_afar)
{
    TestRound *round = solo_with(WEAPON_BOW);
    attack(round, 0, FULL_DRAW_TICKS);
    assert_int_equal(round_at(round, 9, 1, ENTITY_LANTERN)->state, LANTERN_LIT);
    assert_true(world_player_score(round->world, 0) >= POINTS_LANTERN);
    round_close(round);
}

TEST(each_weapon_has_its_way_with_a_ghost)
{
    const int outcomes[WEAPON_COUNT][2] = {
        [WEAPON_SWORD] = {EVENT_GHOST_SCATTERED, GHOST_RETURNING},
        [WEAPON_SHIELD] = {EVENT_BASH, GHOST_STUNNED},
        [WEAPON_BOW] = {EVENT_GHOST_STUNNED, GHOST_STUNNED},
    };
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        TestRound *round = solo_with((WeaponId)weapon);
        Object *ghost = round_ghost(round, (Vec){TILE, 0});
        round_press(round, 0, BUTTON_ATTACK, 1);
        round_until(round, (EventType)outcomes[weapon][0], ATTACK_TICKS);
        assert_int_not_equal(ghost->ghost.machine.state, GHOST_WARNING);
        assert_int_equal(ghost_is_solid(ghost), outcomes[weapon][1] == GHOST_STUNNED);
        round_run(round, 10);
        assert_int_equal(round->counts[outcomes[weapon][0]], 1);
        round_close(round);
    }
}

TEST(ghost_lunge_takes_a_heart)
{
    TestRound *round = solo_with(WEAPON_SWORD);
    Object *ghost = round_ghost(round, (Vec){2 * TILE, 0});
    round_until(round, EVENT_HIT, 3 * TICK_RATE);
    assert_int_equal(hearts(round, 0), HEARTS_FULL - 1);
    assert_int_equal(round->last[EVENT_HIT].actor, ghost->slot);
    assert_false(ghost_is_harmful(ghost));
    round_close(round);
}

TEST(raised_shield_holds_a_corridor_against_a_ghost)
{
    TestRound *round = round_solo(MODE_COOP, "L.P........\n");
    round_player(round, 0)->avatar.weapon = WEAPON_SHIELD;
    round->held[0].buttons = BUTTON_ATTACK;
    Object *ghost = round_ghost(round, (Vec){2 * TILE, 0});
    round_run(round, 10 * TICK_RATE);
    assert_true(round->counts[EVENT_BLOCK] >= 2);
    assert_int_equal(hearts(round, 0), HEARTS_FULL);
    assert_true(ghost->at.x > round_entity(round, 0)->at.x);
    round_close(round);
}

// The victim is moved out of reach `ticks_ago` before the blow lands.
static bool hits_one_who_left(int ticks_ago, int lag)
{
    TestRound *round = round_duel(WEAPON_SWORD, WEAPON_BOW, TILE);
    round_run(round, TICK_RATE);
    round->lag = lag;
    round_player(round, 1)->avatar.at.x += FAR;
    round_run(round, ticks_ago - weapon_at(WEAPON_SWORD)->wind_up_ticks);
    attack(round, 0, 1);
    bool has_hit = round->counts[EVENT_HIT] > 0;
    round_close(round);
    return has_hit;
}

TEST(melee_is_judged_where_the_attacker_saw_the_target)
{
    assert_false(hits_one_who_left(12, 0));
    assert_false(hits_one_who_left(12, 11));
    assert_true(hits_one_who_left(12, 12));
}

TEST(rewind_goes_back_no_further_than_its_limit)
{
    assert_true(hits_one_who_left(REWIND_TICKS_MAX, 1000000));
    assert_false(hits_one_who_left(REWIND_TICKS_MAX + 1, 1000000));
    assert_false(hits_one_who_left(12, -1000000));
}

TEST(shield_raised_after_what_the_attacker_saw_still_blocks)
{
    TestRound *round = round_duel(WEAPON_SWORD, WEAPON_SHIELD, TILE);
    round->lag = REWIND_TICKS_MAX;
    round_press(round, 0, BUTTON_ATTACK, 3);
    round_press(round, 1, BUTTON_ATTACK, ATTACK_TICKS);
    assert_int_equal(round->counts[EVENT_BLOCK], 1);
    assert_int_equal(hearts(round, 1), HEARTS_FULL);
    round_close(round);
}

static int arrow_x_at_launch(int lag, int ticks_later)
{
    TestRound *round = round_duel(WEAPON_BOW, WEAPON_SWORD, -2 * TILE);
    round->lag = lag;
    round_press(round, 0, BUTTON_ATTACK, FULL_DRAW_TICKS);
    round_run(round, 1 + ticks_later);
    int x = world_first(round->world, ENTITY_ARROW)->at.x;
    round_close(round);
    return x;
}

TEST(arrow_is_advanced_at_launch_by_the_lag)
{
    assert_int_equal(arrow_x_at_launch(9, 0), arrow_x_at_launch(0, 9));
}

TEST(dash_passes_through_a_blow)
{
    TestRound *round = round_duel(WEAPON_SWORD, WEAPON_SWORD, TILE);
    round_press(round, 0, BUTTON_ATTACK, weapon_at(WEAPON_SWORD)->wind_up_ticks - 1);
    round_press(round, 1, BUTTON_DASH, ATTACK_TICKS);
    assert_int_equal(hearts(round, 1), HEARTS_FULL);
    round_close(round);
}

TEST(protection_runs_out_though_commands_are_withheld)
{
    TestRound *round = round_duel(WEAPON_SWORD, WEAPON_SWORD, TILE);
    const Object *victim = world_object(round->world, 1);
    round_press(round, 1, BUTTON_DASH, 1);
    round->is_silent[1] = true;
    assert_true(player_is_protected(round->world, victim));
    round_run(round, DASH_TICKS);
    assert_int_equal(round_entity(round, 1)->state, AVATAR_DASH);
    attack(round, 0, 1);
    assert_int_equal(hearts(round, 1), HEARTS_FULL - 1);
    assert_true(player_is_protected(round->world, victim));
    round_run(round, HIT_GRACE_TICKS);
    assert_false(player_is_protected(round->world, victim));
    round_close(round);
}

TEST(grace_after_a_hit_spares_the_next)
{
    TestRound *round = round_duel(WEAPON_SWORD, WEAPON_BOW, TILE);
    round_press(round, 0, BUTTON_ATTACK, HIT_GRACE_TICKS);
    assert_int_equal(hearts(round, 1), HEARTS_FULL - 1);
    assert_true(round_entity(round, 1)->flags & FLAG_GRACE);
    round_close(round);
}

TEST(each_shot_costs_its_commands_however_they_are_timed)
{
    const Weapon *bow = weapon_at(WEAPON_BOW);
    int cycle = bow->wind_up_ticks + bow->strike_ticks + bow->recover_ticks;
    TestRound *round = round_duel(WEAPON_BOW, WEAPON_SWORD, -2 * TILE);
    for (int i = 0; i < 3 * cycle; i++) {
        world_command(round->world, 0, (Command){.buttons = i % 2 ? 0 : BUTTON_ATTACK}, 0);
    }
    assert_int_equal(round_count(round, ENTITY_ARROW), 3);
    round_close(round);
}

TEST(weapons_are_found_by_name_as_people_type_it)
{
    assert_int_equal(weapon_find(" Bow "), WEAPON_BOW);
    assert_int_equal(weapon_find("axe"), -1);
}

static bool sword_covers(int angle, int distance)
{
    TestRound *round = round_duel(WEAPON_SWORD, WEAPON_BOW, FAR);
    const Object *attacker = world_object(round->world, 0);
    Vec point = vec_add(attacker->at, vec_from_angle(angle_wrap(angle), distance));
    bool is_covered = melee_covers(round->world, attacker, point, &(int){0});
    round_close(round);
    return is_covered;
}

TEST(sword_covers_its_arc_on_both_sides_and_no_more)
{
    int arc = weapon_at(WEAPON_SWORD)->arc;
    for (int side = -1; side <= 1; side += 2) {
        assert_true(sword_covers(side * (arc - 1), TILE));
        assert_false(sword_covers(side * (arc + 2), TILE));
    }
}

TEST(sword_covers_a_body_that_overlaps_its_bearer_whichever_way_it_lies)
{
    assert_true(sword_covers(LEFT, TILE / 8));
    assert_false(sword_covers(LEFT, TILE / 2));
}

TEST(arrow_passes_through_a_protected_foe_and_hits_the_next)
{
    TestRound *round = round_duel(WEAPON_BOW, WEAPON_SWORD, 2 * TILE);
    round_join(round, 2, TEAM_MOON);
    round_put(round, 2, vec_add(round_player(round, 0)->avatar.at, (Vec){FAR, 0}));
    player_set_grace(round->world, world_object(round->world, 1), 10 * TICK_RATE);
    attack(round, 0, FULL_DRAW_TICKS);
    assert_int_equal(hearts(round, 1), HEARTS_FULL);
    assert_int_equal(hearts(round, 2), HEARTS_FULL - 1);
    round_close(round);
}

TEST(arrow_passes_a_lit_lantern_to_light_the_next)
{
    TestRound *round = round_solo(MODE_COOP, "P..L..L..L\n");
    round_player(round, 0)->avatar.weapon = WEAPON_BOW;
    attack(round, 0, FULL_DRAW_TICKS);
    attack(round, 0, FULL_DRAW_TICKS);
    assert_int_equal(round->view.status.lanterns[TEAM_NONE], 2);
    round_close(round);
}

static int ticks_stunned_by_a_draw_of(int draw)
{
    TestRound *round = solo_with(WEAPON_BOW);
    const Object *ghost = round_ghost(round, (Vec){2 * TILE, 0});
    arrow_launch(round->world, world_object(round->world, 0), 0, draw, 0);
    round_until(round, EVENT_GHOST_STUNNED, TICK_RATE);
    int ticks = 0;
    for (; round_entity(round, ghost->slot)->state == GHOST_STUNNED; ticks++) {
        round_run(round, 1);
    }
    round_close(round);
    return ticks;
}

TEST(fuller_draw_stuns_a_ghost_for_longer)
{
    assert_true(ticks_stunned_by_a_draw_of(PROGRESS_FULL) > 2 * ticks_stunned_by_a_draw_of(0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sword_takes_one_heart_and_knocks_its_victim_back),
        cmocka_unit_test(sword_misses_what_is_behind_it_or_out_of_reach),
        cmocka_unit_test(no_weapon_reaches_through_a_wall),
        cmocka_unit_test(no_weapon_hurts_a_friend),
        cmocka_unit_test(shield_blocks_a_sword_from_the_front_and_staggers_its_bearer),
        cmocka_unit_test(shield_is_no_help_lowered_or_facing_away),
        cmocka_unit_test(bash_hurts_and_staggers),
        cmocka_unit_test(shield_blocks_a_bash),
        cmocka_unit_test(only_a_full_draw_pierces_a_shield),
        cmocka_unit_test(longer_draw_carries_further),
        cmocka_unit_test(sword_bats_an_arrow_back_at_its_archer),
        cmocka_unit_test(arrow_outlives_an_archer_who_leaves_and_credits_no_newcomer),
        cmocka_unit_test(arrow_lights_a_lantern_from_afar),
        cmocka_unit_test(each_weapon_has_its_way_with_a_ghost),
        cmocka_unit_test(ghost_lunge_takes_a_heart),
        cmocka_unit_test(raised_shield_holds_a_corridor_against_a_ghost),
        cmocka_unit_test(melee_is_judged_where_the_attacker_saw_the_target),
        cmocka_unit_test(rewind_goes_back_no_further_than_its_limit),
        cmocka_unit_test(shield_raised_after_what_the_attacker_saw_still_blocks),
        cmocka_unit_test(arrow_is_advanced_at_launch_by_the_lag),
        cmocka_unit_test(dash_passes_through_a_blow),
        cmocka_unit_test(protection_runs_out_though_commands_are_withheld),
        cmocka_unit_test(grace_after_a_hit_spares_the_next),
        cmocka_unit_test(each_shot_costs_its_commands_however_they_are_timed),
        cmocka_unit_test(weapons_are_found_by_name_as_people_type_it),
        cmocka_unit_test(sword_covers_its_arc_on_both_sides_and_no_more),
        cmocka_unit_test(sword_covers_a_body_that_overlaps_its_bearer_whichever_way_it_lies),
        cmocka_unit_test(arrow_passes_through_a_protected_foe_and_hits_the_next),
        cmocka_unit_test(arrow_passes_a_lit_lantern_to_light_the_next),
        cmocka_unit_test(fuller_draw_stuns_a_ghost_for_longer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
