#include "common/base/vec.h"

#include <stdlib.h>

#include "common/base/broad_phase.h"
#include "common/base/rng.h"
#include "tests/support/test.h"

TEST(the_broad_phase_names_every_near_point_and_few_others)
{
    enum {
        POINTS = 64 * BROAD_WORDS,
        SIDE = 80 * TILE,
        REACH = BROAD_LANE_WIDTH / 2,
        ASKED = 2000
    };
    Rng rng = {1};
    BroadPhase phase = {0};
    Vec points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        points[i].x = rng_below(&rng, SIDE);
        points[i].y = rng_below(&rng, SIDE);
        broad_add(&phase, i, points[i]);
    }
    int named = 0;
    for (int asked = 0; asked < ASKED; asked++) {
        int from = asked % POINTS;
        Vec at = vec_add(points[from], vec_from_angle(asked, REACH - 1));
        BroadSet near = broad_near(&phase, at, REACH);
        assert_true(bits_has(near.words, from));
        FOR_EACH_BIT (number, near.words, BROAD_WORDS) {
            named++;
        }
    }
    assert_true(named < 4 * ASKED);
}

TEST(length_is_the_root_rounded_down)
{
    Rng rng = {1};
    assert_int_equal(vec_length((Vec){0}), 0);
    for (int i = 0; i < 10000; i++) {
        int limit = 1 << (i % 17);
        Vec v = {rng_between(&rng, -limit, limit), rng_between(&rng, -limit, limit)};
        int64_t length = vec_length(v);
        assert_true(length * length <= vec_dot(v, v));
        assert_true((length + 1) * (length + 1) > vec_dot(v, v));
    }
}

TEST(every_angle_survives_a_trip_through_a_vector)
{
    for (int angle = 0; angle < ANGLE_STEPS; angle++) {
        Vec v = vec_from_angle(angle, 1000);
        assert_int_equal(vec_angle(v), angle);
        assert_true(abs(vec_length(v) - 1000) <= 1);
    }
    assert_int_equal(vec_angle((Vec){0}), 0);
}

TEST(quarter_turn_points_down)
{
    assert_true(vec_equal(vec_from_angle(ANGLE_STEPS / 4, 9), (Vec){0, 9}));
    assert_true(vec_equal(vec_from_angle(-ANGLE_STEPS / 4, 9), (Vec){0, -9}));
}

TEST(resizing_keeps_the_direction_of_even_a_short_vector)
{
    assert_true(vec_equal(vec_resize((Vec){1, -1}, 100), (Vec){71, -71}));
    assert_true(vec_equal(vec_resize((Vec){3000, 4000}, 5), (Vec){3, 4}));
    assert_true(vec_equal(vec_resize((Vec){0}, 5), (Vec){0}));
}

TEST(turn_goes_the_short_way_round)
{
    assert_int_equal(angle_turn(250, 4), 10);
    assert_int_equal(angle_turn(4, 250), -10);
}

TEST(point_just_off_the_map_is_not_on_its_first_tile)
{
    assert_true(vec_equal(tile_of((Vec){-1, TILE - 1}), (Vec){-1, 0}));
    assert_true(vec_equal(tile_of(tile_centre((Vec){3, 7})), (Vec){3, 7}));
}

TEST(within_includes_the_edge_and_spans_the_largest_level)
{
    assert_true(vec_within((Vec){0}, (Vec){3, 4}, 5));
    assert_false(vec_within((Vec){0}, (Vec){3, 5}, 5));
    assert_false(vec_within((Vec){0}, (Vec){65535, 65535}, 65535));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(length_is_the_root_rounded_down),
        cmocka_unit_test(every_angle_survives_a_trip_through_a_vector),
        cmocka_unit_test(quarter_turn_points_down),
        cmocka_unit_test(resizing_keeps_the_direction_of_even_a_short_vector),
        cmocka_unit_test(turn_goes_the_short_way_round),
        cmocka_unit_test(point_just_off_the_map_is_not_on_its_first_tile),
        cmocka_unit_test(within_includes_the_edge_and_spans_the_largest_level),
        cmocka_unit_test(the_broad_phase_names_every_near_point_and_few_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
