// What the dark hides on screen, and what it does not.
#include "client/layers/state/scene_state.h"
#include "client/layers/world/light.h"
#include "tests/client/studio.h"
#include "tests/support/test.h"

static const Vec BESIDE_VIEWER = {3, 4};
static const Vec BEHIND_WALL = {9, 4};
static const Vec BEYOND_LAMP = {5, 11};
static const Vec LANTERN = {12, 4};

// Whether the picture would be any different without the figure added last, which is removed.
static bool last_is_seen(Studio *studio)
{
    uint64_t with = studio_shoot(studio);
    studio_remove(studio);
    return with != studio_shoot(studio);
}

static bool is_seen(Studio *studio, Kind kind, Vec tile)
{
    studio_add(studio, kind, tile);
    return last_is_seen(studio);
}

static void ghosts_and_things_show_only_where_the_lamp_reaches(void **state)
{
    static const Kind HIDDEN[] = {KIND_GHOST, KIND_ARROW,  KIND_CHEST, KIND_KEY,
                                  KIND_FLARE, KIND_WEAPON, KIND_ARMOUR};
    for (int i = 0; i < COUNT_OF(HIDDEN); i++) {
        assert_true(is_seen(*state, HIDDEN[i], BESIDE_VIEWER));
        assert_false(is_seen(*state, HIDDEN[i], BEHIND_WALL));
        assert_false(is_seen(*state, HIDDEN[i], BEYOND_LAMP));
    }
}

static void an_enemy_in_the_dark_has_no_body_name_or_dot_on_the_map(void **state)
{
    Studio *studio = *state;
    studio->view.figures[0].team = TEAM_SUN;
    Figure *enemy = studio_add(studio, KIND_PLAYER, BEHIND_WALL);
    enemy->team = TEAM_MOON;
    enemy->hearts = 1;
    assert_false(last_is_seen(studio));

    studio_add(studio, KIND_PLAYER, BESIDE_VIEWER)->team = TEAM_MOON;
    assert_true(last_is_seen(studio));
}

static void friends_landmarks_and_marked_things_show_in_the_dark(void **state)
{
    Studio *studio = *state;
    scene_hide_interface(studio->scene, true);
    assert_true(is_seen(studio, KIND_PLAYER, BEHIND_WALL));
    assert_true(is_seen(studio, KIND_LANTERN, BEHIND_WALL));
    assert_true(is_seen(studio, KIND_KEEPER, BEHIND_WALL));
    studio_add(studio, KIND_CHEST, BEHIND_WALL)->flags = FLAG_MARKED;
    assert_true(last_is_seen(studio));
}

static void a_lantern_shows_what_is_near_it_only_while_lit(void **state)
{
    Studio *studio = *state;
    Figure *lantern = studio_add(studio, KIND_LANTERN, LANTERN);
    assert_false(is_seen(studio, KIND_GHOST, BEHIND_WALL));
    lantern->state = LANTERN_LIT;
    assert_true(is_seen(studio, KIND_GHOST, BEHIND_WALL));
}

static void a_lit_level_hides_nothing(void **state)
{
    Studio *studio = *state;
    studio->level->info.is_lit = true;
    assert_true(is_seen(studio, KIND_GHOST, BEHIND_WALL));
}

static void a_view_of_the_whole_world_hides_nothing(void **state)
{
    Studio *studio = *state;
    studio->view.viewer = NO_PLAYER;
    assert_true(is_seen(studio, KIND_GHOST, BEHIND_WALL));
}

static void a_figure_fades_over_the_last_tile_of_the_light(void **state)
{
    Studio *studio = *state;
    studio_play(studio, 1);
    Vec lamp = studio->view.figures[0].at;
    float inside = light_visibility(studio->scene, vec_add(lamp, (Vec){0, LAMP_RADIUS - TILE}));
    float edge = light_visibility(studio->scene, vec_add(lamp, (Vec){0, LAMP_RADIUS - TILE / 3}));
    float outside =
        light_visibility(studio->scene, vec_add(lamp, (Vec){0, LAMP_RADIUS + TILE / 4}));
    assert_true(inside == 1);
    assert_true(edge > 0 && edge < 1);
    assert_true(outside == 0);
}

static void an_effect_does_not_give_away_what_the_dark_hides(void **state)
{
    Studio *studio = *state;
    uint64_t quiet = studio_shoot(studio);
    Event event = {EVENT_HIT, NO_SLOT, NO_SLOT, tile_centre(BEHIND_WALL), 0};
    view_add_event(&studio->view, &event);
    assert_true(studio_shoot(studio) == quiet);

    event.type = EVENT_GHOST_CALL;
    view_add_event(&studio->view, &event);
    assert_true(studio_shoot(studio) != quiet);
}

static void in_every_theme_walls_cast_shadows_and_show_in_the_dark(void **state)
{
    Studio *studio = *state;
    scene_remove_layer(studio->scene, LAYER_PARTICLES);
    for (int i = 0; i < LEVEL_THEMES; i++) {
        snprintf(studio->level->info.theme, LEVEL_WORD_SIZE, "%s", theme_at(i)->name);
        studio_shoot(studio);
        int shadow = studio_brightness(studio, (Vec){10, 4});
        assert_true(studio_brightness(studio, (Vec){7, 5}) > 2 * shadow);
        assert_true(shadow > studio_brightness(studio, (Vec){20, -1}) + 4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(ghosts_and_things_show_only_where_the_lamp_reaches),
        STUDIO_TEST(an_enemy_in_the_dark_has_no_body_name_or_dot_on_the_map),
        STUDIO_TEST(friends_landmarks_and_marked_things_show_in_the_dark),
        STUDIO_TEST(a_lantern_shows_what_is_near_it_only_while_lit),
        STUDIO_TEST(a_lit_level_hides_nothing),
        STUDIO_TEST(a_view_of_the_whole_world_hides_nothing),
        STUDIO_TEST(a_figure_fades_over_the_last_tile_of_the_light),
        STUDIO_TEST(an_effect_does_not_give_away_what_the_dark_hides),
        STUDIO_TEST(in_every_theme_walls_cast_shadows_and_show_in_the_dark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
