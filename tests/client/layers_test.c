// The scene's layers: their two orders, adding, removing and hiding, and what each takes as input.
#include "client/layers/layer_order.h"
#include "client/layers/state/scene_state.h"
#include "client/layers/world/camera.h"
#include "common/defs/keeper_lines.h"
#include "common/defs/mode.h"
#include "tests/client/test_scene.h"
#include "tests/support/test.h"

static int place_in(LayerList list, LayerId layer)
{
    for (int i = 0; i < list.count; i++) {
        if (list.ids[i] == layer) {
            return i;
        }
    }
    return -1;
}

static void assert_before(LayerList list, LayerId first, LayerId second)
{
    assert_true(place_in(list, first) >= 0);
    assert_true(place_in(list, first) < place_in(list, second));
}

static void show_all(Scene *scene)
{
    scene_hide_layer(scene, LAYER_SCOREBOARD, false);
    scene_hide_layer(scene, LAYER_GRAPH, false);
}

static void hit_viewer(TestScene *test_scene)
{
    view_add_event(&test_scene->view, &(Event){EVENT_HIT, NO_SLOT, TEST_SCENE_VIEWER,
                                               test_scene->view.entities[0].at, 0});
}

static void updating_and_drawing_have_their_own_orders(void **state)
{
    TestScene *test_scene = *state;
    show_all(test_scene->scene);
    LayerList updates = scene_update_order(test_scene->scene);
    LayerList draws = scene_draw_order(test_scene->scene);
    assert_before(updates, LAYER_CAMERA, LAYER_LIGHT);
    assert_before(updates, LAYER_LIGHT, LAYER_OBJECTS);
    assert_before(draws, LAYER_MAZE, LAYER_LIGHT);
    assert_before(draws, LAYER_LIGHT, LAYER_OBJECTS);
    assert_before(draws, LAYER_PARTICLES, LAYER_HUD);
    assert_int_equal(place_in(draws, LAYER_CAMERA), -1);
    assert_int_equal(place_in(updates, LAYER_MAZE), -1);
}

static void hiding_any_drawn_layer_changes_the_picture(void **state)
{
    TestScene *test_scene = *state;
    Embers embers = {0};
    embers_set(&embers, (Vec){3, 4}, true);
    test_scene->view.embers = &embers;
    test_scene->view.status.lesson = LINE_LESSON_LIGHT;
    test_scene->view.status.flare_seconds = 3;
    test_scene->level->walls[3 * test_scene->level->width + 3] = TILE_PIT;
    test_scene->input.typing = "";
    test_scene->input.has_pointer = true;
    test_scene->input.pointer_x = test_scene->input.pointer_y = 600;
    test_scene_add(test_scene, ENTITY_CHEST, (Vec){5, 6});
    test_scene_add(test_scene, ENTITY_LANTERN, (Vec){39, 4});
    test_scene_add(test_scene, ENTITY_GHOST, (Vec){8, 6})->variant = GHOST_GLUTTON;
    test_scene->view.status.boss_phase = 1;
    view_add_event(&test_scene->view, &(Event){.type = EVENT_FLARE});
    show_all(test_scene->scene);
    test_scene_play(test_scene, 3);

    uint64_t whole = test_scene_picture(test_scene);
    for (LayerId layer = 0; layer < LAYER_COUNT; layer++) {
        scene_hide_layer(test_scene->scene, layer, true);
        bool is_unseen = layer == LAYER_CAMERA || layer == LAYER_EXPLORED ||
                         layer == LAYER_PREWARM || layer == LAYER_FRIGHT || layer == LAYER_LESSON;
        if ((test_scene_picture(test_scene) == whole) != is_unseen) {
            fail_msg("layer %d", layer);
        }
        scene_hide_layer(test_scene->scene, layer, false);
    }
    assert_true(test_scene_picture(test_scene) == whole);
}

static void poses_are_prewarmed_only_in_a_crowd_and_out_of_sight(void **state)
{
    TestScene *test_scene = *state;
    test_scene_play(test_scene, 1);
    assert_int_equal(place_in(scene_draw_order(test_scene->scene), LAYER_PREWARM), -1);

    for (int player = 0; player <= CROWD; player++) {
        test_scene->roster.members[player].is_present = true;
    }
    test_scene_play(test_scene, 1);
    assert_before(scene_draw_order(test_scene->scene), LAYER_OBJECTS, LAYER_PREWARM);
    uint64_t prewarming = test_scene_picture(test_scene);
    scene_hide_layer(test_scene->scene, LAYER_PREWARM, true);
    assert_true(test_scene_picture(test_scene) == prewarming);
}

static void a_removed_layer_returns_to_its_place(void **state)
{
    Scene *scene = ((TestScene *)*state)->scene;
    int place = place_in(scene_draw_order(scene), LAYER_LIGHT);
    scene_remove_layer(scene, LAYER_LIGHT);
    assert_int_equal(place_in(scene_draw_order(scene), LAYER_LIGHT), -1);
    assert_int_equal(place_in(scene_update_order(scene), LAYER_LIGHT), -1);
    scene_add_layer(scene, LAYER_LIGHT);
    assert_int_equal(place_in(scene_draw_order(scene), LAYER_LIGHT), place);
}

static void a_hidden_layer_hears_events_and_a_removed_one_does_not(void **state)
{
    TestScene *test_scene = *state;
    const FeedLine *newest = &test_scene->scene->round.feed.lines[0];
    scene_remove_layer(test_scene->scene, LAYER_FEED);
    view_add_event(&test_scene->view, &(Event){.type = EVENT_FLARE, .target = NO_SLOT});
    test_scene_play(test_scene, 1);
    assert_string_equal(newest->rest, "");

    scene_add_layer(test_scene->scene, LAYER_FEED);
    scene_hide_layer(test_scene->scene, LAYER_FEED, true);
    view_add_event(&test_scene->view, &(Event){.type = EVENT_FLARE, .target = NO_SLOT});
    test_scene_play(test_scene, 1);
    assert_string_equal(newest->subject, "You");
    assert_string_equal(newest->rest, "set off a flare");
}

static void the_feed_calls_a_player_you_but_names_whom_a_spectator_follows(void **state)
{
    TestScene *test_scene = *state;
    const FeedLine *newest = &test_scene->scene->round.feed.lines[0];
    Event caught = {EVENT_DOWN, NO_SLOT, TEST_SCENE_VIEWER, .value = ENTITY_GHOST};
    view_add_event(&test_scene->view, &caught);
    test_scene_play(test_scene, 1);
    assert_string_equal(newest->rest, "A ghost caught you");

    test_scene->view.has_avatar = false;
    view_add_event(&test_scene->view, &caught);
    test_scene_play(test_scene, 1);
    assert_string_equal(newest->rest, "A ghost caught Wick");
}

static void hiding_the_interface_leaves_the_world(void **state)
{
    Scene *scene = ((TestScene *)*state)->scene;
    scene_hide_interface(scene, true);
    LayerList draws = scene_draw_order(scene);
    assert_int_equal(draws.ids[draws.count - 1], LAYER_FIGHTERS);
    assert_before(draws, LAYER_MAZE, LAYER_OBJECTS);
}

static void the_pointer_is_over_the_point_that_is_drawn_under_it(void **state)
{
    TestScene *test_scene = *state;
    test_scene->view.entities[0].at = tile_centre((Vec){21, 6});
    test_scene_play(test_scene, 1);
    Vec goal = {30 * TILE + 17, 2 * TILE + 99};
    Point drawn = camera_place(&test_scene->scene->round.camera, goal);
    assert_true(vec_within(scene_to_world(test_scene->scene, drawn.x, drawn.y), goal, TILE / 16));
}

static void a_hit_shakes_the_camera_unless_motion_is_reduced(void **state)
{
    TestScene *test_scene = *state;
    const Point *corner = &test_scene->scene->round.camera.corner;
    test_scene_play(test_scene, 1);
    Point decoded = *corner;
    hit_viewer(test_scene);
    test_scene_play(test_scene, 2);
    assert_true(corner->x != decoded.x || corner->y != decoded.y);

    test_scene->input.is_motion_reduced = true;
    hit_viewer(test_scene);
    test_scene_play(test_scene, 2);
    assert_true(corner->x == decoded.x && corner->y == decoded.y);
}

static void a_frame_of_no_time_holds_the_picture_still(void **state)
{
    TestScene *test_scene = *state;
    test_scene_add(test_scene, ENTITY_GHOST, (Vec){3, 4});
    hit_viewer(test_scene);
    test_scene_play(test_scene, 2);
    test_scene->input.seconds = 0;
    test_scene_play(test_scene, 1);
    uint64_t paused = test_scene_picture(test_scene);
    test_scene_play(test_scene, 5);
    assert_true(test_scene_picture(test_scene) == paused);
}

static void the_keeper_names_the_players_own_bindings(void **state)
{
    TestScene *test_scene = *state;
    test_scene->view.status.lesson = LINE_LESSON_SWORD;
    test_scene->input.bindings = (BindingLabels){.aim = "Right stick", .attack = "%s Ж"};
    test_scene_play(test_scene, 1);
    assert_contains(test_scene->scene->round.speech.text, "with Right stick, and");
    assert_contains(test_scene->scene->round.speech.text, "sword with %s Ж.");
}

static void muting_a_player_hides_what_they_said(void **state)
{
    TestScene *test_scene = *state;
    uint64_t silent = test_scene_shoot(test_scene);
    scene_add_chat(test_scene->scene, &(ChatLine){63, "Moth", "Hello"});
    assert_true(test_scene_shoot(test_scene) != silent);
    test_scene->input.muted = (uint64_t)1 << 63;
    assert_true(test_scene_shoot(test_scene) == silent);
}

static void the_picture_survives_the_loss_of_every_texture(void **state)
{
    TestScene *test_scene = *state;
    uint64_t before = test_scene_shoot(test_scene);
    canvas_forget_textures(test_scene->canvas);
    assert_true(test_scene_picture(test_scene) == before);
}

// The ends of each range are the likeliest to break something.
static void fill_at_random(void *record, const FieldTable *table, Rng *rng)
{
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        int32_t picks[] = {field->min, field->max, rng_between(rng, field->min, field->max),
                           rng_between(rng, field->min, min_int(field->max, field->min + 3))};
        field_set(field, record, picks[rng_below(rng, COUNT_OF(picks))]);
    }
}

static Vec anywhere_or_near(Vec anywhere, Rng *rng)
{
    int near = rng_below(rng, 12 * TILE * 12 * TILE);
    return rng_percent(rng, 20) ? anywhere : (Vec){near % (12 * TILE), near / (12 * TILE)};
}

static void scramble(TestScene *test_scene, Rng *rng)
{
    View *view = &test_scene->view;
    view->mode = rng_below(rng, MODE_COUNT);
    view->viewer = rng_between(rng, NO_PLAYER, 2);
    fill_at_random(&view->status, &STATUS_FIELDS, rng);
    fill_at_random(&view->avatar, &AVATAR_FIELDS, rng);
    view->entity_count = 0;
    for (int slot = 0; slot < SLOTS_MAX; slot += slot < ROOM_PLAYERS_MAX + 2 ? 1 : 43) {
        EntityState *entity = view_add_entity(view);
        fill_at_random(entity, &ENTITY_FIELDS, rng);
        entity->slot = slot;
        entity->at = anywhere_or_near(entity->at, rng);
        if (rng_percent(rng, 70)) {
            entity->variant %= entity_type_variant_count(entity->type);
            entity->state %= entity_type_state_count(entity->type);
        }
        Event event;
        fill_at_random(&event, &EVENT_FIELDS, rng);
        event.at = anywhere_or_near(event.at, rng);
        view_add_event(view, &event);
        test_scene->roster.members[slot % ROOM_PLAYERS_MAX] =
            (Member){.is_present = true, .team = entity->team, .score = view->status.scores[0]};
    }
}

// The sanitizers watch for the rest; closing the test scene fails if any art was not found.
static void any_view_within_the_field_tables_is_drawn(void **state)
{
    TestScene *test_scene = *state;
    Rng rng = {1};
    uint64_t last = 0;
    show_all(test_scene->scene);
    for (int frame = 0; frame < 40; frame++) {
        scramble(test_scene, &rng);
        test_scene_play(test_scene, 1);
        uint64_t picture = test_scene_picture(test_scene);
        assert_true(picture != last);
        last = picture;
    }
}

static void twins_look_different_wherever_their_names_are_cut_short(void **state)
{
    static const LayerId LAYERS[] = {LAYER_NAME_TAGS, LAYER_FEED, LAYER_SCOREBOARD};
    TestScene *test_scene = *state;
    int twin = test_scene_add(test_scene, ENTITY_PLAYER, (Vec){3, 6})->slot;
    for (int shown = 0; shown < COUNT_OF(LAYERS); shown++) {
        for (int i = 0; i < COUNT_OF(LAYERS); i++) {
            scene_hide_layer(test_scene->scene, LAYERS[i], i != shown);
        }
        uint64_t pictures[2];
        for (int i = 0; i < 2; i++) {
            snprintf(test_scene->roster.members[twin].name, NAME_SIZE, "WWWWWWWWWWWWWWWWWWWWW %d",
                     2 + i);
            view_add_event(&test_scene->view,
                           &(Event){.type = EVENT_FLARE, .actor = twin, .target = -1});
            pictures[i] = test_scene_shoot(test_scene);
        }
        assert_true(pictures[0] != pictures[1]);
    }
}

static void a_level_made_ready_in_slices_looks_the_same(void **state)
{
    TestScene *test_scene = *state;
    test_scene_play(test_scene, 2);
    int slices = 0;
    while (!scenes_prepare(&test_scene->scene, 1)) {
        assert_in_range(++slices, 1, TICK_RATE / 2);
    }
    assert_true(slices > 10);
    uint64_t prepared = test_scene_picture(test_scene);
    canvas_forget_textures(test_scene->canvas);
    assert_int_equal(test_scene_picture(test_scene), prepared);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_SCENE_TEST(a_level_made_ready_in_slices_looks_the_same),
        TEST_SCENE_TEST(updating_and_drawing_have_their_own_orders),
        TEST_SCENE_TEST(hiding_any_drawn_layer_changes_the_picture),
        TEST_SCENE_TEST(poses_are_prewarmed_only_in_a_crowd_and_out_of_sight),
        TEST_SCENE_TEST(a_removed_layer_returns_to_its_place),
        TEST_SCENE_TEST(a_hidden_layer_hears_events_and_a_removed_one_does_not),
        TEST_SCENE_TEST(the_feed_calls_a_player_you_but_names_whom_a_spectator_follows),
        TEST_SCENE_TEST(hiding_the_interface_leaves_the_world),
        TEST_SCENE_TEST(the_pointer_is_over_the_point_that_is_drawn_under_it),
        TEST_SCENE_TEST(a_hit_shakes_the_camera_unless_motion_is_reduced),
        TEST_SCENE_TEST(a_frame_of_no_time_holds_the_picture_still),
        TEST_SCENE_TEST(the_keeper_names_the_players_own_bindings),
        TEST_SCENE_TEST(muting_a_player_hides_what_they_said),
        TEST_SCENE_TEST(the_picture_survives_the_loss_of_every_texture),
        TEST_SCENE_TEST(any_view_within_the_field_tables_is_drawn),
        TEST_SCENE_TEST(twins_look_different_wherever_their_names_are_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
