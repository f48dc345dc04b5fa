// What the dark hides on screen, and what it does not.
#include "client/layers/state/scene_state.h"
#include "client/layers/world/light.h"
#include "tests/client/test_scene.h"
#include "tests/support/test.h"

static const Vec BESIDE_VIEWER = {3, 4};
static const Vec BEHIND_WALL = {9, 4};
static const Vec BEYOND_LAMP = {5, 11};
static const Vec LANTERN = {12, 4};

// Whether the picture would be any different without the entity added last, which is removed.
static bool last_is_seen(TestScene *test_scene)
{
    uint64_t with = test_scene_shoot(test_scene);
    test_scene_remove(test_scene);
    return with != test_scene_shoot(test_scene);
}

static bool is_seen(TestScene *test_scene, EntityType kind, Vec tile)
{
    test_scene_add(test_scene, kind, tile);
    return last_is_seen(test_scene);
}

static void ghosts_and_things_show_only_where_the_lamp_reaches(void **state)
{
    static const EntityType HIDDEN[] = {ENTITY_GHOST, ENTITY_ARROW,  ENTITY_CHEST, ENTITY_KEY,
                                        ENTITY_FLARE, ENTITY_WEAPON, ENTITY_ARMOUR};
    for (int i = 0; i < COUNT_OF(HIDDEN); i++) {
        assert_true(is_seen(*state, HIDDEN[i], BESIDE_VIEWER));
        assert_false(is_seen(*state, HIDDEN[i], BEHIND_WALL));
        assert_false(is_seen(*state, HIDDEN[i], BEYOND_LAMP));
    }
}

static void an_enemy_in_the_dark_has_no_body_name_or_dot_on_the_map(void **state)
{
    TestScene *test_scene = *state;
    test_scene->view.entities[0].team = TEAM_SUN;
    EntityState *enemy = test_scene_add(test_scene, ENTITY_PLAYER, BEHIND_WALL);
    enemy->team = TEAM_MOON;
    enemy->hearts = 1;
    assert_false(last_is_seen(test_scene));

    test_scene_add(test_scene, ENTITY_PLAYER, BESIDE_VIEWER)->team = TEAM_MOON;
    assert_true(last_is_seen(test_scene));
}

static void friends_landmarks_and_marked_things_show_in_the_dark(void **state)
{
    TestScene *test_scene = *state;
    scene_hide_interface(test_scene->scene, true);
    assert_true(is_seen(test_scene, ENTITY_PLAYER, BEHIND_WALL));
    assert_true(is_seen(test_scene, ENTITY_LANTERN, BEHIND_WALL));
    assert_true(is_seen(test_scene, ENTITY_KEEPER, BEHIND_WALL));
    test_scene_add(test_scene, ENTITY_CHEST, BEHIND_WALL)->flags = FLAG_MARKED;
    assert_true(last_is_seen(test_scene));
}

static void a_lantern_shows_what_is_near_it_only_while_lit(void **state)
{
    TestScene *test_scene = *state;
    EntityState *lantern = test_scene_add(test_scene, ENTITY_LANTERN, LANTERN);
    assert_false(is_seen(test_scene, ENTITY_GHOST, BEHIND_WALL));
    lantern->state = LANTERN_LIT;
    assert_true(is_seen(test_scene, ENTITY_GHOST, BEHIND_WALL));
}

static void a_friends_lamp_shows_what_is_near_it_unless_shuttered_and_an_enemys_never(void **state)
{
    TestScene *test_scene = *state;
    EntityState *other = test_scene_add(test_scene, ENTITY_PLAYER, LANTERN);
    assert_true(is_seen(test_scene, ENTITY_GHOST, BEHIND_WALL));
    other->flags = FLAG_SHUTTERED;
    assert_false(is_seen(test_scene, ENTITY_GHOST, BEHIND_WALL));
    other->flags = 0;
    other->team = TEAM_MOON;
    assert_false(is_seen(test_scene, ENTITY_GHOST, BEHIND_WALL));
}

static void a_lamp_reaches_as_far_as_the_rules_say(void **state)
{
    TestScene *test_scene = *state;
    test_scene->view.entities[0].lamp = LAMP_STEPS_MOST;
    assert_true(is_seen(test_scene, ENTITY_GHOST, BEYOND_LAMP));
    test_scene->view.entities[0].lamp = -3 * TILE / LAMP_STEP;
    assert_false(is_seen(test_scene, ENTITY_GHOST, (Vec){5, 8}));
}

static void a_ghost_that_a_wisp_has_marked_shows_in_the_dark(void **state)
{
    test_scene_add(*state, ENTITY_GHOST, BEHIND_WALL)->flags = FLAG_SPOTTED;
    assert_true(last_is_seen(*state));
}

static void unexplored_ground_is_black_at_any_brightness_and_explored_ground_is_not(void **state)
{
    static const Vec FAR = {20, 8};
    TestScene *test_scene = *state;
    TileMask explored = {0};
    test_scene->view.explored = &explored;
    scene_remove_layer(test_scene->scene, LAYER_PARTICLES);
    test_scene->input.brightness = 50;
    test_scene_shoot(test_scene);
    assert_int_equal(test_scene_brightness(test_scene, FAR), 0);
    assert_false(is_seen(test_scene, ENTITY_DEN, FAR));

    for (int i = 0; i < 9; i++) {
        mask_set(&explored, (Vec){FAR.x + i % 3 - 1, FAR.y + i / 3 - 1}, true);
    }
    test_scene_shoot(test_scene);
    int bright = test_scene_brightness(test_scene, FAR);
    assert_false(is_seen(test_scene, ENTITY_GHOST, FAR));
    assert_true(is_seen(test_scene, ENTITY_DEN, FAR));
    test_scene->input.brightness = 0;
    test_scene_shoot(test_scene);
    assert_in_range(test_scene_brightness(test_scene, FAR), 2, bright - 2);
}

static void the_minimap_shows_only_what_the_team_has_explored(void **state)
{
    TestScene *test_scene = *state;
    TileMask explored = {0};
    test_scene->view.explored = &explored;
    scene_remove_layer(test_scene->scene, LAYER_PARTICLES);
    test_scene->input.is_motion_reduced = true;
    uint64_t blank = test_scene_shoot(test_scene);
    test_scene->input.seconds = 0.001F;
    mask_set(&explored, (Vec){38, 2}, true); // Off the canvas.
    test_scene_play(test_scene, 1);
    assert_true(test_scene_picture(test_scene) != blank);
}

static void a_lit_level_hides_nothing(void **state)
{
    TestScene *test_scene = *state;
    test_scene->level->info.is_lit = true;
    assert_true(is_seen(test_scene, ENTITY_GHOST, BEHIND_WALL));
}

static void a_view_of_the_whole_world_hides_nothing(void **state)
{
    TestScene *test_scene = *state;
    test_scene->view.viewer = NO_PLAYER;
    assert_true(is_seen(test_scene, ENTITY_GHOST, BEHIND_WALL));
}

static void an_entity_fades_over_the_last_tile_of_the_light(void **state)
{
    TestScene *test_scene = *state;
    test_scene_play(test_scene, 1);
    Vec lamp = test_scene->view.entities[0].at;
    float inside = light_visibility(test_scene->scene, vec_add(lamp, (Vec){0, LAMP_RADIUS - TILE}));
    float edge =
        light_visibility(test_scene->scene, vec_add(lamp, (Vec){0, LAMP_RADIUS - TILE / 3}));
    float outside =
        light_visibility(test_scene->scene, vec_add(lamp, (Vec){0, LAMP_RADIUS + TILE / 4}));
    assert_true(inside == 1);
    assert_true(edge > 0 && edge < 1);
    assert_true(outside == 0);
}

static void an_effect_does_not_give_away_what_the_dark_hides(void **state)
{
    TestScene *test_scene = *state;
    uint64_t quiet = test_scene_shoot(test_scene);
    Event event = {EVENT_HIT, NO_SLOT, NO_SLOT, tile_centre(BEHIND_WALL), 0};
    view_add_event(&test_scene->view, &event);
    assert_true(test_scene_shoot(test_scene) == quiet);

    event.type = EVENT_GHOST_CALL;
    view_add_event(&test_scene->view, &event);
    assert_true(test_scene_shoot(test_scene) != quiet);
}

static void in_every_theme_walls_cast_shadows_and_show_in_the_dark(void **state)
{
    TestScene *test_scene = *state;
    scene_remove_layer(test_scene->scene, LAYER_PARTICLES);
    for (int i = 0; i < LEVEL_THEMES; i++) {
        snprintf(test_scene->level->info.theme, LEVEL_WORD_SIZE, "%s", level_theme_name(i));
        test_scene_shoot(test_scene);
        int shadow = test_scene_brightness(test_scene, (Vec){10, 4});
        assert_true(test_scene_brightness(test_scene, (Vec){7, 5}) > 2 * shadow);
        assert_true(shadow > test_scene_brightness(test_scene, (Vec){20, -1}) + 4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_SCENE_TEST(ghosts_and_things_show_only_where_the_lamp_reaches),
        TEST_SCENE_TEST(an_enemy_in_the_dark_has_no_body_name_or_dot_on_the_map),
        TEST_SCENE_TEST(friends_landmarks_and_marked_things_show_in_the_dark),
        TEST_SCENE_TEST(a_lantern_shows_what_is_near_it_only_while_lit),
        TEST_SCENE_TEST(a_friends_lamp_shows_what_is_near_it_unless_shuttered_and_an_enemys_never),
        TEST_SCENE_TEST(a_lamp_reaches_as_far_as_the_rules_say),
        TEST_SCENE_TEST(a_ghost_that_a_wisp_has_marked_shows_in_the_dark),
        TEST_SCENE_TEST(unexplored_ground_is_black_at_any_brightness_and_explored_ground_is_not),
        TEST_SCENE_TEST(the_minimap_shows_only_what_the_team_has_explored),
        TEST_SCENE_TEST(a_lit_level_hides_nothing),
        TEST_SCENE_TEST(a_view_of_the_whole_world_hides_nothing),
        TEST_SCENE_TEST(an_entity_fades_over_the_last_tile_of_the_light),
        TEST_SCENE_TEST(an_effect_does_not_give_away_what_the_dark_hides),
        TEST_SCENE_TEST(in_every_theme_walls_cast_shadows_and_show_in_the_dark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
