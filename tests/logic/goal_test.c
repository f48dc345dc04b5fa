// What the Long Night's goals and omens do to a player who stands still, or is put somewhere.
#include "common/defs/district.h"
#include "common/game/ghosts/director.h"
#include "common/game/world/lamp.h"
#include "common/game/world/lantern.h"
#include "common/maps/generator/generator.h"
#include "tests/logic/round.h"

static int omen_called(const char *name)
{
    int omen = text_find_name(name, omen_name, OMEN_COUNT);
    assert_true(omen >= 0);
    return omen;
}

// Without its ghosts.
static TestRound *open_stage(GoalId goal, const char *omen)
{
    NightStage stage = {.goal = goal, .omen = omen_called(omen), .seed = 5};
    PendingLevel pending = stage_order(&stage);
    TestRound *round = round_open_with(
        (WorldSetup){.mode = MODE_NIGHT, .level = pending_level_finish(&pending), .night = stage});
    FOR_EACH_OBJECT (ghost, round->world, ENTITY_GHOST) {
        world_destroy(round->world, ghost);
    }
    round_join(round, 0, TEAM_NONE);
    round_run(round, 1);
    return round;
}

static Object *marked_lantern(const TestRound *round)
{
    FOR_EACH_OBJECT (lantern, round->world, ENTITY_LANTERN) {
        if (lantern->flags & FLAG_MARKED) {
            return lantern;
        }
    }
    return NULL;
}

TEST(the_pack_rests_for_a_carrier_only_once_the_stage_has_dragged_on)
{
    TestRound *round = open_stage(GOAL_CARRY, "none");
    round_player(round, 0)->avatar.has_flame = true;
    for (int half = 0; half < 2; half++) {
        round_run(round, 80 * TICK_RATE);
        director_set_mood(round->world, MOOD_PEAK);
        round_run(round, 1);
        assert_int_equal(round->world->status.mood, half ? MOOD_REST : MOOD_PEAK);
    }
    round_close(round);
}

TEST(a_beacon_counts_once_it_has_been_held_whatever_else_is_snuffed)
{
    TestRound *round = open_stage(GOAL_BEACON, "none");
    Object *beacon = marked_lantern(round);
    Object *other =
        world_nearest(round->world, ENTITY_LANTERN, round_player(round, 0)->avatar.at, NULL);
    lantern_light(round->world, other, NULL, TEAM_NONE);
    round_visit(round, 0, beacon);
    round_run(round, 5 * TICK_RATE);
    lantern_put_out(round->world, other, NULL);
    assert_int_equal(round->world->status.goal_done, 0);
    round_until(round, EVENT_GOAL_ADVANCED, 11 * TICK_RATE);
    round_run(round, 1);
    assert_int_equal(round->world->status.goal_done, 1);
    assert_ptr_not_equal(marked_lantern(round), beacon);
    round_close(round);
}

TEST(the_fog_takes_hearts_and_falls_back_from_a_respawn)
{
    TestRound *round = open_stage(GOAL_ESCAPE, "none");
    round_until(round, EVENT_DOWN, 40 * TICK_RATE);
    round_until(round, EVENT_RESPAWN, 5 * TICK_RATE);
    round_run(round, 1);
    assert_true(round->world->status.fog * FOG_STEP < round_player(round, 0)->avatar.at.x);
    round_close(round);
}

TEST(a_newcomer_is_not_left_in_the_fog)
{
    TestRound *round = open_stage(GOAL_ESCAPE, "none");
    for (int station = 0; station < 5; station++) {
        round_visit(round, 0, marked_lantern(round));
        round_run(round, 3 * TICK_RATE);
    }
    round_join(round, 1, TEAM_NONE);
    round_run(round, 2);
    assert_true(round->world->status.fog * FOG_STEP > 15 * TILE);
    assert_true(round_player(round, 1)->avatar.at.x > round->world->status.fog * FOG_STEP);
    round_close(round);
}

TEST(the_keeper_is_in_no_view_until_he_calls_and_walks_only_in_company)
{
    TestRound *round = open_stage(GOAL_SEARCH, "none");
    assert_int_equal(round_count(round, ENTITY_KEEPER), 0);
    FOR_EACH_OBJECT (lantern, round->world, ENTITY_LANTERN) {
        lantern_light(round->world, lantern, NULL, TEAM_NONE);
    }
    round_run(round, TICK_RATE);
    const Object *keeper = world_first(round->world, ENTITY_KEEPER);
    FOR_EACH_OBJECT (lantern, round->world, ENTITY_LANTERN) {
        assert_int_equal(lantern->aim, vec_angle(vec_sub(keeper->at, lantern->at)));
    }
    assert_int_equal(round->world->status.goal_done, 0);
    round_put(round, 0, keeper->at);
    round_run(round, 2 * TICK_RATE);
    assert_true(round->world->status.goal_done > 0);
    round_close(round);
}

// In the middle of the first room, where no wall is near.
static int burnt_after(const char *omen, int buttons, int seconds)
{
    TestRound *round = open_stage(GOAL_LIGHT_ALL, omen);
    round_put(
        round, 0,
        world_nearest(round->world, ENTITY_LANTERN, round_player(round, 0)->avatar.at, NULL)->at);
    round_press(round, 0, buttons, 1);
    round_run(round, seconds * TICK_RATE);
    int burnt = round_player(round, 0)->burnt;
    round_close(round);
    return burnt;
}

TEST(omens_that_drain_a_lamp_do)
{
    assert_true(burnt_after("gale", 0, 16) > burnt_after("none", 0, 16) + LAMP_FUEL / 4);
    assert_true(burnt_after("famine", 0, 4) > burnt_after("none", 0, 4));
    assert_true(burnt_after("cracked_glass", BUTTON_DASH, 1) >
                burnt_after("none", BUTTON_DASH, 1) + LAMP_FUEL / 10);
}

TEST(tolling_brings_on_a_peak_and_oblivion_wipes_the_map)
{
    TestRound *round = open_stage(GOAL_LIGHT_ALL, "tolling");
    lantern_light(round->world, world_first(round->world, ENTITY_LANTERN), NULL, TEAM_NONE);
    assert_int_equal(round->world->status.mood, MOOD_PEAK);
    round_close(round);

    round = open_stage(GOAL_LIGHT_ALL, "oblivion");
    mask_set(round->world->ground.explored, (Vec){35, 20}, true);
    round_run(round, 7 * TICK_RATE);
    assert_false(mask_has(round->world->ground.explored, (Vec){35, 20}));
    assert_true(
        mask_has(round->world->ground.explored, tile_of(round_player(round, 0)->avatar.at)));
    round_close(round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beacon_counts_once_it_has_been_held_whatever_else_is_snuffed),
        cmocka_unit_test(the_fog_takes_hearts_and_falls_back_from_a_respawn),
        cmocka_unit_test(a_newcomer_is_not_left_in_the_fog),
        cmocka_unit_test(the_keeper_is_in_no_view_until_he_calls_and_walks_only_in_company),
        cmocka_unit_test(omens_that_drain_a_lamp_do),
        cmocka_unit_test(tolling_brings_on_a_peak_and_oblivion_wipes_the_map),
        cmocka_unit_test(the_pack_rests_for_a_carrier_only_once_the_stage_has_dragged_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
