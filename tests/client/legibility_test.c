// Nothing hides a threat, no part of the interface covers another, and reduced motion is calm.
#include "client/layers/interface/alerts.h"
#include "client/layers/interface/layout.h"
#include "client/layers/layer_order.h"
#include "common/defs/keeper_lines.h"
#include "common/defs/mode.h"
#include "tests/client/test_scene.h"
#include "tests/support/test.h"

static const Vec SPOT = {3, 4};

static void tell(TestScene *test_scene, EventType type, int actor, int target)
{
    view_add_event(&test_scene->view, &(Event){type, actor, target, tile_centre(SPOT), 0});
}

static int boxes_claimed(TestScene *test_scene)
{
    test_scene_shoot(test_scene);
    return test_scene->scene->layout->count;
}

static void a_ghost_is_drawn_over_a_lanterns_burst(void **state)
{
    TestScene *test_scene = *state;
    test_scene_add(test_scene, ENTITY_GHOST, SPOT);
    tell(test_scene, EVENT_LANTERN_LIT, NO_SLOT, NO_SLOT);
    test_scene_shoot(test_scene);
    LayerList order = scene_draw_order(test_scene->scene);
    for (int i = 0; order.ids[i] != LAYER_PARTICLES; i++) {
        scene_hide_layer(test_scene->scene, order.ids[i], true);
    }
    scene_hide_layer(test_scene->scene, LAYER_PARTICLES, true);
    test_scene_picture(test_scene);
    assert_true(test_scene_brightness(test_scene, SPOT) > 40);
}

static void no_panel_or_pointer_covers_another(void **state)
{
    TestScene *test_scene = *state;
    for (int i = 0; i < 12; i++) {
        test_scene_add(test_scene, ENTITY_PLAYER, (Vec){39, 1 + i % 2 * 11});
        tell(test_scene, i % 2 ? EVENT_FLARE : EVENT_FLAME_TAKEN, i, NO_SLOT);
    }
    test_scene->view.status = (Status){.flare_seconds = 3,
                                       .hold_seconds = 3,
                                       .lesson = LINE_LESSON_LIGHT,
                                       .mission = MISSION_TREASURE,
                                       .mission_stage = MISSION_UNDER_WAY};
    scene_add_chat(
        test_scene->scene,
        &(ChatLine){1, "Moth", "Two of them are waiting by the north gate, so come round"});
    test_scene->input.text_growth = 30;
    assert_true(boxes_claimed(test_scene) >= 12 + FEED_LINES + 8);
    const Layout *layout = test_scene->scene->layout;
    for (int i = 0; i < layout->count; i++) {
        for (int other = 0; other < i; other++) {
            assert_false(SDL_HasIntersectionF(&layout->boxes[i], &layout->boxes[other]));
        }
    }
}

static void on_a_level_of_one_view_the_interface_keeps_to_the_outer_wall(void **state)
{
    TestScene *test_scene = *state;
    test_scene->level->width = VIEW_WIDTH / TILE;
    memset(test_scene->level->walls, 0,
           (size_t)test_scene->level->width * test_scene->level->height);
    test_scene->view.mode = MODE_VERSUS;
    test_scene->view.entities[0].team = TEAM_SUN;
    test_scene->view.entities[0].flags = FLAG_ARMOUR;
    for (int i = 0; i < FEED_LINES; i++) {
        tell(test_scene, EVENT_LANTERN_LIT, TEST_SCENE_VIEWER, NO_SLOT);
    }
    Box field = box_inset(WHOLE_CANVAS, TILE_SIDE);
    for (int i = boxes_claimed(test_scene) - 1; i >= 0; i--) {
        assert_false(SDL_HasIntersectionF(&test_scene->scene->layout->boxes[i], &field));
    }
    assert_int_equal(test_scene->scene->round.hud.captures[TEST_SCENE_VIEWER], FEED_LINES);
}

static void a_panel_fades_while_a_threat_is_behind_it(void **state)
{
    TestScene *test_scene = *state;
    int slot = test_scene_add(test_scene, ENTITY_GHOST, (Vec){1, 4})->slot;
    test_scene_shoot(test_scene);
    Point at = test_scene->scene->round.cast.actors[slot].at;
    assert_true(layout_claim(test_scene->scene, box_around(at, 40, 40)) < 0.5F);
    assert_true(layout_claim(test_scene->scene, box_around(point_moved(at, 0, 99), 40, 40)) == 1);
}

static void a_lantern_being_snuffed_off_the_canvas_has_a_pointer(void **state)
{
    TestScene *test_scene = *state;
    scene_remove_layer(test_scene->scene, LAYER_FEED);
    EntityState *lantern = test_scene_add(test_scene, ENTITY_LANTERN, (Vec){39, 4});
    lantern->state = LANTERN_LIT;
    int before = boxes_claimed(test_scene);
    tell(test_scene, EVENT_SNUFFING, NO_SLOT, lantern->slot);
    assert_int_equal(boxes_claimed(test_scene), before + 1);
}

static void the_feed_puts_whoever_was_helped_before_the_word_up(void **state)
{
    TestScene *test_scene = *state;
    tell(test_scene, EVENT_REVIVED, 1, TEST_SCENE_VIEWER);
    test_scene_play(test_scene, 1);
    assert_string_equal(test_scene->scene->round.feed.lines[0].rest, "helped you up");
}

static void the_feed_does_not_repeat_itself(void **state)
{
    TestScene *test_scene = *state;
    tell(test_scene, EVENT_REVIVED, 1, TEST_SCENE_VIEWER);
    for (int i = 0; i < FEED_LINES; i++) {
        tell(test_scene, EVENT_FLAME_TAKEN, 1, NO_SLOT);
    }
    test_scene_play(test_scene, 1);
    assert_string_equal(test_scene->scene->round.feed.lines[1].rest, "helped you up");
}

// In co-op it is lit by then, and a beacon is not.
static void a_lantern_that_must_be_held_is_announced_lit_or_dark(void **state)
{
    TestScene *test_scene = *state;
    EntityState *lantern = test_scene_add(test_scene, ENTITY_LANTERN, SPOT);
    lantern->flags = FLAG_MARKED;
    int before = boxes_claimed(test_scene);
    test_scene->view.status.mood = MOOD_CLIMAX;
    assert_int_equal(boxes_claimed(test_scene), before + 1);
    lantern->state = LANTERN_LIT;
    assert_int_equal(boxes_claimed(test_scene), before + 1);
}

static void a_hint_for_someone_else_is_not_shown(void **state)
{
    TestScene *test_scene = *state;
    uint64_t quiet = test_scene_shoot(test_scene);
    view_add_event(&test_scene->view,
                   &(Event){EVENT_KEEPER_SAYS, NO_SLOT, 1, tile_centre(SPOT), LINE_LESSON_LIGHT});
    assert_true(test_scene_shoot(test_scene) == quiet);
}

static void a_fall_or_the_howl_ends_what_the_keeper_was_saying(void **state)
{
    static const EventType ENDINGS[] = {EVENT_DOWN, EVENT_HOWL};
    TestScene *test_scene = *state;
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        view_add_event(&test_scene->view,
                       &(Event){EVENT_KEEPER_SAYS, NO_SLOT, NO_SLOT, .value = LINE_LAST_LANTERN});
        tell(test_scene, EVENT_DOWN, NO_SLOT, 1);
        test_scene_play(test_scene, 1);
        assert_true(test_scene->scene->round.speech.remark_seconds > 0);
        tell(test_scene, ENDINGS[i], NO_SLOT, TEST_SCENE_VIEWER);
        test_scene_play(test_scene, 1);
        assert_true(test_scene->scene->round.speech.remark_seconds <= 0);
    }
}

static void a_hunted_player_is_sent_to_a_friend_only_if_there_is_one(void **state)
{
    TestScene *test_scene = *state;
    test_scene_play(test_scene, 1);
    assert_null(strstr(alerts_hunted_advice(test_scene->scene), "friend"));
    test_scene_add(test_scene, ENTITY_PLAYER, SPOT);
    test_scene_play(test_scene, 1);
    assert_non_null(strstr(alerts_hunted_advice(test_scene->scene), "friend"));
}

// By how much the ground beside the viewer brightens at once, as their lamp flashes.
static int glare_of_flash(TestScene *test_scene)
{
    static const Vec BESIDE = {4, 6};
    test_scene->view.entities[0].flags = 0;
    test_scene_shoot(test_scene);
    int before = test_scene_brightness(test_scene, BESIDE);
    test_scene->view.entities[0].flags = FLAG_FLASHING;
    test_scene_play(test_scene, 1);
    test_scene_picture(test_scene);
    return test_scene_brightness(test_scene, BESIDE) - before;
}

static void with_reduced_motion_nothing_flashes(void **state)
{
    TestScene *test_scene = *state;
    int glare = glare_of_flash(test_scene);
    test_scene->input.is_motion_reduced = true;
    assert_true(3 * glare_of_flash(test_scene) < glare);
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        tell(test_scene, type, NO_SLOT, TEST_SCENE_VIEWER);
        test_scene_play(test_scene, 1);
        assert_true(test_scene->scene->round.cast.actors[TEST_SCENE_VIEWER].flash == 0);
        assert_true(test_scene->scene->round.lighting.wash_share == 0);
    }
}

static void a_tilted_floor_is_brighter_on_its_high_side(void **state)
{
    TestScene *test_scene = *state;
    test_scene->view.mode = MODE_TILT;
    test_scene->level->info.is_lit = true;
    test_scene->input.is_motion_reduced = true;
    int brightness[2];
    for (int i = 0; i < 2; i++) {
        test_scene->view.status.tilt.x = i ? -8 : 8;
        test_scene_play(test_scene, 10);
        test_scene_picture(test_scene);
        brightness[i] = test_scene_brightness(test_scene, (Vec){29, 6});
    }
    assert_true(2 * brightness[1] > 3 * brightness[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_SCENE_TEST(a_ghost_is_drawn_over_a_lanterns_burst),
        TEST_SCENE_TEST(no_panel_or_pointer_covers_another),
        TEST_SCENE_TEST(on_a_level_of_one_view_the_interface_keeps_to_the_outer_wall),
        TEST_SCENE_TEST(a_panel_fades_while_a_threat_is_behind_it),
        TEST_SCENE_TEST(a_lantern_being_snuffed_off_the_canvas_has_a_pointer),
        TEST_SCENE_TEST(the_feed_puts_whoever_was_helped_before_the_word_up),
        TEST_SCENE_TEST(a_fall_or_the_howl_ends_what_the_keeper_was_saying),
        TEST_SCENE_TEST(a_hunted_player_is_sent_to_a_friend_only_if_there_is_one),
        TEST_SCENE_TEST(the_feed_does_not_repeat_itself),
        TEST_SCENE_TEST(a_lantern_that_must_be_held_is_announced_lit_or_dark),
        TEST_SCENE_TEST(a_hint_for_someone_else_is_not_shown),
        TEST_SCENE_TEST(with_reduced_motion_nothing_flashes),
        TEST_SCENE_TEST(a_tilted_floor_is_brighter_on_its_high_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
