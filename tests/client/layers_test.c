// The scene's layers: their two orders, adding, removing and hiding, and what each takes as input.
#include "client/layers/layer_order.h"
#include "client/layers/state/scene_state.h"
#include "client/layers/world/camera.h"
#include "common/keeper/lines.h"
#include "common/modes/mode.h"
#include "tests/client/studio.h"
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

static void hit_viewer(Studio *studio)
{
    view_add_event(&studio->view,
                   &(Event){EVENT_HIT, NO_SLOT, STUDIO_VIEWER, studio->view.figures[0].at, 0});
}

static void updating_and_drawing_have_their_own_orders(void **state)
{
    Studio *studio = *state;
    show_all(studio->scene);
    LayerList updates = scene_update_order(studio->scene);
    LayerList draws = scene_draw_order(studio->scene);
    assert_before(updates, LAYER_CAMERA, LAYER_LIGHT);
    assert_before(updates, LAYER_LIGHT, LAYER_OBJECTS);
    assert_before(draws, LAYER_FLOOR, LAYER_WALLS);
    assert_before(draws, LAYER_WALLS, LAYER_LIGHT);
    assert_before(draws, LAYER_LIGHT, LAYER_OBJECTS);
    assert_before(draws, LAYER_PARTICLES, LAYER_HUD);
    assert_int_equal(place_in(draws, LAYER_CAMERA), -1);
    assert_int_equal(place_in(updates, LAYER_FLOOR), -1);
}

static void hiding_any_drawn_layer_changes_the_picture(void **state)
{
    Studio *studio = *state;
    Embers embers = {0};
    embers_set(&embers, (Vec){3, 4}, true);
    studio->view.embers = &embers;
    studio->view.status.lesson = LINE_LESSON_LIGHT;
    studio->input.typing = "";
    studio->input.has_pointer = true;
    studio->input.pointer_x = studio->input.pointer_y = 600;
    studio_add(studio, KIND_LANTERN, (Vec){39, 4});
    view_add_event(&studio->view, &(Event){.type = EVENT_FLARE});
    show_all(studio->scene);
    studio_play(studio, 3);

    uint64_t whole = studio_picture(studio);
    for (LayerId layer = 0; layer < LAYER_COUNT; layer++) {
        scene_hide_layer(studio->scene, layer, true);
        assert_int_equal(studio_picture(studio) == whole,
                         layer == LAYER_CAMERA || layer == LAYER_REHEARSAL);
        scene_hide_layer(studio->scene, layer, false);
    }
    assert_true(studio_picture(studio) == whole);
}

static void poses_are_rehearsed_only_in_a_crowd_and_out_of_sight(void **state)
{
    Studio *studio = *state;
    studio_play(studio, 1);
    assert_int_equal(place_in(scene_draw_order(studio->scene), LAYER_REHEARSAL), -1);

    for (int player = 0; player <= CROWD; player++) {
        studio->roster.members[player].is_present = true;
    }
    studio_play(studio, 1);
    assert_before(scene_draw_order(studio->scene), LAYER_OBJECTS, LAYER_REHEARSAL);
    uint64_t rehearsing = studio_picture(studio);
    scene_hide_layer(studio->scene, LAYER_REHEARSAL, true);
    assert_true(studio_picture(studio) == rehearsing);
}

static void a_removed_layer_returns_to_its_place(void **state)
{
    Scene *scene = ((Studio *)*state)->scene;
    int place = place_in(scene_draw_order(scene), LAYER_LIGHT);
    scene_remove_layer(scene, LAYER_LIGHT);
    assert_int_equal(place_in(scene_draw_order(scene), LAYER_LIGHT), -1);
    assert_int_equal(place_in(scene_update_order(scene), LAYER_LIGHT), -1);
    scene_add_layer(scene, LAYER_LIGHT);
    assert_int_equal(place_in(scene_draw_order(scene), LAYER_LIGHT), place);
}

static void a_hidden_layer_hears_events_and_a_removed_one_does_not(void **state)
{
    Studio *studio = *state;
    const FeedLine *newest = &studio->scene->round.feed.lines[0];
    scene_remove_layer(studio->scene, LAYER_FEED);
    view_add_event(&studio->view, &(Event){.type = EVENT_FLARE, .target = NO_SLOT});
    studio_play(studio, 1);
    assert_string_equal(newest->rest, "");

    scene_add_layer(studio->scene, LAYER_FEED);
    scene_hide_layer(studio->scene, LAYER_FEED, true);
    view_add_event(&studio->view, &(Event){.type = EVENT_FLARE, .target = NO_SLOT});
    studio_play(studio, 1);
    assert_string_equal(newest->subject, "You");
    assert_string_equal(newest->rest, "set off a flare");
}

static void the_feed_calls_a_player_you_but_names_whom_a_spectator_follows(void **state)
{
    Studio *studio = *state;
    const FeedLine *newest = &studio->scene->round.feed.lines[0];
    Event caught = {EVENT_DOWN, NO_SLOT, STUDIO_VIEWER, .value = KIND_GHOST};
    view_add_event(&studio->view, &caught);
    studio_play(studio, 1);
    assert_string_equal(newest->rest, "A ghost caught you");

    studio->view.has_avatar = false;
    view_add_event(&studio->view, &caught);
    studio_play(studio, 1);
    assert_string_equal(newest->rest, "A ghost caught Wick");
}

static void hiding_the_interface_leaves_the_world(void **state)
{
    Scene *scene = ((Studio *)*state)->scene;
    scene_hide_interface(scene, true);
    LayerList draws = scene_draw_order(scene);
    assert_int_equal(draws.ids[draws.count - 1], LAYER_PARTICLES);
    assert_before(draws, LAYER_FLOOR, LAYER_OBJECTS);
}

static void the_pointer_is_over_the_point_that_is_drawn_under_it(void **state)
{
    Studio *studio = *state;
    studio->view.figures[0].at = tile_centre((Vec){21, 6});
    studio_play(studio, 1);
    Vec goal = {30 * TILE + 17, 2 * TILE + 99};
    Point drawn = camera_place(&studio->scene->round.camera, goal);
    assert_true(vec_within(scene_to_world(studio->scene, drawn.x, drawn.y), goal, TILE / 16));
}

static void a_hit_shakes_the_camera_unless_motion_is_reduced(void **state)
{
    Studio *studio = *state;
    const Point *corner = &studio->scene->round.camera.corner;
    studio_play(studio, 1);
    Point still = *corner;
    hit_viewer(studio);
    studio_play(studio, 2);
    assert_true(corner->x != still.x || corner->y != still.y);

    studio->input.is_motion_reduced = true;
    hit_viewer(studio);
    studio_play(studio, 2);
    assert_true(corner->x == still.x && corner->y == still.y);
}

static void a_frame_of_no_time_holds_the_picture_still(void **state)
{
    Studio *studio = *state;
    studio_add(studio, KIND_GHOST, (Vec){3, 4});
    hit_viewer(studio);
    studio_play(studio, 2);
    studio->input.seconds = 0;
    studio_play(studio, 1);
    uint64_t paused = studio_picture(studio);
    studio_play(studio, 5);
    assert_true(studio_picture(studio) == paused);
}

static void the_keeper_names_the_players_own_bindings(void **state)
{
    Studio *studio = *state;
    studio->view.status.lesson = LINE_LESSON_SWORD;
    studio->input.bindings = (BindingLabels){.aim = "Right stick", .attack = "%s Ж"};
    studio_play(studio, 1);
    assert_contains(studio->scene->round.speech.text, "with Right stick, and");
    assert_contains(studio->scene->round.speech.text, "sword with %s Ж.");
}

static void muting_a_player_hides_what_they_said(void **state)
{
    Studio *studio = *state;
    uint64_t silent = studio_shoot(studio);
    scene_add_chat(studio->scene, &(ChatLine){63, "Moth", "Hello"});
    assert_true(studio_shoot(studio) != silent);
    studio->input.muted = (uint64_t)1 << 63;
    assert_true(studio_shoot(studio) == silent);
}

static void the_picture_survives_the_loss_of_every_texture(void **state)
{
    Studio *studio = *state;
    uint64_t before = studio_shoot(studio);
    canvas_forget_textures(studio->canvas);
    assert_true(studio_picture(studio) == before);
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

static void scramble(Studio *studio, Rng *rng)
{
    View *view = &studio->view;
    view->mode = rng_below(rng, MODE_COUNT);
    view->viewer = rng_between(rng, NO_PLAYER, 2);
    fill_at_random(&view->status, &STATUS_FIELDS, rng);
    fill_at_random(&view->avatar, &AVATAR_FIELDS, rng);
    view->figure_count = 0;
    for (int slot = 0; slot < SLOTS_MAX; slot += slot < ROOM_PLAYERS_MAX + 2 ? 1 : 43) {
        Figure *figure = view_add_figure(view);
        fill_at_random(figure, &FIGURE_FIELDS, rng);
        figure->slot = slot;
        figure->at = anywhere_or_near(figure->at, rng);
        if (rng_percent(rng, 70)) {
            figure->variant %= kind_variant_count(figure->kind);
            figure->state %= kind_state_count(figure->kind);
        }
        Event event;
        fill_at_random(&event, &EVENT_FIELDS, rng);
        event.at = anywhere_or_near(event.at, rng);
        view_add_event(view, &event);
        studio->roster.members[slot % ROOM_PLAYERS_MAX] =
            (Member){.is_present = true, .team = figure->team, .score = view->status.scores[0]};
    }
}

// The sanitizers watch for the rest; closing the studio fails if any art was not found.
static void any_view_within_the_field_tables_is_drawn(void **state)
{
    Studio *studio = *state;
    Rng rng = {1};
    uint64_t last = 0;
    show_all(studio->scene);
    for (int frame = 0; frame < 40; frame++) {
        scramble(studio, &rng);
        studio_play(studio, 1);
        uint64_t picture = studio_picture(studio);
        assert_true(picture != last);
        last = picture;
    }
}

static void twins_look_different_wherever_their_names_are_cut_short(void **state)
{
    static const LayerId LAYERS[] = {LAYER_NAME_TAGS, LAYER_FEED, LAYER_SCOREBOARD};
    Studio *studio = *state;
    int twin = studio_add(studio, KIND_PLAYER, (Vec){3, 6})->slot;
    for (int shown = 0; shown < COUNT_OF(LAYERS); shown++) {
        for (int i = 0; i < COUNT_OF(LAYERS); i++) {
            scene_hide_layer(studio->scene, LAYERS[i], i != shown);
        }
        uint64_t pictures[2];
        for (int i = 0; i < 2; i++) {
            snprintf(studio->roster.members[twin].name, NAME_SIZE, "WWWWWWWWWWWWWWWWWWWWW %d",
                     2 + i);
            view_add_event(&studio->view,
                           &(Event){.type = EVENT_FLARE, .actor = twin, .target = -1});
            pictures[i] = studio_shoot(studio);
        }
        assert_true(pictures[0] != pictures[1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(updating_and_drawing_have_their_own_orders),
        STUDIO_TEST(hiding_any_drawn_layer_changes_the_picture),
        STUDIO_TEST(poses_are_rehearsed_only_in_a_crowd_and_out_of_sight),
        STUDIO_TEST(poses_are_rehearsed_only_in_a_crowd_and_out_of_sight),
        STUDIO_TEST(a_removed_layer_returns_to_its_place),
        STUDIO_TEST(a_hidden_layer_hears_events_and_a_removed_one_does_not),
        STUDIO_TEST(the_feed_calls_a_player_you_but_names_whom_a_spectator_follows),
        STUDIO_TEST(hiding_the_interface_leaves_the_world),
        STUDIO_TEST(the_pointer_is_over_the_point_that_is_drawn_under_it),
        STUDIO_TEST(a_hit_shakes_the_camera_unless_motion_is_reduced),
        STUDIO_TEST(a_frame_of_no_time_holds_the_picture_still),
        STUDIO_TEST(the_keeper_names_the_players_own_bindings),
        STUDIO_TEST(muting_a_player_hides_what_they_said),
        STUDIO_TEST(the_picture_survives_the_loss_of_every_texture),
        STUDIO_TEST(any_view_within_the_field_tables_is_drawn),
        STUDIO_TEST(twins_look_different_wherever_their_names_are_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
