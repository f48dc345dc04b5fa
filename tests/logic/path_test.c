#include <stdlib.h>

#include "common/level/builder.h"
#include "common/path/paths.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"

enum { BODY = 3 * TILE / 8, FAR = LEVEL_SIDE_MAX - 1 };

// A ring, and a cell in its middle that nothing reaches.
static const char RING[] = "P.......L\n"
                           ".#######.\n"
                           ".###.###.\n"
                           ".#######.\n"
                           ".........\n";

typedef struct {
    Level *level;
    Paths *paths;
    Route route;
} Maze;

static Maze maze_of(Level *level)
{
    return (Maze){.level = level, .paths = paths_new(level)};
}

static void maze_close(Maze *maze)
{
    paths_free(maze->paths);
    level_release(maze->level);
}

static Maze vast_maze(void)
{
    LevelBuilder *builder = builder_begin(&(LevelInfo){0}, LEVEL_SIDE_MAX, LEVEL_SIDE_MAX);
    builder_place(builder, &(Placement){.kind = "spawn"});
    builder_place(builder, &(Placement){.kind = "lantern", .tile = {FAR, FAR}});
    return maze_of(builder_finish(builder, &(Error){0}));
}

static PathResult find(Maze *maze, Vec from, Vec goal, int steps_max)
{
    return paths_find(maze->paths, from, &(Trip){.goal = goal}, steps_max, &maze->route);
}

static void assert_tile(Vec tile, int x, int y)
{
    assert_int_equal(tile.x, x);
    assert_int_equal(tile.y, y);
}

TEST(route_is_the_shortest_way_in_single_steps)
{
    Maze maze = maze_of(sketch_level(RING));
    assert_int_equal(find(&maze, (Vec){0, 1}, (Vec){8, 1}, UNREACHED), PATH_FOUND);

    assert_int_equal(maze.route.steps, 10);
    for (int i = 1; i < maze.route.count; i++) {
        Vec step = vec_sub(route_tile(&maze.route, i), route_tile(&maze.route, i - 1));
        assert_int_equal(abs(step.x) + abs(step.y), 1);
        assert_false(level_is_wall(maze.level, route_tile(&maze.route, i)));
    }
    assert_tile(route_tile(&maze.route, 10), 8, 1);
    maze_close(&maze);
}

TEST(trip_goes_round_what_it_avoids)
{
    Maze maze = maze_of(sketch_level(RING));
    Trip trip = {.goal = {8, 1}, .avoid_count = 1, .avoid = {{4, 0}}};

    assert_int_equal(paths_find(maze.paths, (Vec){0, 1}, &trip, 99, &maze.route), PATH_FOUND);
    assert_int_equal(maze.route.steps, 14);

    trip.avoid[trip.avoid_count++] = (Vec){4, 4};
    assert_int_equal(paths_find(maze.paths, (Vec){0, 1}, &trip, 99, &maze.route), PATH_NONE);
    maze_close(&maze);
}

TEST(there_is_no_way_into_a_wall_or_a_sealed_cell_or_past_the_limit)
{
    Maze maze = maze_of(sketch_level(RING));

    assert_int_equal(find(&maze, (Vec){0}, (Vec){1, 1}, UNREACHED), PATH_NONE);
    assert_int_equal(find(&maze, (Vec){0}, (Vec){4, 2}, UNREACHED), PATH_NONE);
    assert_int_equal(find(&maze, (Vec){0}, (Vec){8, 0}, 7), PATH_NONE);
    assert_int_equal(find(&maze, (Vec){0}, (Vec){8, 0}, 8), PATH_FOUND);
    maze_close(&maze);
}

TEST(long_search_spans_ticks_and_keeps_to_the_budget_of_each)
{
    Maze maze = vast_maze();
    int ticks = 1;
    for (; find(&maze, (Vec){0}, (Vec){FAR, FAR}, UNREACHED) == PATH_PENDING; ticks++) {
        assert_int_equal(find(&maze, (Vec){0}, (Vec){ticks, 1}, UNREACHED), PATH_PENDING);
        assert_int_equal(paths_spent(maze.paths), PATHS_TILES_A_TICK);
        paths_begin_tick(maze.paths);
    }

    assert_in_range(ticks, 16, 17);
    assert_int_equal(maze.route.steps, 2 * FAR);
    maze_close(&maze);
}

TEST(seekers_of_one_goal_share_one_search)
{
    Maze maze = vast_maze();
    assert_int_equal(find(&maze, (Vec){30, 30}, (Vec){0}, UNREACHED), PATH_FOUND);
    paths_begin_tick(maze.paths);

    assert_int_equal(find(&maze, (Vec){10, 40}, (Vec){0}, UNREACHED), PATH_FOUND);
    assert_int_equal(maze.route.steps, 50);
    assert_int_equal(paths_spent(maze.paths), 0);
    maze_close(&maze);
}

TEST(crowd_of_seekers_with_far_goals_is_served_in_the_end)
{
    enum { SEEKERS = 12 };
    Maze maze = vast_maze();
    bool is_served[SEEKERS] = {0};
    int served = 0;
    for (int tick = 0; tick < SEEKERS * 18; tick++) {
        paths_begin_tick(maze.paths);
        for (int i = 0; i < SEEKERS; i++) {
            if (!is_served[i] && find(&maze, (Vec){0}, (Vec){FAR - i, FAR}, 999) == PATH_FOUND) {
                is_served[i] = true;
                served++;
            }
        }
    }
    assert_int_equal(served, SEEKERS);
    maze_close(&maze);
}

TEST(a_flood_that_keeps_only_its_frontier_finds_the_same_steps_in_a_small_queue)
{
    Maze maze = vast_maze();
    Flood whole, lean;
    flood_init(&whole, maze.level);
    flood_init_frontier(&lean, maze.level);
    assert_int_equal(flood_steps(&lean, (Vec){0}), UNREACHED);
    flood_begin(&whole, (Vec){0});
    flood_begin(&lean, (Vec){0});
    assert_int_equal(flood_spread(&lean, INT32_MAX), flood_spread(&whole, INT32_MAX));

    for (int i = 0; i < whole.tail; i++) {
        Vec tile = flood_tile(&whole, i);
        assert_int_equal(flood_steps(&lean, tile), flood_steps(&whole, tile));
    }
    assert_true(lean.capacity < whole.tail / 20);
    flood_free(&whole);
    flood_free(&lean);
    maze_close(&maze);
}

TEST(route_from_the_origin_keeps_the_first_stretch_of_a_long_way)
{
    Maze maze = vast_maze();
    Flood flood;
    flood_init(&flood, maze.level);
    flood_begin(&flood, (Vec){0});
    flood_spread(&flood, INT32_MAX);
    route_from_origin(&maze.route, &flood, (Vec){FAR, 0});

    Vec last = route_tile(&maze.route, ROUTE_TILES_MAX - 1);
    assert_tile(last, ROUTE_TILES_MAX - 1, 0);
    assert_false(route_waypoint(&maze.route, maze.level, tile_centre(last), BODY, 8, &(Vec){0}));
    flood_free(&flood);
    maze_close(&maze);
}

TEST(waypoint_is_the_furthest_tile_that_a_body_reaches_straight)
{
    Maze maze = maze_of(sketch_level(RING));
    find(&maze, (Vec){1, 0}, (Vec){8, 3}, UNREACHED);
    Vec start = tile_centre((Vec){1, 0});
    Vec waypoint;

    assert_true(route_waypoint(&maze.route, maze.level, start, BODY, 20, &waypoint));
    assert_tile(tile_of(waypoint), 8, 0);
    assert_true(route_waypoint(&maze.route, maze.level, start, BODY, 2, &waypoint));
    assert_tile(tile_of(waypoint), 3, 0);
    maze_close(&maze);
}

TEST(body_that_has_strayed_behind_a_wall_gets_no_waypoint)
{
    Maze maze = maze_of(sketch_level(RING));
    find(&maze, (Vec){2, 0}, (Vec){6, 0}, UNREACHED);

    Vec astray = tile_centre((Vec){4, 4});
    assert_false(route_waypoint(&maze.route, maze.level, astray, BODY, 8, &(Vec){0}));
    maze_close(&maze);
}

TEST(wide_body_cannot_cut_a_corner_that_a_point_can)
{
    Level *level = sketch_level("P..\n"
                                "#..\n"
                                "#.L\n");
    Vec from = tile_centre((Vec){0, 0});
    Vec to = tile_centre((Vec){2, 1});

    assert_true(route_is_straight(level, from, to, 0));
    assert_false(route_is_straight(level, from, to, BODY));
    level_release(level);
}

TEST(search_in_steady_use_outlasts_any_number_of_passing_ones)
{
    Maze maze = vast_maze();
    find(&maze, (Vec){20, 20}, (Vec){0}, UNREACHED);
    for (int i = 1; i <= 20; i++) {
        assert_int_equal(find(&maze, (Vec){i, 99}, (Vec){i, 100}, UNREACHED), PATH_FOUND);
        paths_begin_tick(maze.paths);
        assert_int_equal(find(&maze, (Vec){20, 20}, (Vec){0}, UNREACHED), PATH_FOUND);
        assert_int_equal(paths_spent(maze.paths), 0);
    }
    maze_close(&maze);
}

TEST(body_midway_between_two_tiles_counts_as_at_the_further)
{
    Maze maze = maze_of(sketch_level(RING));
    find(&maze, (Vec){0}, (Vec){8, 0}, UNREACHED);
    Vec waypoint;

    assert_true(
        route_waypoint(&maze.route, maze.level, (Vec){2 * TILE, TILE / 2}, BODY, 1, &waypoint));
    assert_tile(tile_of(waypoint), 3, 0);
    maze_close(&maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(route_is_the_shortest_way_in_single_steps),
        cmocka_unit_test(trip_goes_round_what_it_avoids),
        cmocka_unit_test(there_is_no_way_into_a_wall_or_a_sealed_cell_or_past_the_limit),
        cmocka_unit_test(long_search_spans_ticks_and_keeps_to_the_budget_of_each),
        cmocka_unit_test(seekers_of_one_goal_share_one_search),
        cmocka_unit_test(crowd_of_seekers_with_far_goals_is_served_in_the_end),
        cmocka_unit_test(route_from_the_origin_keeps_the_first_stretch_of_a_long_way),
        cmocka_unit_test(waypoint_is_the_furthest_tile_that_a_body_reaches_straight),
        cmocka_unit_test(body_that_has_strayed_behind_a_wall_gets_no_waypoint),
        cmocka_unit_test(wide_body_cannot_cut_a_corner_that_a_point_can),
        cmocka_unit_test(search_in_steady_use_outlasts_any_number_of_passing_ones),
        cmocka_unit_test(body_midway_between_two_tiles_counts_as_at_the_further),
        cmocka_unit_test(
            a_flood_that_keeps_only_its_frontier_finds_the_same_steps_in_a_small_queue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
