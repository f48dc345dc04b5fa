// The real client under fingers, on a phone.
#include "client/widgets/parts.h"
#include "tests/client/virtual_input.h"

enum { LEFT_THUMB = 1 };

static void open_on_phone(Rig *rig)
{
    rig->has_phone = true;
    rig_open(rig);
}

static void start_playing(Rig *rig)
{
    rig_launch(rig, (Launch){.host = FAR_SERVER});
    rig_await(rig, SCREEN_GAME_ACTIVE);
    rig_await_room(rig, ROOM_RUNNING);
    rig_run(rig, SECOND / 2);
}

static Command held(const Rig *rig)
{
    return rig->context->playfield.views[0].player_input.held;
}

// The sum of a pixel's channels, at a point of the canvas.
static int brightness_at(Rig *rig, Point at)
{
    Canvas *canvas = rig->context->canvas;
    rig_run(rig, SECOND / 2);
    rig->app->picture.is_stale = true;
    assert_true(app_draw(rig->app));
    uint8_t rgb[4] = {0};
    SDL_Rect pixel = {canvas->viewport.x + canvas_pixels(canvas, at.x),
                      canvas->viewport.y + canvas_pixels(canvas, at.y), 1, 1};
    SDL_RenderReadPixels(canvas->renderer, &pixel, SDL_PIXELFORMAT_RGB24, rgb, sizeof rgb);
    return rgb[0] + rgb[1] + rgb[2];
}

static void a_newcomer_gets_from_a_link_to_a_lit_lantern_by_touch_alone(void **state)
{
    Rig *rig = *state;
    rig->has_phone = rig->is_newcomer = true;
    rig_launch(rig, (Launch){.host = FAR_SERVER});
    rig_await(rig, SCREEN_WELCOME);
    go_to(rig, "Join", SCREEN_GAME_ACTIVE);
    assert_string_not_equal(rig->context->profile.name, "Lamplighter");
    assert_string_equal(client_roster(rig->context->session.client)->members[0].name,
                        rig->context->profile.name);
    rig_await_room(rig, ROOM_RUNNING);
    rig_inspect(rig);
    finger(rig, SDL_FINGERDOWN, LEFT_THUMB, (Point){-40, 600});
    finger(rig, SDL_FINGERMOTION, LEFT_THUMB, (Point){30, 600});
    rig_await(rig, SCREEN_LEVEL_COMPLETED);

    // They are asked only once.
    start_playing(rig);
}

static void a_link_with_a_name_asks_nothing(void **state)
{
    Rig *rig = *state;
    rig->is_newcomer = true;
    rig_launch(rig, (Launch){.host = FAR_SERVER, .name = "Ada"});
    rig_await(rig, SCREEN_GAME_ACTIVE);
}

static void a_settings_file_that_holds_a_name_asks_nothing(void **state)
{
    Rig *rig = *state;
    rig->is_newcomer = true;
    rig_write_settings(rig, "{\"name\": \"Bo\"}");
    start_playing(rig);
}

static void a_first_launch_leads_into_training(void **state)
{
    Rig *rig = *state;
    rig->has_phone = rig->is_newcomer = true;
    rig_launch(rig, (Launch){0});
    rig_await(rig, SCREEN_INTRO);
    tap_at(rig, box_centre(WHOLE_CANVAS));
    rig_await(rig, SCREEN_WELCOME);
    go_to(rig, "Start Training", SCREEN_GAME_ACTIVE);
    assert_int_equal(client_session_room(&rig->context->session)->summary.mode, MODE_TRAINING);
    rig_await_room(rig, ROOM_RUNNING);
    rig_run(rig, 2 * SECOND);
    rig_inspect(rig);
}

static void the_stick_floats_trails_the_thumb_and_leaves_the_buttons_free(void **state)
{
    Rig *rig = *state;
    rig->has_phone = true;
    start_playing(rig);
    finger(rig, SDL_FINGERDOWN, LEFT_THUMB, (Point){400, 600});
    rig_frame(rig);
    assert_int_equal(held(rig).move.y, 0);
    finger(rig, SDL_FINGERMOTION, LEFT_THUMB, (Point){400, 200});
    hold(rig, TOUCH_SHUTTER, true);
    rig_frame(rig);
    assert_int_equal(held(rig).move.y, -MOVE_MAX);
    assert_int_equal(held(rig).buttons, BUTTON_SHUTTER);

    finger(rig, SDL_FINGERMOTION, LEFT_THUMB, (Point){400, 350});
    hold(rig, TOUCH_SHUTTER, false);
    hold(rig, TOUCH_PING, true);
    rig_frame(rig);
    assert_int_equal(held(rig).move.y, MOVE_MAX);
    assert_int_equal(held(rig).buttons, BUTTON_PING);

    finger(rig, SDL_FINGERUP, LEFT_THUMB, (Point){400, 350});
    rig_frame(rig); // This one still counts where the thumb left.
    rig_frame(rig);
    assert_int_equal(held(rig).move.y, 0);
}

static void the_controls_come_with_a_finger_and_go_with_a_key(void **state)
{
    Rig *rig = *state;
    start_playing(rig);
    resize_window(rig, PHONE_WIDTH, PHONE_HEIGHT);
    rig_frame(rig);
    Point margin = place_of(rig, TOUCH_MENU);
    margin.y -= 25;
    assert_int_equal(brightness_at(rig, margin), 0);

    tap_at(rig, (Point){300, 300});
    assert_true(brightness_at(rig, margin) > 0);
    // SDL repeats the finger as a mouse.
    SDL_PushEvent(
        &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID, .xrel = 5}});
    rig_frame(rig);
    assert_int_equal(playfield_device(rig->context), DEVICE_TOUCH);

    tap(rig, KEY(W));
    assert_int_equal(brightness_at(rig, margin), 0);
}

static void the_first_tap_lands_on_what_was_shown_before_it(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    resize_window(rig, PHONE_WIDTH, PHONE_HEIGHT);
    rig_frame(rig);
    tap_at(rig, box_centre(rig_find(rig, "Settings")->box));
    assert_int_equal(stack_top_id(&rig->app->stack), SCREEN_SETTINGS);
}

static void a_swipe_scrolls_and_changes_nothing_that_it_began_on(void **state)
{
    Rig *rig = *state;
    open_on_phone(rig);
    go_to(rig, "Settings", SCREEN_SETTINGS);
    const Ui *ui = &rig->context->ui;
    Box back = ui_place(ui, rig_find(rig, "Back"));
    Point slider = box_centre(bring_into_sight(rig, "Music"));
    swipe(rig, slider, (Point){slider.x + 30, slider.y - 150});
    assert_true(ui->fit.scroll > 100);
    assert_int_equal(rig->context->profile.music_volume, 60);
    assert_float_equal(ui_place(ui, rig_find(rig, "Back")).y, back.y, 0.1);

    choose(rig, "Reduced motion");
    assert_true(rig->context->profile.is_motion_reduced);
}

static void the_keyboard_opens_on_a_tap_and_leaves_the_field_in_sight(void **state)
{
    Rig *rig = *state;
    open_on_phone(rig);
    go_to(rig, "Join a Game", SCREEN_SERVER_BROWSER);
    assert_false(SDL_IsTextInputActive());
    const Widget *field = rig->context->ui.widgets;
    while (field->kind != WIDGET_FIELD) {
        field++;
    }
    tap_at(rig, box_centre(ui_place(&rig->context->ui, field)));
    assert_true(SDL_IsTextInputActive());
    Box seen = ui_place(&rig->context->ui, field);
    assert_true(seen.y >= 0 && seen.y + seen.h < CANVAS_HEIGHT / 4.0F);

    tap(rig, KEY(BACKSPACE));
    assert_int_equal(rig->context->input.device, DEVICE_TOUCH);
}

static void a_finger_resting_on_the_edge_blocks_no_tap(void **state)
{
    Rig *rig = *state;
    open_on_phone(rig);
    finger(rig, SDL_FINGERDOWN, LEFT_THUMB, (Point){-130, 700});
    choose(rig, "Settings");
    assert_int_equal(stack_top_id(&rig->app->stack), SCREEN_SETTINGS);
}

static void a_spectator_has_a_menu_but_no_sticks(void **state)
{
    Rig *rig = *state;
    rig->has_phone = true;
    start_playing(rig);
    rig_add_friend(rig, (JoinRequest){.kind = JOIN_PUBLIC, .mode = ANY_MODE});
    tap(rig, TOUCH_MENU);
    choose(rig, "Only watch");
    go_to(rig, "Resume", SCREEN_GAME_ACTIVE);
    rig_await_text(rig, "Watching Zoë");
    assert_false(rig->context->input.touch.offered & TOUCH_BIT(TOUCH_MOVE));
    assert_true(rig->context->input.touch.offered & TOUCH_BIT(TOUCH_MENU));
}

static void a_notice_is_drawn_over_a_fitted_screen(void **state)
{
    Rig *rig = *state;
    open_on_phone(rig);
    Point foot = {CANVAS_WIDTH / 2.0F - 70, CANVAS_HEIGHT - 24};
    int before = brightness_at(rig, foot);
    notices_add(&rig->context->notices, "Something has happened");
    rig_frame(rig);
    assert_int_not_equal(brightness_at(rig, foot), before);
}

static void a_phone_held_upright_pauses_a_game_alone(void **state)
{
    Rig *rig = *state;
    open_on_phone(rig);
    open_new_game(rig);
    go_to(rig, "Start", SCREEN_GAME_ACTIVE);
    rig_await_room(rig, ROOM_RUNNING);
    resize_window(rig, PHONE_HEIGHT, PHONE_WIDTH);
    rig_run(rig, SECOND / 2);
    assert_int_equal(stack_top_id(&rig->app->stack), SCREEN_PAUSE);
    resize_window(rig, PHONE_WIDTH, PHONE_HEIGHT);
    rig_frame(rig);
    go_to(rig, "Resume", SCREEN_GAME_ACTIVE);
    rig_await_room(rig, ROOM_RUNNING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_newcomer_gets_from_a_link_to_a_lit_lantern_by_touch_alone),
        RIG_TEST(a_link_with_a_name_asks_nothing),
        RIG_TEST(a_settings_file_that_holds_a_name_asks_nothing),
        RIG_TEST(a_first_launch_leads_into_training),
        RIG_TEST(the_stick_floats_trails_the_thumb_and_leaves_the_buttons_free),
        RIG_TEST(the_controls_come_with_a_finger_and_go_with_a_key),
        RIG_TEST(the_first_tap_lands_on_what_was_shown_before_it),
        RIG_TEST(a_swipe_scrolls_and_changes_nothing_that_it_began_on),
        RIG_TEST(the_keyboard_opens_on_a_tap_and_leaves_the_field_in_sight),
        RIG_TEST(a_finger_resting_on_the_edge_blocks_no_tap),
        RIG_TEST(a_spectator_has_a_menu_but_no_sticks),
        RIG_TEST(a_notice_is_drawn_over_a_fitted_screen),
        RIG_TEST(a_phone_held_upright_pauses_a_game_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
