#include "common/level/builder.h"

#include <limits.h>
#include <string.h>

#include "tests/support/test.h"

static const Placement SPAWN = {.kind = "spawn", .tile = {0, 0}};
static const Placement LANTERN = {.kind = "lantern", .tile = {1, 0}};

static LevelBuilder *begin_valid(LevelInfo info)
{
    LevelBuilder *builder = builder_begin(&info, 5, 1);
    builder_place(builder, &SPAWN);
    builder_place(builder, &LANTERN);
    return builder;
}

static LevelBuilder *begin_with(Placement placement)
{
    LevelBuilder *builder = begin_valid((LevelInfo){0});
    builder_place(builder, &placement);
    return builder;
}

static Level *finish(LevelBuilder *builder)
{
    Error error = {""};
    Level *level = builder_finish(builder, &error);
    assert_string_equal(error.text, "");
    return level;
}

static uint64_t digest_of(LevelBuilder *builder)
{
    Level *level = finish(builder);
    uint64_t digest = level_digest(level);
    level_release(level);
    return digest;
}

static void assert_refused(LevelBuilder *builder, const char *message)
{
    Error error;
    assert_null(builder_finish(builder, &error));
    assert_contains(error.text, message);
}

TEST(one_spawn_and_one_lantern_make_a_coop_level)
{
    Level *level = finish(begin_valid((LevelInfo){.name = "hall"}));

    assert_string_equal(level->info.title, "hall");
    assert_true(level_allows_mode(level, " Coop"));
    assert_false(level_allows_mode(level, "versus"));
    assert_false(level_is_wall(level, (Vec){4, 0}));
    assert_true(level_is_wall(level, (Vec){5, 0}));
    level_release(level);
}

TEST(a_level_needs_a_spawn_and_a_lantern)
{
    LevelBuilder *builder = builder_begin(&(LevelInfo){0}, 2, 1);
    builder_place(builder, &SPAWN);
    assert_refused(builder, "no lantern");

    builder = builder_begin(&(LevelInfo){0}, 2, 1);
    builder_place(builder, &LANTERN);
    assert_refused(builder, "no spawn");
}

TEST(spawns_for_both_teams_allow_versus_too)
{
    LevelBuilder *builder = begin_with((Placement){.kind = "spawn", .team = TEAM_SUN});
    builder_place(builder, &(Placement){.kind = "spawn", .team = TEAM_MOON});
    Level *level = finish(builder);

    assert_string_equal(level->info.modes, "coop,versus");
    level_release(level);
}

TEST(versus_needs_somewhere_for_each_team_to_spawn)
{
    LevelBuilder *builder = builder_begin(&(LevelInfo){.modes = "versus"}, 2, 1);
    builder_place(builder, &(Placement){.kind = "spawn", .team = TEAM_SUN});
    builder_place(builder, &LANTERN);

    assert_refused(builder, "no spawn for team \"moon\"");
}

TEST(order_case_and_spacing_do_not_change_the_digest)
{
    LevelBuilder *tidy = begin_valid((LevelInfo){.name = "a", .modes = "coop,tilt"});
    builder_place(tidy, &(Placement){.kind = "den", .detail = "chaser,snuffer"});
    LevelBuilder *typed = builder_begin(&(LevelInfo){.name = "b", .modes = "Tilt, COOP"}, 5, 1);
    builder_place(typed, &LANTERN);
    builder_place(typed, &(Placement){.kind = " Den ", .detail = "Chaser; snuffer,"});
    builder_place(typed, &SPAWN);

    assert_int_equal(digest_of(tidy), digest_of(typed));
}

TEST(whatever_changes_play_changes_the_digest)
{
    LevelBuilder *walled = begin_valid((LevelInfo){0});
    builder_wall(walled, (Vec){4, 0});
    LevelBuilder *builders[] = {
        walled,
        begin_valid((LevelInfo){0}),
        begin_valid((LevelInfo){.clock_seconds = 60}),
        begin_valid((LevelInfo){.is_lit = true}),
        begin_valid((LevelInfo){.modes = "tilt"}),
        begin_with((Placement){.kind = "chest"}),
        begin_with((Placement){.kind = "chest", .tile = {2, 0}}),
        begin_with((Placement){.kind = "chest", .detail = "locked"}),
        begin_with((Placement){.kind = "spawn"}),
        begin_with((Placement){.kind = "spawn", .team = TEAM_SUN}),
    };
    uint64_t digests[COUNT_OF(builders)];
    for (int i = 0; i < COUNT_OF(builders); i++) {
        digests[i] = digest_of(builders[i]);
        for (int earlier = 0; earlier < i; earlier++) {
            assert_int_not_equal(digests[i], digests[earlier]);
        }
    }
}

TEST(an_object_in_a_wall_is_reported_in_the_editors_terms)
{
    LevelBuilder *builder = begin_valid((LevelInfo){0});
    builder_set_origin(builder, (Vec){-10, 20});
    builder_place_numbered(builder, &(Placement){.kind = "spawn", .tile = {3, 0}}, 7);
    builder_wall(builder, (Vec){3, 0});

    assert_refused(builder, "spawn at tile -7, 20 (object 7): stands in a wall");
}

TEST(whatever_is_walled_off_takes_the_blame)
{
    LevelBuilder *builder = begin_with((Placement){.kind = "lantern", .tile = {4, 0}});
    builder_wall(builder, (Vec){2, 0});
    assert_refused(builder, "lantern at tile 4, 0: unreachable");

    builder = begin_with((Placement){.kind = "spawn", .tile = {4, 0}});
    builder_wall(builder, (Vec){2, 0});
    assert_refused(builder, "spawn at tile 4, 0: walls make a lantern unreachable");

    builder = builder_begin(&(LevelInfo){0}, 5, 1);
    builder_place(builder, &(Placement){.kind = "spawn", .tile = {4, 0}});
    builder_place(builder, &SPAWN);
    builder_place(builder, &LANTERN);
    builder_wall(builder, (Vec){2, 0});
    assert_refused(builder, "spawn at tile 4, 0: walls make a lantern unreachable");
}

TEST(nobody_squeezes_between_walls_that_touch_at_a_corner)
{
    LevelBuilder *builder = builder_begin(&(LevelInfo){0}, 2, 2);
    builder_place(builder, &SPAWN);
    builder_place(builder, &(Placement){.kind = "lantern", .tile = {1, 1}});
    builder_wall(builder, (Vec){1, 0});
    builder_wall(builder, (Vec){0, 1});

    assert_refused(builder, "unreachable");
}

TEST(unknown_names_are_refused_by_name)
{
    assert_refused(begin_with((Placement){.kind = "dragon"}), "dragon at tile 0, 0: there is no");
    assert_refused(begin_with((Placement){.kind = "den", .detail = "chaser,imp"}), "\"imp\"");
    assert_refused(begin_with((Placement){.kind = "spawn", .team = TEAM_COUNT}), "no such team");
    assert_refused(begin_valid((LevelInfo){.modes = "coop,chess"}), "\"chess\"");
}

TEST(an_unknown_theme_is_drawn_as_the_first)
{
    Level *level = finish(begin_valid((LevelInfo){.theme = "lava"}));

    assert_int_equal(level_theme(level), LEVEL_THEME_CRYPT);
    level_release(level);
}

TEST(text_must_be_clean_and_terminated)
{
    assert_refused(begin_valid((LevelInfo){.title = "\x1B[2J"}), "plain text");
    assert_refused(begin_valid((LevelInfo){.hint = "\xC0\x80"}), "plain text");
    assert_refused(begin_valid((LevelInfo){.name = "twenty-five characters..."}), "at most 24");

    LevelInfo info = {0};
    memset(info.modes, 'a', sizeof info.modes);
    assert_refused(begin_valid(info), "plain text");
    Placement placement = {0};
    memset(placement.kind, 'a', sizeof placement.kind);
    assert_refused(begin_with(placement), "plain text");
}

TEST(wild_numbers_are_refused)
{
    static const int SIDES[] = {INT_MIN, 0, LEVEL_SIDE_MAX + 1, INT_MAX};
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        LevelBuilder *builder = builder_begin(&(LevelInfo){0}, SIDES[i], SIDES[i]);
        builder_wall(builder, (Vec){0, 0});
        builder_place(builder, &SPAWN);
        assert_refused(builder, "256 x 256");
    }
    assert_refused(begin_with((Placement){.kind = "key", .tile = {INT_MAX, -1}}), "outside");
    assert_refused(begin_valid((LevelInfo){.clock_seconds = -1}), "clock");

    LevelBuilder *builder = begin_valid((LevelInfo){0});
    builder_wall(builder, (Vec){INT_MIN, 0});
    assert_refused(builder, "wall at tile -2147483648, 0: outside");
}

TEST(objects_stop_at_the_limit)
{
    LevelBuilder *full = begin_valid((LevelInfo){0});
    LevelBuilder *over = begin_with(LANTERN);
    for (int i = 2; i < LEVEL_OBJECTS_MAX; i++) {
        builder_place(full, &LANTERN);
        builder_place(over, &LANTERN);
    }

    level_release(finish(full));
    assert_refused(over, "limit of 2048 objects");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_spawn_and_one_lantern_make_a_coop_level),
        cmocka_unit_test(a_level_needs_a_spawn_and_a_lantern),
        cmocka_unit_test(spawns_for_both_teams_allow_versus_too),
        cmocka_unit_test(versus_needs_somewhere_for_each_team_to_spawn),
        cmocka_unit_test(order_case_and_spacing_do_not_change_the_digest),
        cmocka_unit_test(whatever_changes_play_changes_the_digest),
        cmocka_unit_test(an_object_in_a_wall_is_reported_in_the_editors_terms),
        cmocka_unit_test(whatever_is_walled_off_takes_the_blame),
        cmocka_unit_test(nobody_squeezes_between_walls_that_touch_at_a_corner),
        cmocka_unit_test(unknown_names_are_refused_by_name),
        cmocka_unit_test(an_unknown_theme_is_drawn_as_the_first),
        cmocka_unit_test(text_must_be_clean_and_terminated),
        cmocka_unit_test(wild_numbers_are_refused),
        cmocka_unit_test(objects_stop_at_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
