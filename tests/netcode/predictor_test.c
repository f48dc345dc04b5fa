// Client-side prediction: commands act at once, and the server's corrections are smoothed over.
#include "client/net/predictor.h"

#include <stdlib.h>

#include "common/view/view.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"

enum { PLAYER = 5 };

static const Command IDLE = {0};
static const Command EAST = {.move = {MOVE_MAX, 0}};
static const Vec START = {3 * TILE / 2, 5 * TILE / 2};

typedef struct {
    Level *level;
    Predictor predictor;
    Event effect;
} Fixture;

static int setup(void **state)
{
    Fixture *fixture = *state = NEW(Fixture);
    fixture->level = sketch_level("P...................\n"
                                  "....................\n"
                                  "....................\n"
                                  "...................L\n");
    predictor_reconcile(&fixture->predictor, 0, &(Avatar){.at = START}, fixture->level);
    return 0;
}

static int teardown(void **state)
{
    Fixture *fixture = *state;
    level_release(fixture->level);
    free(fixture);
    return 0;
}

// Returns how many effects they set off. Each is stamped with its own number.
static int give(Fixture *fixture, Command command, int count)
{
    int effects = 0;
    for (int i = 0; i < count; i++) {
        TimedCommand timed = {command, fixture->predictor.newest + 1};
        effects +=
            predictor_apply(&fixture->predictor, timed, fixture->level, PLAYER, &fixture->effect);
    }
    return effects;
}

// The server says that after command `applied` the avatar stood `offset` from the start.
static int correct(Fixture *fixture, int applied, Vec offset)
{
    Avatar truth = {.at = vec_add(START, offset)};
    return predictor_reconcile(&fixture->predictor, applied, &truth, fixture->level);
}

static Vec drawn(const Fixture *fixture, Command intent, int share)
{
    EntityState entity = {0};
    predictor_show(&fixture->predictor, intent, share, fixture->level, &entity);
    return vec_sub(entity.at, START);
}

static void the_first_word_from_the_server_starts_it_and_is_no_correction(void **state)
{
    Fixture *fixture = *state;
    fixture->predictor = (Predictor){0};
    assert_int_equal(predictor_room(&fixture->predictor), 0);
    assert_int_equal(correct(fixture, 0, (Vec){0}), 0);
    assert_true(vec_equal(drawn(fixture, IDLE, 0), (Vec){0}));
    assert_int_equal(predictor_room(&fixture->predictor), BATCH_COMMANDS_MAX);
}

static void a_command_moves_the_avatar_before_the_server_hears_of_it(void **state)
{
    give(*state, EAST, 3);
    assert_int_equal(drawn(*state, IDLE, 0).x, 3 * WALK_SPEED);
}

static void between_ticks_the_avatar_is_drawn_part_way_through_the_next_command(void **state)
{
    assert_int_equal(drawn(*state, EAST, BLEND_WHOLE / 2).x, WALK_SPEED / 2);
    assert_int_equal(drawn(*state, EAST, BLEND_WHOLE).x, WALK_SPEED);
    assert_int_equal(drawn(*state, EAST, 0).x, 0);
}

static void a_server_that_agrees_corrects_nothing(void **state)
{
    Fixture *fixture = *state;
    give(fixture, EAST, 4);
    Avatar agreed = *predictor_avatar(&fixture->predictor);
    give(fixture, EAST, 6);
    assert_int_equal(predictor_reconcile(&fixture->predictor, 4, &agreed, fixture->level), 0);
    assert_int_equal(drawn(fixture, IDLE, 0).x, 10 * WALK_SPEED);
}

static void commands_in_flight_are_replayed_on_top_of_a_correction(void **state)
{
    Fixture *fixture = *state;
    give(fixture, EAST, 10);
    assert_int_equal(correct(fixture, 4, (Vec){0}), 4 * WALK_SPEED);
    assert_int_equal(predictor_avatar(&fixture->predictor)->at.x, START.x + 6 * WALK_SPEED);
}

static void a_correction_is_drawn_as_a_glide_that_ends_within_half_a_second(void **state)
{
    Fixture *fixture = *state;
    correct(fixture, 0, (Vec){TILE, -TILE});
    Vec before = drawn(fixture, IDLE, 0);
    assert_true(vec_equal(before, (Vec){0}));
    for (int frame = 0; frame < 50; frame++) {
        predictor_fade(&fixture->predictor, 10 * MILLISECOND);
        Vec now = drawn(fixture, IDLE, 0);
        assert_in_range(now.x - before.x, 0, TILE / 6);
        assert_int_equal(now.y, -now.x);
        before = now;
    }
    assert_int_equal(before.x, TILE);
}

static void a_glide_takes_as_long_at_any_frame_rate(void **state)
{
    Fixture *fixture = *state;
    correct(fixture, 0, (Vec){TILE, 0});
    Fixture slow = *fixture;
    predictor_fade(&slow.predictor, 100 * MILLISECOND);
    for (int frame = 0; frame < 25; frame++) {
        predictor_fade(&fixture->predictor, 4 * MILLISECOND);
    }
    assert_in_range(abs(drawn(fixture, IDLE, 0).x - drawn(&slow, IDLE, 0).x), 0, 1);
}

static void a_second_correction_in_mid_glide_makes_no_jump(void **state)
{
    Fixture *fixture = *state;
    correct(fixture, 0, (Vec){TILE, TILE});
    predictor_fade(&fixture->predictor, 30 * MILLISECOND);
    Vec before = drawn(fixture, IDLE, 0);
    correct(fixture, 0, (Vec){2 * TILE, TILE / 2});
    assert_true(vec_within(drawn(fixture, IDLE, 0), before, 2));
}

static void a_respawn_is_a_cut_and_ends_any_glide(void **state)
{
    correct(*state, 0, (Vec){TILE, TILE});
    correct(*state, 0, (Vec){10 * TILE, 0});
    assert_true(vec_equal(drawn(*state, IDLE, 0), (Vec){10 * TILE, 0}));
}

static void an_effect_comes_with_the_command_that_begins_it_and_no_other(void **state)
{
    Fixture *fixture = *state;
    Command dash = {.buttons = BUTTON_DASH};
    assert_int_equal(give(fixture, dash, 1), 1);
    assert_int_equal(fixture->effect.type, EVENT_DASH);
    assert_int_equal(fixture->effect.actor, PLAYER);
    correct(fixture, 0, (Vec){TILE, 0});
    assert_int_equal(give(fixture, dash, 2 * DASH_TICKS), 0);
}

static void every_command_is_sent_again_until_applied_even_when_the_log_is_full(void **state)
{
    Fixture *fixture = *state;
    give(fixture, IDLE, BATCH_COMMANDS_MAX);
    assert_int_equal(predictor_room(&fixture->predictor), 0);
    correct(fixture, 40, (Vec){0});
    assert_int_equal(predictor_room(&fixture->predictor), 40);
    give(fixture, IDLE, 40);

    CommandBatch batch;
    predictor_pending(&fixture->predictor, &batch);
    assert_int_equal(batch.first, 41);
    assert_int_equal(batch.count, BATCH_COMMANDS_MAX);
    for (int i = 0; i < batch.count; i++) {
        assert_int_equal(batch.commands[i].seen_tick, 41 + i);
    }
}

#define PREDICTOR_TEST(name) cmocka_unit_test_setup_teardown(name, setup, teardown)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PREDICTOR_TEST(the_first_word_from_the_server_starts_it_and_is_no_correction),
        PREDICTOR_TEST(a_command_moves_the_avatar_before_the_server_hears_of_it),
        PREDICTOR_TEST(between_ticks_the_avatar_is_drawn_part_way_through_the_next_command),
        PREDICTOR_TEST(a_server_that_agrees_corrects_nothing),
        PREDICTOR_TEST(commands_in_flight_are_replayed_on_top_of_a_correction),
        PREDICTOR_TEST(a_correction_is_drawn_as_a_glide_that_ends_within_half_a_second),
        PREDICTOR_TEST(a_glide_takes_as_long_at_any_frame_rate),
        PREDICTOR_TEST(a_second_correction_in_mid_glide_makes_no_jump),
        PREDICTOR_TEST(a_respawn_is_a_cut_and_ends_any_glide),
        PREDICTOR_TEST(an_effect_comes_with_the_command_that_begins_it_and_no_other),
        PREDICTOR_TEST(every_command_is_sent_again_until_applied_even_when_the_log_is_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
