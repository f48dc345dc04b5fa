#include "common/avatar/avatar.h"

#include "common/avatar/movement.h"
#include "tests/logic/round.h"

static const char HALL[] = "P..................L\n"
                           "....................\n"
                           "....................\n";
static const char DOORWAY[] = "P.#..\n"
                              "....L\n"
                              "..#..\n"
                              "..#..\n";

static const Command IDLE = {0};
static const Command EAST = {.move = {MOVE_MAX, 0}};
static const Command ATTACK = {.buttons = BUTTON_ATTACK};
static const Command DASH = {.buttons = BUTTON_DASH};
static const Vec START = {3 * TILE / 2, 3 * TILE / 2};

static Avatar after(Avatar avatar, Command command, int ticks, const char *rows)
{
    Level *level = sketch_level(rows);
    for (int i = 0; i < ticks; i++) {
        avatar_step(&avatar, command, level);
        assert_within_fields(&AVATAR_FIELDS, &avatar);
    }
    level_release(level);
    return avatar;
}

static int state_after(AvatarState from, Command command, int ticks)
{
    Avatar avatar = {.at = START, .action.state = from, .stagger_ticks = 20};
    return after(avatar, command, ticks, HALL).action.state;
}

TEST(walks_about_five_tiles_a_second)
{
    Avatar avatar = after((Avatar){.at = START}, EAST, TICK_RATE, HALL);
    assert_in_range(avatar.at.x - START.x, 9 * TILE / 2, 11 * TILE / 2);
}

TEST(diagonal_or_oversized_move_is_no_faster_and_a_gentle_one_is_slower)
{
    Avatar decoded = {.at = START};
    Vec diagonal = after(decoded, (Command){.move = {MOVE_MAX, MOVE_MAX}}, 1, HALL).velocity;
    assert_int_equal(vec_length(diagonal), WALK_SPEED);
    assert_int_equal(after(decoded, (Command){.move = {INT32_MAX, 0}}, 1, HALL).velocity.x,
                     WALK_SPEED);
    assert_true(after(decoded, (Command){.move = {3, 0}}, 1, HALL).velocity.x < WALK_SPEED / 2);
}

TEST(slides_along_a_wall_and_reports_only_what_it_moved)
{
    Avatar avatar =
        after((Avatar){.at = START}, (Command){.move = {MOVE_MAX, -MOVE_MAX}}, 60, HALL);
    assert_int_equal(avatar.at.y, AVATAR_RADIUS);
    assert_int_equal(avatar.velocity.y, 0);
    assert_true(avatar.velocity.x > 0);
}

TEST(is_eased_round_a_corner_that_it_clips_from_either_side)
{
    for (int off = -TILE * 5 / 8; off <= TILE * 5 / 8; off += TILE / 8) {
        Avatar avatar = after((Avatar){.at = {START.x, START.y + off}}, EAST, 40, DOORWAY);
        assert_true(avatar.at.x > 3 * TILE);
    }
}

TEST(stops_at_a_wall_that_it_meets_squarely)
{
    Avatar avatar = after((Avatar){.at = tile_centre((Vec){0, 2})}, EAST, 60, DOORWAY);
    assert_true(vec_equal(avatar.at, (Vec){2 * TILE - AVATAR_RADIUS, 5 * TILE / 2}));
}

TEST(only_the_place_changes_while_it_stands_or_walks_or_holds_a_shield)
{
    const Command commands[] = {IDLE, EAST, ATTACK};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Avatar first = after((Avatar){.at = START, .weapon = WEAPON_SHIELD}, commands[i], 30, HALL);
        Avatar second = after(first, commands[i], 100, HALL);
        second.at = first.at;
        assert_memory_equal(&first, &second, sizeof first);
    }
}

TEST(attack_winds_up_strikes_recovers_and_is_ready_again)
{
    const Weapon *sword = weapon_at(WEAPON_SWORD);
    const int lengths[][2] = {{AVATAR_WIND_UP, sword->wind_up_ticks},
                              {AVATAR_STRIKE, sword->strike_ticks},
                              {AVATAR_RECOVER, sword->recover_ticks}};
    Avatar avatar = after((Avatar){.at = START}, ATTACK, 1, HALL);
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        avatar = after(avatar, IDLE, lengths[i][1] - 1, HALL);
        assert_int_equal(avatar.action.state, lengths[i][0]);
        avatar = after(avatar, IDLE, 1, HALL);
    }
    assert_int_equal(avatar.action.state, AVATAR_READY);
    assert_int_equal(avatar.at.x - START.x, sword->lunge_speed * sword->strike_ticks);
}

TEST(aim_is_fixed_for_the_length_of_a_strike)
{
    Avatar avatar = {.at = START, .aim = DOWN, .action.state = AVATAR_STRIKE};
    assert_int_equal(after(avatar, (Command){.aim = UP}, 1, HALL).aim, DOWN);
}

TEST(bow_stays_drawn_until_it_is_let_go)
{
    Avatar avatar = after((Avatar){.at = START, .weapon = WEAPON_BOW}, ATTACK, 300, HALL);
    assert_int_equal(avatar_drawn(&avatar), PROGRESS_FULL);
    assert_int_equal(after(avatar, IDLE, 1, HALL).action.state, AVATAR_STRIKE);
}

TEST(dash_breaks_off_a_wind_up_or_a_recovery_but_nothing_else)
{
    assert_int_equal(state_after(AVATAR_READY, DASH, 1), AVATAR_DASH);
    assert_int_equal(state_after(AVATAR_WIND_UP, DASH, 1), AVATAR_DASH);
    assert_int_equal(state_after(AVATAR_RECOVER, DASH, 1), AVATAR_DASH);
    assert_int_equal(state_after(AVATAR_STRIKE, DASH, 1), AVATAR_STRIKE);
    assert_int_equal(state_after(AVATAR_STAGGER, DASH, 1), AVATAR_STAGGER);
    assert_int_equal(state_after(AVATAR_DOWN, DASH, 1), AVATAR_DOWN);
}

TEST(dash_goes_along_the_aim_when_standing_and_then_must_wait)
{
    Avatar avatar = after((Avatar){.at = START}, DASH, DASH_WAIT_TICKS, HALL);
    assert_int_equal(avatar.at.x - START.x, DASH_SPEED * DASH_TICKS);
    assert_int_equal(avatar.action.state, AVATAR_READY);
    assert_int_equal(after(avatar, DASH, 1, HALL).action.state, AVATAR_DASH);
}

TEST(dash_goes_the_way_that_it_moves)
{
    Command command = {.move = {0, MOVE_MAX}, .aim = LEFT, .buttons = BUTTON_DASH};
    Vec velocity = after((Avatar){.at = START}, command, 1, HALL).velocity;
    assert_true(vec_equal(velocity, (Vec){0, DASH_SPEED}));
}

TEST(blow_staggers_in_any_state_but_down_and_then_wears_off)
{
    for (int from = 0; from < AVATAR_STATE_COUNT; from++) {
        Avatar avatar = {.at = START, .action.state = from};
        avatar_stagger(&avatar, (Vec){50, 0}, 20);
        avatar = after(avatar, ATTACK, 19, HALL);
        assert_int_equal(avatar.action.state, from == AVATAR_DOWN ? AVATAR_DOWN : AVATAR_STAGGER);
        assert_int_equal(avatar.at.x > START.x, from != AVATAR_DOWN);
    }
    assert_int_equal(state_after(AVATAR_STAGGER, IDLE, 20), AVATAR_READY);
}

TEST(falls_from_any_state_and_lies_still_until_raised)
{
    for (int from = 0; from < AVATAR_STATE_COUNT; from++) {
        Avatar avatar = {.at = START, .action.state = from, .momentum = {500, 0}};
        avatar_fall(&avatar);
        avatar = after(avatar, EAST, 200, HALL);
        assert_int_equal(avatar.action.state, AVATAR_DOWN);
        assert_true(vec_equal(avatar.at, START));
        avatar_rise(&avatar);
        assert_int_equal(avatar.action.state, AVATAR_READY);
    }
}

TEST(orb_gathers_speed_coasts_and_comes_to_rest)
{
    Avatar orb = {.at = START, .movement = MOVEMENT_ROLL};
    assert_true(after(orb, EAST, 5, HALL).velocity.x < after(orb, EAST, 30, HALL).velocity.x);
    orb = after(orb, EAST, 30, HALL);
    assert_true(after(orb, IDLE, 10, HALL).velocity.x > 0);
    assert_true(vec_equal(after(orb, IDLE, 300, HALL).momentum, (Vec){0}));
}

TEST(orb_bounces_off_a_wall_and_has_no_hands)
{
    Avatar orb = {.at = START, .movement = MOVEMENT_ROLL, .momentum = {0, -40 * MOMENTUM_FINE}};
    orb = after(orb, (Command){.buttons = BUTTONS_ALL}, 15, HALL);
    assert_true(orb.velocity.y > 0);
    assert_int_equal(orb.action.state, AVATAR_READY);
}

static int any_or_extreme(Rng *rng, int low, int high)
{
    const int choices[] = {low, high, rng_between(rng, low, high), clamp_int(300, low, high)};
    return choices[rng_below(rng, COUNT_OF(choices))];
}

TEST(whatever_a_bad_server_sends_stays_within_the_field_ranges)
{
    Level *level = sketch_level(DOORWAY);
    Rng rng = {7};
    for (int trial = 0; trial < 5000; trial++) {
        Avatar avatar = {0};
        for (int i = 0; i < AVATAR_FIELDS.count; i++) {
            const Field *field = &AVATAR_FIELDS.fields[i];
            field_set(field, &avatar, any_or_extreme(&rng, field->min, field->max));
        }
        for (int tick = 0; tick < 10; tick++) {
            Command command = {.move = {(int32_t)rng_next(&rng), rng_between(&rng, -9, 9)}};
            command.aim = (int32_t)rng_next(&rng);
            command.buttons = (int32_t)rng_next(&rng);
            avatar_step(&avatar, command, level);
            assert_within_fields(&AVATAR_FIELDS, &avatar);
        }
    }
    level_release(level);
}

static int speed_in(AvatarState state, WeaponId weapon)
{
    Avatar avatar = {.at = START, .action.state = state, .weapon = weapon};
    return after(avatar, EAST, 1, HALL).velocity.x;
}

TEST(winding_up_and_recovering_slow_a_walk_and_a_bow_slows_it_most)
{
    assert_in_range(speed_in(AVATAR_RECOVER, WEAPON_SWORD), WALK_SPEED / 2, WALK_SPEED * 4 / 5);
    assert_true(speed_in(AVATAR_WIND_UP, WEAPON_SWORD) < WALK_SPEED);
    assert_true(speed_in(AVATAR_WIND_UP, WEAPON_SHIELD) < speed_in(AVATAR_WIND_UP, WEAPON_SWORD));
    assert_true(speed_in(AVATAR_WIND_UP, WEAPON_BOW) < speed_in(AVATAR_WIND_UP, WEAPON_SHIELD));
}

TEST(strike_takes_the_aim_of_the_very_command_that_lets_it_go)
{
    Avatar drawn = after((Avatar){.at = START, .weapon = WEAPON_BOW}, ATTACK, TICK_RATE, HALL);
    Avatar loosed = after(drawn, (Command){.aim = UP}, 1, HALL);
    assert_int_equal(loosed.action.state, AVATAR_STRIKE);
    assert_int_equal(loosed.aim, UP);
}

TEST(knock_dies_away_so_a_long_stagger_carries_no_further)
{
    Avatar avatar = {.at = START};
    avatar_stagger(&avatar, (Vec){TILE / 4, 0}, TICK_RATE);
    avatar = after(avatar, IDLE, TICK_RATE / 2, HALL);
    assert_int_equal(avatar.action.state, AVATAR_STAGGER);
    assert_int_equal(avatar.velocity.x, 0);
    assert_in_range(avatar.at.x - START.x, TILE / 2, 3 * TILE / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walks_about_five_tiles_a_second),
        cmocka_unit_test(diagonal_or_oversized_move_is_no_faster_and_a_gentle_one_is_slower),
        cmocka_unit_test(slides_along_a_wall_and_reports_only_what_it_moved),
        cmocka_unit_test(is_eased_round_a_corner_that_it_clips_from_either_side),
        cmocka_unit_test(stops_at_a_wall_that_it_meets_squarely),
        cmocka_unit_test(only_the_place_changes_while_it_stands_or_walks_or_holds_a_shield),
        cmocka_unit_test(attack_winds_up_strikes_recovers_and_is_ready_again),
        cmocka_unit_test(aim_is_fixed_for_the_length_of_a_strike),
        cmocka_unit_test(bow_stays_drawn_until_it_is_let_go),
        cmocka_unit_test(dash_breaks_off_a_wind_up_or_a_recovery_but_nothing_else),
        cmocka_unit_test(dash_goes_along_the_aim_when_standing_and_then_must_wait),
        cmocka_unit_test(dash_goes_the_way_that_it_moves),
        cmocka_unit_test(blow_staggers_in_any_state_but_down_and_then_wears_off),
        cmocka_unit_test(falls_from_any_state_and_lies_still_until_raised),
        cmocka_unit_test(orb_gathers_speed_coasts_and_comes_to_rest),
        cmocka_unit_test(orb_bounces_off_a_wall_and_has_no_hands),
        cmocka_unit_test(whatever_a_bad_server_sends_stays_within_the_field_ranges),
        cmocka_unit_test(winding_up_and_recovering_slow_a_walk_and_a_bow_slows_it_most),
        cmocka_unit_test(strike_takes_the_aim_of_the_very_command_that_lets_it_go),
        cmocka_unit_test(knock_dies_away_so_a_long_stagger_carries_no_further),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
