#include "common/game/world/lamp.h"
#include "common/maps/tiled/tiled.h"
#include "tests/logic/round.h"

enum { LONG_PAUSE = 6 * TICK_RATE };

static const char MANOR[] = "P..K....C.........L\n"
                            ".#####.###.#####.#.\n"
                            "L..b.....D......#.L\n";
static const char PARLOUR[] = "P..K..C..b..L..L..L\n";

static TestRound *manor_at(int stage)
{
    TestRound *round = round_open_with(
        (WorldSetup){.mode = MODE_COOP, .level = sketch_level(MANOR), .stage = stage});
    round_join(round, 0, TEAM_NONE);
    return round;
}

static int last_line(const TestRound *round)
{
    return round->last[EVENT_KEEPER_SAYS].value;
}

static void accept_mission(TestRound *round)
{
    round_visit(round, 0, world_first(round->world, ENTITY_KEEPER));
    round_press(round, 0, BUTTON_USE, 3);
    assert_int_equal(round->counts[EVENT_MISSION_STARTED], 1);
}

// Waits for the ghost to rise, then attacks it from alongside until it is gone.
static void beat(TestRound *round, const Object *ghost)
{
    ObjectId id = object_id(ghost);
    for (int tick = 0; world_find(round->world, id); tick++) {
        assert_true(tick < 10 * TICK_RATE);
        player_set_grace(round->world, world_object(round->world, 0), 2);
        round_put(round, 0, tile_centre(tile_of(ghost->at)));
        round->held[0].aim = vec_angle(vec_sub(ghost->at, round_player(round, 0)->avatar.at));
        round_press(round, 0, tick % 2 && ghost_is_solid(ghost) ? BUTTON_ATTACK : 0, 1);
    }
    round_run(round, TICK_RATE / 2);
}

static Object *first_guard(const TestRound *round)
{
    FOR_EACH_OBJECT (ghost, round->world, ENTITY_GHOST) {
        if (ghost->ghost.role == ROLE_GUARD) {
            return ghost;
        }
    }
    return NULL;
}

TEST(every_line_has_words_and_any_other_number_has_none)
{
    for (int line = 1; line < LINE_COUNT; line++) {
        assert_true(strlen(keeper_line(line)) > 0);
    }
    assert_string_equal(keeper_line(LINE_NONE), "");
    assert_string_equal(keeper_line(LINE_COUNT), "");
    assert_string_equal(keeper_line(-1), "");
}

TEST(remarks_are_spaced_out_and_made_only_once)
{
    TestRound *round = round_solo(MODE_COOP, PARLOUR);
    Object *chest = round_at(round, 6, 0, ENTITY_CHEST);
    round_visit(round, 0, round_at(round, 12, 0, ENTITY_LANTERN));
    round_visit(round, 0, chest);
    assert_int_equal(last_line(round), LINE_FIRST_LIGHT);
    for (int visit = 0; visit < 2; visit++) {
        round_put(round, 0, tile_centre((Vec){0, 0}));
        round_run(round, LONG_PAUSE);
        round_visit(round, 0, chest);
        assert_int_equal(last_line(round), LINE_LOCKED);
        assert_int_equal(round->counts[EVENT_KEEPER_SAYS], 2);
    }
    round_close(round);
}

TEST(the_second_of_two_twins_is_not_called_the_last_lantern)
{
    TestRound *round = round_solo(MODE_COOP, "P..K..T..T\n");
    round_visit(round, 0, round_at(round, 6, 0, ENTITY_LANTERN));
    round_run(round, LONG_PAUSE);
    round_visit(round, 0, round_at(round, 9, 0, ENTITY_LANTERN));
    assert_int_equal(round->counts[EVENT_LANTERN_LIT], 2);
    assert_true(round->world->keeper.remarks_left >> LINE_LAST_LANTERN & 1);
    round_close(round);
}

TEST(keeper_points_out_a_weapon_a_fallen_friend_and_the_clock)
{
    TestRound *round = round_solo(MODE_COOP, PARLOUR);
    round_visit(round, 0, round_at(round, 9, 0, ENTITY_WEAPON));
    assert_int_equal(last_line(round), LINE_WEAPON);
    round_join(round, 1, TEAM_NONE);
    round_run(round, LONG_PAUSE);
    round_fell(round, 1);
    round_run(round, LONG_PAUSE);
    assert_int_equal(last_line(round), LINE_FRIEND_DOWN);
    round->world->clock_ticks = 31 * TICK_RATE;
    round_run(round, 2 * TICK_RATE);
    assert_int_equal(last_line(round), LINE_HURRY);
    round_close(round);
}

TEST(mission_is_offered_on_meeting_and_is_optional)
{
    TestRound *round = manor_at(0);
    round_visit(round, 0, world_first(round->world, ENTITY_KEEPER));
    round_run(round, 10);
    assert_int_equal(last_line(round), LINE_OFFER_TREASURE);
    assert_int_equal(round->view.status.mission_stage, MISSION_OFFERED);
    FOR_EACH_OBJECT (lantern, round->world, ENTITY_LANTERN) {
        round_visit(round, 0, lantern);
    }
    round_until(round, EVENT_ENDED, 10 * TICK_RATE);
    assert_int_equal(round->view.status.outcome, OUTCOME_ALL_LIT);
    round_close(round);
}

TEST(there_is_no_mission_without_a_keeper_nor_in_versus)
{
    TestRound *rounds[] = {round_solo(MODE_COOP, "P.L\n"), round_solo(MODE_VERSUS, "PK.L\n")};
    for (int i = 0; i < COUNT_OF(rounds); i++) {
        round_press(rounds[i], 0, BUTTON_USE, 2);
        assert_int_equal(rounds[i]->view.status.mission, MISSION_NONE);
        assert_int_equal(rounds[i]->counts[EVENT_KEEPER_SAYS], 0);
        round_close(rounds[i]);
    }
}

TEST(treasure_hunt_marks_one_chest_after_another_and_pays_in_equipment)
{
    TestRound *round = manor_at(0);
    const Status *status = world_status(round->world);
    accept_mission(round);
    for (int found = 0; found < status->mission_goal; found++) {
        assert_int_equal(status->mission_done, found);
        const Object *chest = round_marked(round);
        assert_int_equal(chest->type, ENTITY_CHEST);
        assert_false(vec_within(chest->at, round_entity(round, 0)->at, 4 * TILE));
        round_visit(round, 0, chest);
    }
    assert_int_equal(status->mission_stage, MISSION_PAID);
    assert_null(round_marked(round));
    assert_true(round_entity(round, 0)->flags & FLAG_ARMOUR);
    assert_int_equal(round_count(round, ENTITY_WEAPON), 2);
    accept_mission(round);
    round_close(round);
}

TEST(battle_at_a_den_is_won_with_any_weapon_and_pays_a_flare)
{
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        TestRound *round = manor_at(1);
        round_player(round, 0)->avatar.weapon = weapon;
        accept_mission(round);
        assert_int_equal(round_marked(round)->type, ENTITY_DEN);
        while (first_guard(round)) {
            assert_int_equal(round->counts[EVENT_MISSION_DONE], 0);
            beat(round, first_guard(round));
        }
        assert_int_equal(round->counts[EVENT_MISSION_DONE], 1);
        assert_int_equal(round->last[EVENT_MISSION_DONE].value, MISSION_BATTLE);
        assert_int_equal(round_count(round, ENTITY_FLARE) + round->counts[EVENT_FLARE], 1);
        round_close(round);
    }
}

static TestRound *training(void)
{
    Error error;
    Level *level = tiled_load(SOURCE_DIR "/data/levels/training.tmj", (Warnings){0}, &error);
    assert_non_null(level);
    TestRound *round = round_open_with((WorldSetup){.mode = MODE_TRAINING, .level = level});
    round_run(round, 1);
    round_join(round, 0, TEAM_NONE);
    round_run(round, 1);
    return round;
}

static void shoot(TestRound *round, const Object *lantern)
{
    round_visit(round, 0, lantern);
    assert_int_equal(lantern->state, LANTERN_DARK);
    round_press(round, 0, BUTTON_ATTACK, 1);
    round_run(round, TICK_RATE / 2);
}

static void gather_embers(TestRound *round)
{
    const Flood *floor = &round->world->ground.floor;
    for (int i = 0; i < floor->tail && round->view.status.lesson == LINE_LESSON_EMBERS; i++) {
        if (embers_has(round->view.embers, flood_tile(floor, i))) {
            round_put(round, 0, tile_centre(flood_tile(floor, i)));
            round_run(round, 1);
        }
    }
}

static void flash_beside(TestRound *round, const Object *ghost)
{
    round_run(round, FLASH_WAIT_TICKS);
    round_put(round, 0, tile_centre(tile_of(ghost->at)));
    round_press(round, 0, BUTTON_SHUTTER, SHUTTER_CHARGE_TICKS + 1);
    round_run(round, 2);
}

static void do_as_told(TestRound *round)
{
    const Object *goal = round_marked(round);
    int lesson = round->view.status.lesson;
    if (lesson == LINE_LESSON_DASH) {
        round_press(round, 0, BUTTON_DASH, DASH_TICKS + 1);
    } else if (lesson == LINE_LESSON_EMBERS) {
        gather_embers(round);
    } else if (lesson == LINE_LESSON_REFUGE) {
        round_visit(round, 0, goal);
        round_run(round, LONG_PAUSE);
    } else if (lesson == LINE_LESSON_PING) {
        round_press(round, 0, BUTTON_PING, 2);
    } else if (lesson == LINE_LESSON_SHUTTER) {
        round_press(round, 0, BUTTON_SHUTTER, SHUTTER_CHARGE_TICKS + 1);
    } else if (lesson == LINE_LESSON_FLASH) {
        flash_beside(round, goal);
    } else if (lesson == LINE_LESSON_FINISH) {
        FOR_EACH_OBJECT (lantern, round->world, ENTITY_LANTERN) {
            round_visit(round, 0, lantern);
        }
    } else if (lesson == LINE_LESSON_BOW) {
        shoot(round, goal);
    } else if (goal->type == ENTITY_GHOST) {
        beat(round, goal);
    } else {
        round_visit(round, 0, goal);
        round_press(round, 0, BUTTON_USE, 1);
    }
}

static const Line SYLLABUS[] = {
    LINE_LESSON_MOVE,   LINE_LESSON_LIGHT,       LINE_LESSON_EMBERS, LINE_LESSON_DASH,
    LINE_LESSON_REFUGE, LINE_LESSON_PING,        LINE_LESSON_SWORD,  LINE_LESSON_SHUTTER,
    LINE_LESSON_FLASH,  LINE_LESSON_TAKE_SHIELD, LINE_LESSON_SHIELD, LINE_LESSON_TAKE_BOW,
    LINE_LESSON_BOW,    LINE_LESSON_KEY,         LINE_LESSON_CHEST,  LINE_LESSON_FINISH,
};

static TestRound *training_at(int lesson)
{
    TestRound *round = training();
    for (int done = 0; round->view.status.lesson != lesson; done++) {
        assert_true(done < COUNT_OF(SYLLABUS));
        do_as_told(round);
    }
    return round;
}

TEST(the_ember_lesson_starts_with_an_empty_lamp_and_ends_with_a_full_one)
{
    TestRound *round = training_at(LINE_LESSON_EMBERS);
    const Object *pupil = world_object(round->world, 0);
    round_run(round, TICK_RATE);
    assert_int_equal(world_lamp_radius(round->world, pupil), LAMP_RADIUS_LEAST);
    do_as_told(round);
    round_run(round, TICK_RATE / 4);
    assert_true(world_lamp_radius(round->world, pupil) >= LAMP_RADIUS - TILE / 2);
    round_close(round);
}

TEST(the_ghost_comes_into_the_light_of_the_refuge)
{
    TestRound *round = training_at(LINE_LESSON_REFUGE);
    round_run(round, LONG_PAUSE);
    round_visit(round, 0, round_marked(round));
    round_until(round, EVENT_KEEPER_SAYS, LONG_PAUSE);
    assert_int_equal(world_first(round->world, ENTITY_GHOST)->ghost.glare, GLARE_LANTERN);
    round_close(round);
}

TEST(a_sword_does_not_pass_the_flash_lesson)
{
    TestRound *round = training_at(LINE_LESSON_FLASH);
    round_run(round, LONG_PAUSE);
    beat(round, round_marked(round));
    assert_int_equal(round->view.status.lesson, LINE_LESSON_FLASH);
    do_as_told(round);
    assert_int_equal(round->view.status.lesson, LINE_LESSON_TAKE_SHIELD);
    round_close(round);
}

TEST(training_teaches_every_lesson_in_order_and_waits_for_the_pupil)
{
    TestRound *round = training();
    for (int i = 0; i < COUNT_OF(SYLLABUS); i++) {
        round_run(round, LONG_PAUSE);
        assert_int_equal(round->view.status.lesson, SYLLABUS[i]);
        assert_int_equal(last_line(round), SYLLABUS[i]);
        do_as_told(round);
    }
    assert_int_equal(round->view.status.outcome, OUTCOME_WON);
    assert_int_equal(round->view.status.seconds_total, 0);
    assert_int_equal(round->counts[EVENT_HIT], 0);
    assert_null(round_marked(round));
    round_close(round);
}

TEST(pupil_who_runs_ahead_can_still_finish)
{
    TestRound *round = training();
    const EntityType early[] = {ENTITY_LANTERN, ENTITY_KEY, ENTITY_CHEST};
    for (int i = 0; i < COUNT_OF(early); i++) {
        FOR_EACH_OBJECT (object, round->world, early[i]) {
            round_visit(round, 0, object);
        }
    }
    for (int lessons = 0; round->view.status.outcome == OUTCOME_NONE; lessons++) {
        assert_true(lessons < COUNT_OF(SYLLABUS));
        do_as_told(round);
    }
    assert_int_equal(round->counts[EVENT_LANTERN_OUT], 1);
    round_close(round);
}

TEST(lessons_that_a_level_has_nothing_for_are_skipped)
{
    TestRound *round = round_solo(MODE_TRAINING, "P.L.....\n");
    round_run(round, 1);
    static const Line TAUGHT[] = {LINE_LESSON_LIGHT, LINE_LESSON_EMBERS, LINE_LESSON_DASH,
                                  LINE_LESSON_SHUTTER};
    for (int i = 0; i < COUNT_OF(TAUGHT); i++) {
        assert_int_equal(round->view.status.lesson, TAUGHT[i]);
        do_as_told(round);
    }
    assert_int_equal(round->view.status.outcome, OUTCOME_WON);
    round_close(round);
}

TEST(offer_is_not_repeated_to_one_who_steps_away_and_straight_back)
{
    static const int PAUSES[] = {10, 10, LONG_PAUSE};
    static const int OFFERS[] = {1, 1, 2};
    TestRound *round = round_solo(MODE_COOP, PARLOUR);
    for (int i = 0; i < COUNT_OF(PAUSES); i++) {
        round_put(round, 0, tile_centre((Vec){0, 0}));
        round_run(round, PAUSES[i]);
        round_visit(round, 0, world_first(round->world, ENTITY_KEEPER));
        assert_int_equal(round->counts[EVENT_KEEPER_SAYS], OFFERS[i]);
    }
    round_close(round);
}

TEST(only_the_marked_chest_counts_in_a_treasure_hunt)
{
    TestRound *round = round_solo(MODE_COOP, "P..K..c...........L\n");
    Object *ordinary = round_at(round, 6, 0, ENTITY_CHEST);
    accept_mission(round);
    const Object *marked = round_marked(round);
    round_visit(round, 0, ordinary);
    assert_int_equal(round->counts[EVENT_CHEST_OPENED], 1);
    assert_int_equal(round->view.status.mission_done, 0);
    assert_ptr_equal(round_marked(round), marked);
    round_close(round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_has_words_and_any_other_number_has_none),
        cmocka_unit_test(remarks_are_spaced_out_and_made_only_once),
        cmocka_unit_test(the_second_of_two_twins_is_not_called_the_last_lantern),
        cmocka_unit_test(keeper_points_out_a_weapon_a_fallen_friend_and_the_clock),
        cmocka_unit_test(mission_is_offered_on_meeting_and_is_optional),
        cmocka_unit_test(there_is_no_mission_without_a_keeper_nor_in_versus),
        cmocka_unit_test(treasure_hunt_marks_one_chest_after_another_and_pays_in_equipment),
        cmocka_unit_test(battle_at_a_den_is_won_with_any_weapon_and_pays_a_flare),
        cmocka_unit_test(the_ember_lesson_starts_with_an_empty_lamp_and_ends_with_a_full_one),
        cmocka_unit_test(the_ghost_comes_into_the_light_of_the_refuge),
        cmocka_unit_test(a_sword_does_not_pass_the_flash_lesson),
        cmocka_unit_test(training_teaches_every_lesson_in_order_and_waits_for_the_pupil),
        cmocka_unit_test(pupil_who_runs_ahead_can_still_finish),
        cmocka_unit_test(lessons_that_a_level_has_nothing_for_are_skipped),
        cmocka_unit_test(offer_is_not_repeated_to_one_who_steps_away_and_straight_back),
        cmocka_unit_test(only_the_marked_chest_counts_in_a_treasure_hunt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
