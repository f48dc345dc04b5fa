// Twin and great lanterns: their rules, how Tiled places them, and that bots can light them.
#include "common/game/world/special_lantern.h"
#include "tests/logic/map_text.h"
#include "tests/logic/round.h"
#include "tests/support/match.h"

static const char YARD[] = "T..................T\n"
                           "P....L.....G.......L\n";

static TestRound *team_of(int size)
{
    TestRound *round = round_open(MODE_COOP, YARD);
    for (int player = 0; player < size; player++) {
        round_join(round, player, TEAM_NONE);
    }
    return round;
}

static void visit(TestRound *round, int player, int x, int y)
{
    round_visit(round, player, round_at(round, x, y, ENTITY_LANTERN));
}

static int lit(const TestRound *round)
{
    return round->view.status.lanterns[TEAM_NONE];
}

// Player 0 touches one twin and steps away. Returns how long it stays kindled.
static int miss(TestRound *round)
{
    visit(round, 0, 0, 0);
    round_put(round, 0, tile_centre((Vec){2, 0}));
    return round_until(round, EVENT_TWIN_FADED, 30 * TICK_RATE) + 1;
}

TEST(twins_light_together_and_one_waits_while_someone_stands_by_it)
{
    TestRound *round = team_of(2);
    visit(round, 0, 0, 0);
    round_run(round, 3 * TWIN_WINDOW_TICKS);
    assert_int_equal(lit(round), 0);
    assert_int_equal(round->counts[EVENT_TWIN_KINDLED], 1);
    visit(round, 1, 19, 0);
    assert_int_equal(lit(round), 2);
    assert_int_equal(world_tally(round->world, 0)->lanterns, 1);
    round_close(round);
}

TEST(a_player_alone_has_time_to_walk_and_a_team_gains_it_by_missing)
{
    int walk = 19 * TILE / WALK_SPEED;
    TestRound *round = team_of(1);
    assert_true(miss(round) > walk + TICK_RATE);
    round_close(round);

    round = team_of(2);
    assert_int_equal(miss(round), TWIN_WINDOW_TICKS);
    assert_int_equal(miss(round), 2 * TWIN_WINDOW_TICKS);
    assert_true(miss(round) > walk);
    assert_int_equal(lit(round), 0);
    round_close(round);
}

static void take_flame(TestRound *round)
{
    visit(round, 0, 5, 1);
    round_press(round, 0, BUTTON_USE, 1);
    assert_true(round_entity(round, 0)->flags & FLAG_FLAME);
}

TEST(a_great_lantern_needs_a_flame_whose_carrier_cannot_fight)
{
    TestRound *round = team_of(1);
    visit(round, 0, 11, 1);
    round_press(round, 0, BUTTON_USE, 1);
    assert_int_equal(lit(round), 0);
    assert_int_equal(round->view.status.flames_wanted, 1);
    take_flame(round);
    round_press(round, 0, BUTTON_ATTACK, 2);
    assert_int_equal(round_entity(round, 0)->state, AVATAR_READY);
    visit(round, 0, 11, 1);
    assert_int_equal(lit(round), 2);
    assert_int_equal(round->view.status.flames_wanted, 0);
    assert_false(round_entity(round, 0)->flags & FLAG_FLAME);
    round_close(round);
}

TEST(a_hit_costs_the_flame_unless_its_carrier_is_alone)
{
    for (int size = 1; size <= 2; size++) {
        TestRound *round = team_of(size);
        take_flame(round);
        player_hurt(round->world, world_object(round->world, 0), NULL, RIGHT);
        assert_int_equal(round_player(round, 0)->avatar.has_flame, size == 1);
        round_close(round);
    }
}

TEST(bots_light_both_kinds_alone_and_in_a_team)
{
    for (int size = 1; size <= 3; size++) {
        WorldSetup setup = {.mode = MODE_COOP, .level = sketch_level(YARD), .team_size = size};
        Match *match = match_new(&setup, SKILL_NORMAL);
        while (match_step(match)) {
        }
        assert_int_equal(world_status(match->world)->outcome, OUTCOME_ALL_LIT);
        match_free(match);
        level_release(setup.level);
    }
}

#define LANTERN(x, properties) \
    "{\"type\":\"lantern\", \"x\":" #x ", \"y\":0, \"properties\":[" properties "]},"
#define TWIN(name) "{\"name\":\"twin\", \"value\":\"" name "\"}"
#define GREAT "{\"name\":\"great\", \"value\":true}"

static char *map_with(const char *objects)
{
    return map_sketch("\"width\":6, \"height\":1", "\"data\":[0,0,0,0,0,0]", objects);
}

TEST(tiled_places_them_and_names_what_could_never_be_lit)
{
    Level *level = map_read(
        map_with(LANTERN(3, TWIN("Gate")) LANTERN(4, TWIN(" gate")) LANTERN(5, GREAT)), NULL);
    const Placement *last = &level->placements[level->placement_count - 1];
    assert_true(placement_is_great(last));
    assert_ptr_equal(level_twin_of(level, last - 1), last - 2);
    level_release(level);
    assert_map_refused(map_with(LANTERN(3, TWIN("a"))), "exactly two");
    assert_map_refused(map_with(LANTERN(3, TWIN("a")) LANTERN(4, TWIN("a")) LANTERN(5, TWIN("a"))),
                       "exactly two");
    assert_map_refused(map_with(LANTERN(3, TWIN("a")) LANTERN(3, TWIN("a"))), "shares its tile");
    assert_map_refused(map_with(LANTERN(3, TWIN("a") "," GREAT)), "both");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twins_light_together_and_one_waits_while_someone_stands_by_it),
        cmocka_unit_test(a_player_alone_has_time_to_walk_and_a_team_gains_it_by_missing),
        cmocka_unit_test(a_great_lantern_needs_a_flame_whose_carrier_cannot_fight),
        cmocka_unit_test(a_hit_costs_the_flame_unless_its_carrier_is_alone),
        cmocka_unit_test(bots_light_both_kinds_alone_and_in_a_team),
        cmocka_unit_test(tiled_places_them_and_names_what_could_never_be_lit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
