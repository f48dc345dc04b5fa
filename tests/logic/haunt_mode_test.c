// The rules of Haunt.
#include "common/avatar/haunter.h"
#include "common/game/modes/haunt/state.h"
#include "common/game/world/lantern.h"
#include "common/maps/catalogue.h"
#include "tests/logic/haunt.h"
#include "tests/support/match.h"

enum { LAMPLIGHTER, HAUNTER, FRIEND };

static const char HALLS[] = "P....L....................#....#######..L\n"
                            "..........................#....#######...\n"
                            "..........................#....#######...\n"
                            ".........................................\n";

static Vec place(int x, int y)
{
    return tile_centre((Vec){x, y});
}

static TestRound *duel(Vec lamplighter, Vec haunter)
{
    TestRound *round = round_solo(MODE_HAUNT, HALLS);
    round_join(round, HAUNTER, TEAM_HAUNTERS);
    round_put(round, LAMPLIGHTER, lamplighter);
    round_put(round, HAUNTER, haunter);
    return round;
}

static Object *first_lantern(const TestRound *round)
{
    return round_at(round, 5, 0, ENTITY_LANTERN);
}

TEST(a_lantern_catches_only_in_time_and_sooner_with_a_friend)
{
    int ticks[2];
    for (int helps = 0; helps < 2; helps++) {
        TestRound *round = duel(place(5, 1), place(22, 1));
        round_join(round, FRIEND, TEAM_NONE);
        round_put(round, FRIEND, place(helps ? 4 : 12, 0));
        ticks[helps] = round_until(round, EVENT_LANTERN_LIT, 60 * TICK_RATE);
        round_close(round);
    }
    assert_true(ticks[1] > TICK_RATE);
    assert_in_range(ticks[0], 2 * ticks[1] - 3, 2 * ticks[1] + 3);
}

TEST(a_haunter_kindles_nothing_and_takes_no_ember)
{
    TestRound *round = duel(place(20, 1), place(6, 0));
    round_run(round, 10 * TICK_RATE);
    assert_int_equal(first_lantern(round)->progress, 0);
    assert_int_equal(round->counts[EVENT_EMBER], 0);
    round_close(round);
}

TEST(a_haunter_passes_a_thin_wall_now_and_then_and_never_a_thick_one)
{
    TestRound *round = duel(place(0, 0), place(25, 1));
    const Avatar *avatar = &round_player(round, HAUNTER)->avatar;
    round->held[HAUNTER] = (Command){.move = {MOVE_MAX, 0}, .buttons = BUTTON_DASH};
    round_run(round, TICK_RATE / 2);
    assert_in_range(tile_of(avatar->at).x, 27, 29);
    round->held[HAUNTER].move.x = -MOVE_MAX;
    round_run(round, PASS_WAIT_TICKS - TICK_RATE);
    assert_int_equal(tile_of(avatar->at).x, 27);
    round_run(round, TICK_RATE);
    assert_true(tile_of(avatar->at).x < 26);

    round_put(round, HAUNTER, place(30, 1));
    round->held[HAUNTER].move.x = MOVE_MAX;
    round_run(round, 2 * PASS_WAIT_TICKS);
    assert_int_equal(tile_of(avatar->at).x, 30);
    round_close(round);
}

TEST(a_pass_at_any_angle_ends_clear_of_the_walls)
{
    Level *level = sketch_level("P.#...##.\n..#.#.#..\n.##...#.L\n.........\n");
    Rng rng = {3};
    Avatar avatar = {.at = place(0, 0), .movement = MOVEMENT_HAUNT};
    int passes = 0;
    for (int tick = 0; tick < 20000; tick++) {
        avatar.dash_wait = 0;
        Vec move = vec_from_angle(rng_below(&rng, ANGLE_STEPS), MOVE_MAX);
        avatar_step(&avatar, (Command){move, .buttons = BUTTON_DASH}, level);
        bool is_passing = avatar.action.state == AVATAR_PASS;
        passes += is_passing && avatar.action.age == 0;
        for (int i = 0; !is_passing && i < COUNT_OF(NEIGHBOUR_STEPS); i++) {
            Vec edge = vec_add(avatar.at, vec_scale(NEIGHBOUR_STEPS[i], AVATAR_RADIUS - 1, 1));
            assert_false(level_is_wall(level, tile_of(edge)));
        }
    }
    assert_true(passes > 100);
    level_release(level);
}

TEST(snuffing_shows_the_haunter_and_then_it_must_wait)
{
    TestRound *round = duel(place(22, 1), place(5, 1));
    lantern_light(round->world, first_lantern(round), NULL, TEAM_NONE);
    round->held[HAUNTER].buttons = BUTTON_SHUTTER;
    round_run(round, TICK_RATE);
    assert_true(round_entity(round, HAUNTER)->flags & FLAG_MARKED);
    round_until(round, EVENT_LANTERN_OUT, TICK_RATE);
    assert_true(world_player_score(round->world, HAUNTER) > 0);

    lantern_light(round->world, first_lantern(round), NULL, TEAM_NONE);
    round_run(round, TICK_RATE / 2);
    assert_false(round_entity(round, HAUNTER)->flags & FLAG_MARKED);
    assert_int_equal(haunter_snuff_wait(round_entity(round, HAUNTER)), WAIT_STEPS);
    int wait = haunt_handicap(round->world)->snuff_wait_ticks;
    assert_true(round_until(round, EVENT_LANTERN_OUT, 2 * wait) > wait);
    round_close(round);
}

TEST(a_lamp_gutters_by_two_steps_through_walls_but_not_for_the_fallen)
{
    static const struct {
        int x, flags;
    } CASES[] = {{18, 0}, {21, FLAG_HAUNTER_NEAR}, {25, FLAG_HAUNTER_NEAR | FLAG_HAUNTER_CLOSE}};
    enum { WARNINGS = FLAG_HAUNTER_NEAR | FLAG_HAUNTER_CLOSE };
    TestRound *round = duel(place(28, 1), place(0, 1));
    round_join(round, FRIEND, TEAM_NONE);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        round_put(round, HAUNTER, place(CASES[i].x, 1));
        round_run(round, TICK_RATE / 2);
        assert_int_equal(round_entity(round, LAMPLIGHTER)->flags & WARNINGS, CASES[i].flags);
    }
    round_fell(round, LAMPLIGHTER);
    round_run(round, TICK_RATE / 2);
    assert_int_equal(round_entity(round, LAMPLIGHTER)->flags & WARNINGS, 0);
    round_close(round);
}

static bool is_sent_haunter(const TestRound *round, int viewer)
{
    uint64_t slots[SLOT_WORDS] = {0};
    Perception *perception = perception_new(round->world->level);
    perception_update(perception, &round->view);
    perception_slots(perception, viewer, INTEREST_MARGIN, slots);
    perception_free(perception);
    return bits_has(slots, HAUNTER);
}

TEST(the_fallen_cannot_scout_by_their_own_light_or_a_lanterns)
{
    TestRound *round = duel(place(8, 1), place(7, 1));
    round_join(round, FRIEND, TEAM_NONE);
    round_put(round, FRIEND, place(16, 1));
    round_fell(round, LAMPLIGHTER);
    round_run(round, 1);
    assert_false(is_sent_haunter(round, LAMPLIGHTER) || is_sent_haunter(round, FRIEND));

    lantern_light(round->world, first_lantern(round), NULL, TEAM_NONE);
    round_run(round, 1);
    assert_true(is_sent_haunter(round, FRIEND));
    assert_false(is_sent_haunter(round, LAMPLIGHTER));

    round_put(round, FRIEND, place(10, 1));
    round_run(round, 1);
    assert_true(is_sent_haunter(round, LAMPLIGHTER));
    round_close(round);
}

TEST(a_pounce_carries_three_tiles_and_downing_everyone_wins)
{
    TestRound *round = duel(place(13, 1), place(10, 1));
    round_player(round, LAMPLIGHTER)->hearts = 1;
    round_press(round, HAUNTER, BUTTON_ATTACK, 1);
    round_until(round, EVENT_ENDED, TICK_RATE);
    assert_int_equal(round->world->status.outcome, OUTCOME_ALL_DOWN);
    assert_int_equal(round->world->status.winner, TEAM_HAUNTERS);
    round_close(round);
}

TEST(the_clock_wins_for_the_haunters_and_the_last_lantern_for_the_lamplighters)
{
    TestRound *round = duel(place(0, 0), place(22, 1));
    world_set_clock(round->world, 1);
    round_until(round, EVENT_ENDED, 2 * TICK_RATE);
    assert_int_equal(round->world->status.winner, TEAM_HAUNTERS);
    assert_int_equal(round->world->status.seconds_left, 0);
    round_close(round);

    round = duel(place(40, 1), place(12, 1));
    lantern_light(round->world, first_lantern(round), NULL, TEAM_NONE);
    round_until(round, EVENT_ENDED, 30 * TICK_RATE);
    assert_int_equal(round->world->status.outcome, OUTCOME_WON);
    assert_int_equal(round->world->status.winner, TEAM_NONE);
    round_close(round);
}

TEST(a_banished_haunter_reforms_only_away_from_the_lamplighters_and_not_by_rejoining)
{
    TestRound *round = duel(place(10, 1), place(11, 1));
    round_player(round, HAUNTER)->hearts = 1;
    round_press(round, LAMPLIGHTER, BUTTON_ATTACK, 1);
    round_until(round, EVENT_DOWN, TICK_RATE);
    world_step_out(round->world, HAUNTER);
    round_join(round, HAUNTER, TEAM_HAUNTERS);
    round_put(round, HAUNTER, place(13, 1));
    round_run(round, haunt_handicap(round->world)->banished_ticks + TICK_RATE);
    assert_int_equal(round_entity(round, HAUNTER)->state, AVATAR_DOWN);

    round_put(round, HAUNTER, place(24, 1));
    round_run(round, 2);
    assert_int_equal(round_entity(round, HAUNTER)->state, AVATAR_READY);
    assert_int_equal(round->world->status.outcome, OUTCOME_NONE);
    round_close(round);
}

TEST(a_flash_dazzles_a_haunter)
{
    TestRound *round = duel(place(10, 1), place(13, 1));
    round_press(round, LAMPLIGHTER, BUTTON_SHUTTER, SHUTTER_CHARGE_TICKS + 1);
    round_run(round, TICK_RATE);
    assert_int_equal(round_entity(round, HAUNTER)->state, AVATAR_STAGGER);
    assert_true(round_entity(round, HAUNTER)->flags & FLAG_SPOTTED);
    round_close(round);
}

TEST(the_pack_comes_where_it_is_called_and_leaves_the_haunter_be)
{
    TestRound *round = duel(place(40, 0), place(15, 1));
    const Object *ghost = haunt_raise(round, GHOST_CHASER, 1, 1);
    round_press(round, HAUNTER, BUTTON_PING, 1);
    Vec called = round->last[EVENT_PING].at;
    for (int tick = 0; !vec_within(ghost->at, called, TILE); tick++) {
        assert_true(tick < 4 * TICK_RATE);
        round_run(round, 1);
    }
    round_run(round, TICK_RATE);
    round_press(round, HAUNTER, BUTTON_PING, 1);
    assert_int_equal(round->counts[EVENT_PING], 2);
    assert_int_equal(round->counts[EVENT_PACK_CALLED], 1);
    assert_int_equal(round->counts[EVENT_HIT] + round->counts[EVENT_GHOST_CALL], 0);
    round_close(round);
}

TEST(bots_use_every_means_of_both_sides_on_each_stock_level)
{
    static const EventType MEANS[] = {EVENT_LANTERN_LIT, EVENT_LANTERN_OUT, EVENT_PACK_CALLED,
                                      EVENT_HIT};
    Catalogue *catalogue =
        catalogue_open(SOURCE_DIR "/data/levels", NULL, (Warnings){0}, &(Error){""});
    for (int stage = 0; stage < 3; stage++) {
        Level *level = catalogue_pick(catalogue, "haunt", stage, 0);
        assert_contains(level->info.name, "haunt-");
        Match *match = match_new(&(WorldSetup){MODE_HAUNT, level, .team_size = 5}, SKILL_NORMAL);
        int counts[COUNT_OF(MEANS)] = {0};
        bool has_passed = false;
        while (match_step(match)) {
            has_passed |= world_avatar(match->world, 4)->action.state == AVATAR_PASS;
            for (int i = 0; i < COUNT_OF(MEANS); i++) {
                counts[i] += match_count(match, MEANS[i]);
            }
        }
        assert_true(has_passed);
        for (int i = 0; i < COUNT_OF(MEANS); i++) {
            assert_true(counts[i] > 0);
        }
        match_free(match);
        level_release(level);
    }
    catalogue_close(catalogue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lantern_catches_only_in_time_and_sooner_with_a_friend),
        cmocka_unit_test(a_haunter_kindles_nothing_and_takes_no_ember),
        cmocka_unit_test(a_haunter_passes_a_thin_wall_now_and_then_and_never_a_thick_one),
        cmocka_unit_test(a_pass_at_any_angle_ends_clear_of_the_walls),
        cmocka_unit_test(snuffing_shows_the_haunter_and_then_it_must_wait),
        cmocka_unit_test(a_lamp_gutters_by_two_steps_through_walls_but_not_for_the_fallen),
        cmocka_unit_test(the_fallen_cannot_scout_by_their_own_light_or_a_lanterns),
        cmocka_unit_test(a_pounce_carries_three_tiles_and_downing_everyone_wins),
        cmocka_unit_test(the_clock_wins_for_the_haunters_and_the_last_lantern_for_the_lamplighters),
        cmocka_unit_test(
            a_banished_haunter_reforms_only_away_from_the_lamplighters_and_not_by_rejoining),
        cmocka_unit_test(a_flash_dazzles_a_haunter),
        cmocka_unit_test(the_pack_comes_where_it_is_called_and_leaves_the_haunter_be),
        cmocka_unit_test(bots_use_every_means_of_both_sides_on_each_stock_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
