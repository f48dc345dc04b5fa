// Lines of sight, what a player perceives, and the moments between two views.
#include "common/base/rng.h"
#include "common/level/sight.h"
#include "common/view/perception.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"

static bool passes_through_a_wall(const Level *level, Vec from, Vec to)
{
    for (int step = 0; step <= 256; step++) {
        Vec point = vec_add(from, vec_scale(vec_sub(to, from), step, 256));
        if (level_is_wall(level, tile_of(vec_add(point, (Vec){2, 2}))) &&
            vec_equal(tile_of(vec_add(point, (Vec){2, 2})), tile_of(vec_sub(point, (Vec){2, 2})))) {
            return true;
        }
    }
    return false;
}

TEST(sight_never_passes_through_a_wall)
{
    Level *level = sketch_level("P.....\n..#...\n....#.\n.#...L\n");
    Rng rng = {1};
    int clear = 0;
    for (int i = 0; i < 2000; i++) {
        Vec from = {rng_below(&rng, 6 * TILE), rng_below(&rng, 4 * TILE)};
        Vec to = {rng_below(&rng, 6 * TILE), rng_below(&rng, 4 * TILE)};
        bool is_clear = sight_is_clear(level, from, to);
        assert_false(is_clear && passes_through_a_wall(level, from, to));
        clear += is_clear;
    }
    assert_in_range(clear, 600, 1400);
    level_release(level);
}

static void add(View *view, EntityState entity)
{
    *view_add_entity(view) = entity;
}

static bool is_perceived(Perception *perception, const View *whole, int slot)
{
    View seen = {0};
    perception_update(perception, whole);
    perception_view(perception, 0, &seen);
    bool is_found = view_find(&seen, slot) != NULL;
    view_free(&seen);
    return is_found;
}

TEST(a_ghost_in_the_dark_is_perceived_only_while_a_lantern_shines_on_it)
{
    Level *level = sketch_level("P...........L........................\n");
    View whole = {.level = level};
    add(&whole, (EntityState){.slot = 0, .type = ENTITY_PLAYER, .at = tile_centre((Vec){0, 0})});
    add(&whole, (EntityState){.slot = 64, .type = ENTITY_LANTERN, .at = tile_centre((Vec){12, 0})});
    add(&whole, (EntityState){.slot = 65, .type = ENTITY_GHOST, .at = tile_centre((Vec){14, 0})});
    Perception *perception = perception_new(level);

    assert_true(is_perceived(perception, &whole, 64));
    assert_false(is_perceived(perception, &whole, 65));
    whole.entities[1].state = LANTERN_LIT;
    assert_true(is_perceived(perception, &whole, 65));
    whole.entities[1].at.x += 10 * TILE;
    assert_false(is_perceived(perception, &whole, 65));
    whole.entities[1].at.x -= 10 * TILE;
    assert_true(is_perceived(perception, &whole, 65));
    whole.entities[1].state = LANTERN_DARK;
    assert_false(is_perceived(perception, &whole, 65));

    perception_free(perception);
    view_free(&whole);
    level_release(level);
}

TEST(a_blend_slides_what_moved_and_not_what_was_put_somewhere)
{
    View before = {.tick = 0};
    View after = {.tick = 2};
    View blend = {0};
    add(&before, (EntityState){.slot = 0, .at = {100, 0}, .aim = 250});
    add(&before, (EntityState){.slot = 1, .at = {100, 0}});
    add(&before, (EntityState){.slot = 2, .at = {100, 0}});
    add(&after, (EntityState){.slot = 0, .at = {140, 0}, .aim = 10});
    add(&after, (EntityState){.slot = 1, .at = {9 * TILE, 0}});
    add(&after, (EntityState){.slot = 2, .at = {140, 0}, .generation = 1});

    view_blend(&blend, &before, &after, BLEND_WHOLE / 2);
    assert_true(blend.entities[0].at.x == 120 && blend.entities[0].aim == 2);
    assert_true(blend.entities[1].at.x == 100 && blend.entities[2].at.x == 100);
    view_blend(&blend, &before, &after, 2 * BLEND_WHOLE);
    assert_int_equal(blend.entities[0].at.x, 180);

    view_free(&before);
    view_free(&after);
    view_free(&blend);
}

TEST(a_blend_past_its_end_carries_on_moving_but_not_turning)
{
    View before = {.tick = 0};
    View after = {.tick = 2};
    View blend = {0};
    add(&before, (EntityState){.aim = 10});
    add(&after, (EntityState){.at = {40, 0}, .aim = 50});

    view_blend(&blend, &before, &after, 3 * BLEND_WHOLE);
    assert_int_equal(blend.entities[0].at.x, 120);
    assert_int_equal(blend.entities[0].aim, 50);

    view_free(&before);
    view_free(&after);
    view_free(&blend);
}

// Player 0 is on tile (0, 0), and the lantern is lit.
static bool is_ghost_perceived(const char *rows, Vec lantern, Vec ghost)
{
    Level *level = sketch_level(rows);
    View whole = {.level = level};
    add(&whole, (EntityState){.slot = 0, .type = ENTITY_PLAYER, .at = tile_centre((Vec){0, 0})});
    add(&whole,
        (EntityState){
            .slot = 64, .type = ENTITY_LANTERN, .state = LANTERN_LIT, .at = tile_centre(lantern)});
    add(&whole, (EntityState){.slot = 65, .type = ENTITY_GHOST, .at = tile_centre(ghost)});
    Perception *perception = perception_new(level);
    bool is_found = is_perceived(perception, &whole, 65);
    perception_free(perception);
    view_free(&whole);
    level_release(level);
    return is_found;
}

TEST(a_lantern_does_not_shine_through_a_wall)
{
    static const char ROWS[] = "P...........L...\n"
                               "###############.\n"
                               "................\n";
    assert_true(is_ghost_perceived(ROWS, (Vec){12, 0}, (Vec){10, 0}));
    assert_false(is_ghost_perceived(ROWS, (Vec){12, 0}, (Vec){12, 2}));
}

TEST(a_lit_ghost_below_the_edge_of_the_view_is_not_perceived)
{
    static const char SHAFT[] = "P\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\nL\n.\n.\n.\n";
    enum { ROWS_IN_VIEW = VIEW_HEIGHT / TILE };
    assert_true(is_ghost_perceived(SHAFT, (Vec){0, 16}, (Vec){0, ROWS_IN_VIEW - 1}));
    assert_false(is_ghost_perceived(SHAFT, (Vec){0, 16}, (Vec){0, ROWS_IN_VIEW}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_never_passes_through_a_wall),
        cmocka_unit_test(a_ghost_in_the_dark_is_perceived_only_while_a_lantern_shines_on_it),
        cmocka_unit_test(a_blend_slides_what_moved_and_not_what_was_put_somewhere),
        cmocka_unit_test(a_blend_past_its_end_carries_on_moving_but_not_turning),
        cmocka_unit_test(a_lantern_does_not_shine_through_a_wall),
        cmocka_unit_test(a_lit_ghost_below_the_edge_of_the_view_is_not_perceived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
