// Lamps, the shutter, shared sight, the explored map, wisps, pings, hints and difficulty.
#include "common/game/world/lamp.h"
#include "common/game/world/lantern.h"
#include "common/game/world/ping.h"
#include "common/view/perception.h"
#include "tests/logic/round.h"

// The middle row has no embers, so a lamp there only burns.
static const char HALL[] = "..............................\n"
                           "..............................\n"
                           "..P.........#..........L.....L\n"
                           "..............................\n"
                           "..............................\n";

static TestRound *pair(ModeId mode, Team second, Vec tile)
{
    TestRound *round = round_solo(mode, HALL);
    round_join(round, 1, second);
    round_put(round, 1, tile_centre(tile));
    round_run(round, 12);
    return round;
}

static int radius(const TestRound *round, int player)
{
    return lamp_radius(round_entity(round, player));
}

static bool perceives(const TestRound *round, int viewer, int slot)
{
    Perception *perception = perception_new(round->view.level);
    perception_update(perception, &round->view);
    uint64_t slots[SLOT_WORDS] = {0};
    perception_slots(perception, viewer, 0, slots);
    perception_free(perception);
    return bits_has(slots, slot);
}

TEST(a_lamp_shrinks_but_never_to_nothing_and_an_ember_feeds_those_near)
{
    TestRound *round = pair(MODE_COOP, TEAM_NONE, (Vec){20, 2});
    assert_int_equal(radius(round, 0), LAMP_RADIUS);
    round_run(round, 25 * TICK_RATE);
    assert_in_range(radius(round, 0), 4 * TILE, 5 * TILE);
    round_run(round, 40 * TICK_RATE);
    assert_int_equal(radius(round, 0), LAMP_RADIUS_LEAST);
    assert_int_equal(round_entity(round, 0)->burnt, OIL_LEVELS);

    round_put(round, 0, tile_centre((Vec){2, 0}));
    round_run(round, 1);
    assert_true(round_player(round, 0)->burnt < LAMP_FUEL);
    assert_int_equal(round_player(round, 1)->burnt, LAMP_FUEL);
    round_put(round, 1, tile_centre((Vec){2, 2}));
    round_put(round, 0, tile_centre((Vec){3, 0}));
    round_run(round, 1);
    assert_true(round_player(round, 1)->burnt < LAMP_FUEL);
    round_close(round);
}

TEST(only_friends_open_lamps_burn_wider_together)
{
    TestRound *round = pair(MODE_VERSUS, TEAM_SUN, (Vec){4, 2});
    assert_int_equal(radius(round, 0), LAMP_RADIUS + LAMP_OVERLAP_GAIN);
    round->held[1].buttons = BUTTON_SHUTTER;
    round_run(round, 12);
    assert_int_equal(radius(round, 0), LAMP_RADIUS);
    round_close(round);

    round = pair(MODE_VERSUS, TEAM_MOON, (Vec){4, 2});
    assert_int_equal(radius(round, 0), LAMP_RADIUS);
    round_close(round);
}

TEST(a_friends_lamp_shows_what_it_reaches_and_a_foes_does_not)
{
    for (Team team = TEAM_SUN; team <= TEAM_MOON; team++) {
        TestRound *round = pair(MODE_VERSUS, team, (Vec){18, 2});
        int key = world_spawn(round->world, ENTITY_KEY, tile_centre((Vec){20, 1}))->slot;
        round_run(round, 1);
        assert_int_equal(perceives(round, 0, key), team == TEAM_SUN);
        round->held[1].buttons = BUTTON_SHUTTER;
        round_run(round, 1);
        assert_false(perceives(round, 0, key) || perceives(round, 1, key));
        round_close(round);
    }
}

TEST(the_shutter_flashes_only_when_charged_and_then_must_wait)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Vec near = tile_centre((Vec){5, 2});
    const Tally *tally = world_tally(round->world, 0);
    assert_true(world_is_lit(round->world, near));
    round_press(round, 0, BUTTON_SHUTTER, SHUTTER_CHARGE_TICKS - 1);
    assert_false(world_is_lit(round->world, near));
    round_run(round, 1);
    assert_int_equal(tally->flashes, 0);

    round_press(round, 0, BUTTON_SHUTTER, SHUTTER_CHARGE_TICKS);
    EntityState charged = *round_entity(round, 0);
    round_run(round, 1);
    Event shown;
    assert_true(event_from_change(&charged, round_entity(round, 0), &shown));
    assert_int_equal(shown.type, EVENT_FLASH);
    assert_int_equal(tally->flashes, 1);

    round_press(round, 0, BUTTON_SHUTTER, FLASH_WAIT_TICKS);
    round_run(round, 1);
    assert_int_equal(tally->flashes, 1);
    round_close(round);
}

TEST(the_map_fills_in_where_anyones_light_falls_and_stays)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    round_put(round, 0, tile_centre((Vec){10, 2}));
    round_run(round, 12);
    const View *view = &round->view;
    assert_true(view_is_explored(view, (Vec){0, 2}) && view_is_explored(view, (Vec){12, 2}));
    assert_false(view_is_explored(view, (Vec){14, 2}) || view_is_explored(view, (Vec){25, 2}));
    lantern_light(round->world, round_at(round, 23, 2, ENTITY_LANTERN), NULL, TEAM_NONE);
    assert_true(view_is_explored(view, (Vec){25, 2}));
    round_close(round);

    // It would tell one side where the other has been.
    round = pair(MODE_VERSUS, TEAM_MOON, (Vec){20, 2});
    assert_null(round->view.explored);
    round_close(round);
}

TEST(a_wisp_drifts_glows_and_marks_ghosts)
{
    TestRound *round = pair(MODE_COOP, TEAM_NONE, (Vec){28, 2});
    round_fell(round, 0);
    int ghost = round_ghost(round, (Vec){5 * TILE, 0})->slot;
    round->held[0].move.x = MOVE_MAX;
    round_run(round, 2);
    assert_in_range(round_entity(round, 0)->velocity.x, 1, WALK_SPEED / 2);
    assert_int_equal(radius(round, 0), WISP_RADIUS);
    assert_true(round_entity(round, ghost)->flags & FLAG_SPOTTED);
    assert_true(perceives(round, 1, ghost) || perceives(round, 0, ghost));
    round_close(round);
}

TEST(a_respawn_counts_down_and_is_at_the_lit_lantern_by_a_friend)
{
    TestRound *round = pair(MODE_COOP, TEAM_NONE, (Vec){20, 2});
    Object *lantern = round_at(round, 23, 2, ENTITY_LANTERN);
    lantern_light(round->world, lantern, NULL, TEAM_NONE);
    round_fell(round, 0);
    round_run(round, 3 * TICK_RATE);
    assert_int_equal(round_entity(round, 0)->countdown, 4);
    round_until(round, EVENT_RESPAWN, 4 * TICK_RATE);
    assert_true(vec_equal(round_entity(round, 0)->at, lantern->at));
    assert_int_equal(round_entity(round, 0)->countdown, 0);
    assert_int_equal(world_tally(round->world, 0)->falls, 1);
    assert_int_equal(world_tally(round->world, 0)->hits_taken, HEARTS_FULL);
    round_close(round);
}

static const EntityState *ping(TestRound *round, int aim)
{
    round_run(round, PING_GAP_TICKS);
    round->held[0].aim = aim;
    round_press(round, 0, BUTTON_PING, 1);
    return round_entity(round, round->last[EVENT_PING].target);
}

TEST(a_ping_finds_only_what_its_maker_sees_and_only_their_team_knows)
{
    TestRound *round = pair(MODE_VERSUS, TEAM_MOON, (Vec){9, 2});
    world_spawn(round->world, ENTITY_KEY, tile_centre((Vec){2, 4}));
    assert_int_equal(ping(round, DOWN)->variant, PING_THING);
    const EntityState *blind = ping(round, RIGHT);
    assert_int_equal(blind->variant, PING_PLACE);
    assert_true(perceives(round, 0, blind->slot));
    assert_false(perceives(round, 1, blind->slot));
    round_put(round, 1, tile_centre((Vec){6, 2}));
    assert_int_equal(ping(round, RIGHT)->variant, PING_GHOST);
    assert_int_equal(round_count(round, ENTITY_PING), 1);
    round_run(round, PING_TICKS);
    assert_int_equal(round_count(round, ENTITY_PING), 0);
    round_close(round);
}

TEST(pings_are_rate_limited)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    for (int ticks = 0; ticks < 3 * PING_GAP_TICKS; ticks += 2) {
        round_press(round, 0, BUTTON_PING, 1);
        round_run(round, 1);
    }
    assert_int_equal(round->counts[EVENT_PING], 3);
    round_close(round);
}

static int hints_on_a_fall(Carry *carry)
{
    TestRound *round = round_open_with(
        (WorldSetup){.mode = MODE_COOP, .level = sketch_level(HALL), .carry = *carry});
    round_join(round, 0, TEAM_NONE);
    round_join(round, 1, TEAM_NONE);
    round_fell(round, 0);
    round_run(round, 1);
    int count = round->counts[EVENT_KEEPER_SAYS];
    assert_true(count == 0 || !event_is_for(&round->last[EVENT_KEEPER_SAYS], 0));
    *carry = world_carry(round->world);
    round_close(round);
    return count;
}

TEST(a_hint_skips_the_fallen_and_is_not_repeated_on_the_next_level)
{
    Carry carry = {0};
    assert_int_equal(hints_on_a_fall(&carry), 1);
    assert_int_equal(hints_on_a_fall(&carry), 0);
}

TEST(each_harder_difficulty_gives_less_time_fewer_lives_and_a_hungrier_lamp)
{
    static const int RISING[] = {DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD};
    Status before = {.lives = INT32_MAX, .seconds_total = INT32_MAX};
    int burnt = 0;
    for (int i = 0; i < COUNT_OF(RISING); i++) {
        TestRound *round = round_open_with(
            (WorldSetup){.mode = MODE_COOP, .level = sketch_level(HALL), .difficulty = RISING[i]});
        round_join(round, 0, TEAM_NONE);
        round_run(round, 1);
        const Status *status = &round->view.status;
        assert_true(status->lives < before.lives && status->seconds_total < before.seconds_total);
        assert_true(round_player(round, 0)->burnt > burnt);
        before = *status;
        burnt = round_player(round, 0)->burnt;
        round_close(round);
    }
}

TEST(medals_are_for_clearing_within_par_and_without_a_fall)
{
    Status status = {.outcome = OUTCOME_ALL_LIT, .par_seconds = 60, .seconds_played = 60};
    assert_int_equal(status_medals(&status), MEDALS_ALL);
    status.seconds_played++;
    assert_int_equal(status_medals(&status), MEDAL_CLEARED | MEDAL_UNBROKEN);
    status.falls = FALLS_UNKNOWN;
    assert_int_equal(status_medals(&status), MEDAL_CLEARED);
    status.outcome = OUTCOME_CLOCK_EXPIRED;
    assert_int_equal(status_medals(&status), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lamp_shrinks_but_never_to_nothing_and_an_ember_feeds_those_near),
        cmocka_unit_test(only_friends_open_lamps_burn_wider_together),
        cmocka_unit_test(a_friends_lamp_shows_what_it_reaches_and_a_foes_does_not),
        cmocka_unit_test(the_shutter_flashes_only_when_charged_and_then_must_wait),
        cmocka_unit_test(the_map_fills_in_where_anyones_light_falls_and_stays),
        cmocka_unit_test(a_wisp_drifts_glows_and_marks_ghosts),
        cmocka_unit_test(a_respawn_counts_down_and_is_at_the_lit_lantern_by_a_friend),
        cmocka_unit_test(a_ping_finds_only_what_its_maker_sees_and_only_their_team_knows),
        cmocka_unit_test(pings_are_rate_limited),
        cmocka_unit_test(a_hint_skips_the_fallen_and_is_not_repeated_on_the_next_level),
        cmocka_unit_test(each_harder_difficulty_gives_less_time_fewer_lives_and_a_hungrier_lamp),
        cmocka_unit_test(medals_are_for_clearing_within_par_and_without_a_fall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
