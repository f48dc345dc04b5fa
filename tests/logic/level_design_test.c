// What every stock and generated level promises its players.
#include <stdio.h>
#include <string.h>

#include "common/base/rng.h"
#include "common/defs/mode.h"
#include "common/game/world/world.h"
#include "common/level/flood.h"
#include "common/level/sight.h"
#include "common/maps/catalogue.h"
#include "common/maps/generator/generator.h"
#include "common/platform/file.h"
#include "tests/support/match.h"
#include "tests/support/test.h"

enum { AUTHORED = 8, SAFE_STEPS = 15, SEEDS = 1000 };

static void fail_on_warning(void *context __attribute__((unused)), const char *message)
{
    fail_msg("%s", message);
}

static int open_stock(void **state)
{
    *state = catalogue_open(SOURCE_DIR "/data/levels", SOURCE_DIR "/data/tiled",
                            (Warnings){.warn = NULL}, &(Error){""});
    return *state == NULL;
}

static int close_stock(void **state)
{
    catalogue_close(*state);
    return 0;
}

static bool is_kind(const Placement *placement, const char *kind)
{
    return strcmp(placement->kind, kind) == 0;
}

static int count_floor(const Level *level)
{
    int count = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        count += !level_is_wall(level, (Vec){i % level->width, i / level->width});
    }
    return count;
}

// The floor is all one space, and no den is within `safe_steps` of a spawn.
static void assert_fair_start(const Level *level, int safe_steps)
{
    Flood flood;
    flood_init(&flood, level);
    const Placement *end = level->placements + level->placement_count;
    for (const Placement *spawn = level->placements; spawn < end; spawn++) {
        if (!is_kind(spawn, "spawn")) {
            continue;
        }
        flood_begin(&flood, spawn->tile);
        assert_int_equal(flood_spread(&flood, INT32_MAX), count_floor(level));
        for (const Placement *den = level->placements; den < end; den++) {
            assert_true(!is_kind(den, "den") || flood_steps(&flood, den->tile) >= safe_steps);
        }
    }
    flood_free(&flood);
}

// Whether a ghost on any one tile could cut some floor off: the mark of a narrow dead end.
static bool has_choke_point(Level *level)
{
    Flood flood;
    flood_init(&flood, level);
    int floor = count_floor(level);
    bool is_cut = false;
    for (int i = 0; i < level->width * level->height && !is_cut; i++) {
        Vec tile = {i % level->width, i / level->width};
        bool is_narrow = (level_is_wall(level, (Vec){tile.x - 1, tile.y}) &&
                          level_is_wall(level, (Vec){tile.x + 1, tile.y})) ||
                         (level_is_wall(level, (Vec){tile.x, tile.y - 1}) &&
                          level_is_wall(level, (Vec){tile.x, tile.y + 1}));
        if (is_narrow && !level->walls[i]) {
            flood_begin(&flood, level->placements[vec_equal(level->placements[0].tile, tile)].tile);
            flood_close(&flood, tile, 0);
            is_cut = flood_spread(&flood, INT32_MAX) < floor - 1;
        }
    }
    flood_free(&flood);
    return is_cut;
}

static void assert_good_coop_level(Level *level)
{
    assert_fair_start(level, SAFE_STEPS);
    assert_false(has_choke_point(level));
    assert_in_range(level->info.clock_seconds, 120, 240);
    assert_true(level->info.hint[0]);
    assert_int_equal(level_count(level, "keeper"), 1);
    assert_true(level_count(level, "den") > 0 && level_count(level, "chest") > 0);
    int locks = 0;
    for (int i = 0; i < level->placement_count; i++) {
        locks += strcmp(level->placements[i].detail, "locked") == 0;
    }
    assert_int_equal(level_count(level, "key"), locks);
}

// Whether swapping the teams, in a mirror or by a half turn, gives the same level.
static bool is_symmetric(const Level *level, bool is_turned)
{
    static const Team RIVAL[TEAM_COUNT] = {[TEAM_SUN] = TEAM_MOON, [TEAM_MOON] = TEAM_SUN};
    Vec last = {level->width - 1, level->height - 1};
    for (int i = 0; i < level->width * level->height; i++) {
        Vec tile = {i % level->width, i / level->width};
        Vec image = {last.x - tile.x, is_turned ? last.y - tile.y : tile.y};
        if (level_is_wall(level, tile) != level_is_wall(level, image)) {
            return false;
        }
    }
    int paired = 0;
    for (int i = 0; i < level->placement_count; i++) {
        Placement image = level->placements[i];
        image.tile = (Vec){last.x - image.tile.x, is_turned ? last.y - image.tile.y : image.tile.y};
        image.team = RIVAL[image.team];
        for (int other = 0; other < level->placement_count; other++) {
            paired += memcmp(&image, &level->placements[other], sizeof image) == 0;
        }
    }
    return paired == level->placement_count;
}

TEST(the_stock_levels_load_without_a_warning)
{
    Catalogue *catalogue = catalogue_open(SOURCE_DIR "/data/levels", NULL,
                                          (Warnings){.warn = fail_on_warning}, &(Error){""});

    assert_int_equal(catalogue_count(catalogue), AUTHORED + 4 + 3 + 1);
    catalogue_close(catalogue);
}

static const Placement *first_of(const Level *level, const char *kind)
{
    assert_true(level_count(level, kind) > 0);
    const Placement *placement = level->placements;
    while (!is_kind(placement, kind)) {
        placement++;
    }
    return placement;
}

static void eight_coop_levels_are_fair(void **state)
{
    for (int stage = 0; stage < AUTHORED; stage++) {
        Level *level = catalogue_pick(*state, "coop", stage, 0);
        assert_contains(level->info.name, "coop-");
        assert_good_coop_level(level);
        assert_in_range(level->info.par_seconds, 60, level->info.clock_seconds - 1);
        level_release(level);
    }
}

static void each_level_and_training_has_its_own_theme_and_landmark(void **state)
{
    Level *levels[AUTHORED + 1];
    for (int i = 0; i < COUNT_OF(levels); i++) {
        levels[i] = catalogue_pick(*state, i < AUTHORED ? "coop" : "training", i, 0);
        const char *look = first_of(levels[i], "landmark")->detail;
        Path picture;
        snprintf(picture.text, sizeof picture.text, "%s/data/art/landmark/%s.svg", SOURCE_DIR,
                 look);
        assert_true(file_exists(picture.text));
        for (int other = 0; other < i; other++) {
            assert_int_not_equal(level_theme(levels[i]), level_theme(levels[other]));
            assert_string_not_equal(look, first_of(levels[other], "landmark")->detail);
        }
    }
    for (int i = 0; i < COUNT_OF(levels); i++) {
        level_release(levels[i]);
    }
}

// Bots may lose a round, so they have a few tries.
static void assert_bots_win(Level *level, int stage, int team_size)
{
    enum { TRIES = 6 };
    bool has_won = false;
    for (int seed = 1; seed <= TRIES && !has_won; seed++) {
        WorldSetup setup = {.mode = MODE_COOP,
                            .level = level,
                            .seed = seed,
                            .stage = stage,
                            .team_size = team_size};
        Match *match = match_new(&setup, SKILL_HARD);
        while (match_step(match)) {
        }
        has_won = world_status(match->world)->outcome == OUTCOME_ALL_LIT;
        match_free(match);
    }
    if (!has_won) {
        fail_msg("a team of %d never wins %s", team_size, level->info.name);
    }
}

static void the_starter_map_is_a_level_that_is_won(void **state)
{
    Level *level = catalogue_find(*state, "starter");

    assert_true(level_allows_mode(level, "coop"));
    assert_bots_win(level, 0, 1);
}

static void each_coop_level_is_won_alone_and_by_a_full_room(void **state)
{
    for (int stage = 0; stage < AUTHORED; stage++) {
        Level *level = catalogue_pick(*state, "coop", stage, 0);
        assert_bots_win(level, stage, 1);
        assert_bots_win(level, stage, mode_at(MODE_COOP)->players_max);
        level_release(level);
    }
}

TEST(levels_made_for_the_first_release_load_as_a_hosts_and_are_won)
{
    static const char *const NAMES[] = {"first-light", "long-galleries", "starter"};
    Catalogue *catalogue =
        catalogue_open(SOURCE_DIR "/data/levels", SOURCE_DIR "/tests/fixtures/0.1.0/levels",
                       (Warnings){.warn = fail_on_warning}, &(Error){""});
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Level *level = catalogue_find(catalogue, NAMES[i]);
        assert_non_null(level);
        assert_bots_win(level, 0, 1);
        assert_bots_win(level, 0, 3);
    }
    catalogue_close(catalogue);
}

static void versus_levels_favour_neither_side(void **state)
{
    int spawns_max = 0;
    for (int stage = 0; stage < 4; stage++) {
        Level *level = catalogue_pick(*state, "versus", stage, 0);
        assert_true(is_symmetric(level, false) || is_symmetric(level, true));
        assert_fair_start(level, 6);
        assert_false(has_choke_point(level));
        spawns_max = max_int(spawns_max, level_count(level, "spawn"));
        level_release(level);
    }
    assert_int_equal(spawns_max, ROOM_PLAYERS_MAX);
}

static void the_arena_is_one_lit_view(void **state)
{
    const Level *arena = catalogue_find(*state, "arena");

    assert_int_equal(arena->width * TILE, VIEW_WIDTH);
    assert_int_equal(arena->height * TILE, VIEW_HEIGHT);
    assert_true(arena->info.is_lit);
}

// Load tests fill the arena with aimless players, and need its rounds to last.
static void aimless_players_do_not_win_the_arena_early(void **state)
{
    enum { PLAYERS = 16 };
    World *world = world_new(&(WorldSetup){
        .mode = MODE_VERSUS, .level = catalogue_find(*state, "arena"), .team_size = PLAYERS});
    Command commands[PLAYERS] = {0};
    Rng rng = {1};
    for (int player = 0; player < PLAYERS; player++) {
        world_join(world, player, player % 2 ? TEAM_SUN : TEAM_MOON);
    }

    while (world_status(world)->outcome == OUTCOME_NONE) {
        Command *turning = &commands[rng_below(&rng, PLAYERS)];
        turning->move = vec_from_angle(rng_below(&rng, ANGLE_STEPS), MOVE_MAX);
        for (int player = 0; player < PLAYERS; player++) {
            world_command(world, player, commands[player], world_tick(world));
        }
        world_step(world);
    }

    assert_int_equal(world_status(world)->outcome, OUTCOME_CLOCK_EXPIRED);
    world_free(world);
}

static void training_has_something_for_every_lesson(void **state)
{
    static const char *const KINDS[] = {"keeper", "den", "sword", "shield", "bow", "key", "chest"};
    Level *level = catalogue_pick(*state, "training", 0, 0);

    assert_fair_start(level, SAFE_STEPS);
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        assert_int_equal(level_count(level, KINDS[i]), 1);
    }
    level_release(level);
}

TEST(a_thousand_generated_mazes_are_fair)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        Level *level = generate_maze(seed % 16, 0, seed);
        assert_good_coop_level(level);
        level_release(level);
    }
}

TEST(a_thousand_generated_fields_are_open)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        Level *level = generate_field(seed % 8, seed);
        assert_fair_start(level, 0);
        assert_false(has_choke_point(level));
        assert_true(count_floor(level) > level->width * level->height * 7 / 10);
        assert_in_range(level_count(level, "lantern"), 5, 9);
        level_release(level);
    }
}

static uint64_t maze_digest(int stage, uint64_t seed)
{
    Level *level = generate_maze(stage, 0, seed);
    uint64_t digest = level_digest(level);
    level_release(level);
    return digest;
}

TEST(a_maze_depends_on_its_stage_and_seed_alone)
{
    assert_int_equal(maze_digest(0, 1), maze_digest(0, 1));
    assert_int_not_equal(maze_digest(0, 1), maze_digest(0, 2));
    assert_int_not_equal(maze_digest(50, 1), maze_digest(51, 1));
}

TEST(later_mazes_are_larger_and_more_haunted)
{
    Level *first = generate_maze(AUTHORED, AUTHORED, 1);
    Level *last = generate_maze(INT32_MAX, AUTHORED, 1);

    assert_string_equal(first->info.title, "Night 9");
    assert_true(last->width > first->width && last->height > first->height);
    assert_true(level_count(last, "lantern") > level_count(first, "lantern"));
    assert_true(level_count(last, "den") > level_count(first, "den"));
    level_release(first);
    level_release(last);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stock_levels_load_without_a_warning),
        cmocka_unit_test(the_starter_map_is_a_level_that_is_won),
        cmocka_unit_test(eight_coop_levels_are_fair),
        cmocka_unit_test(each_level_and_training_has_its_own_theme_and_landmark),
        cmocka_unit_test(each_coop_level_is_won_alone_and_by_a_full_room),
        cmocka_unit_test(levels_made_for_the_first_release_load_as_a_hosts_and_are_won),
        cmocka_unit_test(versus_levels_favour_neither_side),
        cmocka_unit_test(the_arena_is_one_lit_view),
        cmocka_unit_test(aimless_players_do_not_win_the_arena_early),
        cmocka_unit_test(training_has_something_for_every_lesson),
        cmocka_unit_test(a_thousand_generated_mazes_are_fair),
        cmocka_unit_test(a_thousand_generated_fields_are_open),
        cmocka_unit_test(a_maze_depends_on_its_stage_and_seed_alone),
        cmocka_unit_test(later_mazes_are_larger_and_more_haunted),
    };
    return cmocka_run_group_tests(tests, open_stock, close_stock);
}
