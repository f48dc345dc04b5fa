// The real client under a keyboard, a mouse, an input method, a gamepad and a window manager.
#include <dirent.h>
#include <stdlib.h>

#include "client/engine/image.h"
#include "client/widgets/parts.h"
#include "tests/client/virtual_input.h"

static void open_settings(Rig *rig)
{
    rig_write_settings(rig, "{\"seen_intro\": true, \"name\": \"\"}");
    rig_open(rig);
    go_to(rig, "Settings", SCREEN_SETTINGS);
}

static void start_playing(Rig *rig)
{
    rig_launch(rig, (Launch){.host = FAR_SERVER});
    rig_await(rig, SCREEN_GAME_ACTIVE);
    rig_await_room(rig, ROOM_RUNNING);
    rig_run(rig, SECOND / 2);
}

static void tell_window(SDL_WindowEventID event)
{
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (uint8_t)event}});
}

static void click_on(Rig *rig, Point at)
{
    point_at(rig, at);
    rig_frame(rig);
    tap(rig, MOUSE(LEFT));
}

static void tap_with_ctrl(Rig *rig, Control place, SDL_Keycode letter)
{
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN,
                             .state = SDL_PRESSED,
                             .keysym = {.scancode = place, .sym = letter, .mod = KMOD_LCTRL}}});
    hold(rig, place, false);
    rig_frame(rig);
}

// As on a real keyboard, the key makes text only while text is wanted.
static void tap_letter(Rig *rig, Control key, const char *text)
{
    hold(rig, key, true);
    if (SDL_IsTextInputActive()) {
        send_text(text);
    }
    hold(rig, key, false);
    rig_run(rig, SECOND / 10);
}

static void edit_the_name(Rig *rig)
{
    open_settings(rig);
    press_accept(rig);
}

static void paste(Rig *rig, const char *text)
{
    SDL_SetClipboardText(text);
    tap_with_ctrl(rig, KEY(V), SDLK_v);
}

static void a_name_is_edited_by_whole_characters(void **state)
{
    Rig *rig = *state;
    edit_the_name(rig);

    // All in one frame, as a fast typist's or a program's keys arrive.
    send_text("a灯ë");
    const Control keys[] = {KEY(LEFT), KEY(BACKSPACE), KEY(HOME), KEY(DELETE)};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        hold(rig, keys[i], true);
        hold(rig, keys[i], false);
    }
    send_text("Zo");
    rig_run(rig, SECOND / 4);

    assert_string_equal(rig->context->profile.name, "Zoë");
}

static void an_input_method_shows_its_draft_and_keeps_the_keys(void **state)
{
    Rig *rig = *state;
    edit_the_name(rig);

    SDL_PushEvent(&(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "あか"}});
    tap(rig, KEY(ESCAPE));
    assert_non_null(rig_find(rig, "あか"));
    assert_string_equal(rig->context->profile.name, "");

    write_letters(rig, "灯");
    assert_null(rig_find(rig, "あか"));
    assert_string_equal(rig->context->profile.name, "灯");
}

static void a_paste_is_trimmed_cleaned_and_cut_to_the_limit(void **state)
{
    Rig *rig = *state;
    edit_the_name(rig);

    paste(rig, "  a\r\nb\x1b\xff \n");
    assert_string_equal(rig->context->profile.name, "a b");

    paste(rig, "éééééééééééééééééééééééééééééé");
    assert_string_equal(rig->context->profile.name, "a bééééééééééééééééééééé");
}

static void the_mouse_works_the_widgets_in_a_letterboxed_window(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    SDL_SetWindowSize(rig->app->window.handle, 800, 600);
    rig_frame(rig);
    app_draw(rig->app);
    Point corner = window_to_canvas(&rig->app->window, (SDL_Point){800, 525});
    assert_true(corner.x == CANVAS_WIDTH && corner.y == CANVAS_HEIGHT);

    click_on(rig, box_centre(rig_find(rig, "Settings")->box));
    rig_await(rig, SCREEN_SETTINGS);
    click_on(rig, box_centre(rig_find(rig, "Reduced motion")->box));
    Box frames = value_area(rig_find(rig, "Frames")->box);
    click_on(rig, box_centre(cut_left(&frames, ARROW_WIDTH)));
    point_at(rig, box_centre(slider_track(rig_find(rig, "Music"))));
    rig_frame(rig);
    hold(rig, MOUSE(LEFT), true);
    rig_frame(rig);
    assert_in_range(rig->context->profile.music_volume, 48, 52);
    point_at(rig, (Point){0, 0});
    rig_frame(rig);

    assert_int_equal(rig->context->profile.music_volume, 0);
    assert_int_equal(rig->context->profile.frame_cap, 240);
    assert_true(rig->context->profile.is_motion_reduced);
}

static void instructions_show_the_keys_that_are_bound(void **state)
{
    Rig *rig = *state;
    rig_write_settings(
        rig, "{\"seen_intro\": true, \"bindings\": {\"up\": [\"I\"], \"dash\": [\"Left Shift\"]}}");
    rig_open(rig);

    go_to(rig, "How to Play", SCREEN_INSTRUCTIONS);
    choose(rig, "Controls");

    assert_non_null(rig_find(rig, "I A S D"));
    assert_non_null(rig_find(rig, "Left Shift"));
    assert_null(rig_find(rig, "Space"));
}

static void a_key_moves_the_player_in_the_very_next_frame(void **state)
{
    Rig *rig = *state;
    rig->conditions.round_trip_ms = 200;
    start_playing(rig);
    int before = rig->context->playfield.views[0].player_input.at.x;

    hold(rig, KEY(D), true);
    rig_frame(rig);

    assert_true(rig->context->playfield.views[0].player_input.at.x > before);
}

static void losing_focus_lets_go_of_the_keys_but_pauses_no_shared_game(void **state)
{
    Rig *rig = *state;
    start_playing(rig);
    hold(rig, KEY(A), true);
    rig_frame(rig);
    assert_int_equal(rig->context->playfield.views[0].player_input.held.move.x, -MOVE_MAX);

    tell_window(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_frame(rig);

    assert_int_equal(rig->context->playfield.views[0].player_input.held.move.x, 0);
    assert_int_equal(stack_top_id(&rig->app->stack), SCREEN_GAME_ACTIVE);
}

static void losing_focus_or_the_gamepad_pauses_a_solo_game(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    press_accept(rig);
    press_accept(rig);
    tell_window(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_await(rig, SCREEN_PAUSE);
    rig_await_room(rig, ROOM_PAUSED);

    plug_in_pad(rig);
    rig_frame(rig);
    press_accept(rig);
    rig_await_room(rig, ROOM_RUNNING);
    unplug_pad(rig);

    rig_await_room(rig, ROOM_PAUSED);
}

static void sticks_and_triggers_play(void **state)
{
    Rig *rig = *state;
    start_playing(rig);
    plug_in_pad(rig);
    rig_frame(rig);

    push_axis(rig, SDL_CONTROLLER_AXIS_LEFTX, -1);
    push_axis(rig, SDL_CONTROLLER_AXIS_RIGHTY, 1);
    push_axis(rig, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    rig_frame(rig);

    Command held = rig->context->playfield.views[0].player_input.held;
    assert_int_equal(held.move.x, -MOVE_MAX);
    assert_int_equal(held.aim, ANGLE_STEPS / 4);
    assert_int_equal(held.buttons, BUTTON_ATTACK);
}

static int note_rumble(void *context, uint16_t low, uint16_t high)
{
    *(int *)context += low > 0 || high > 0;
    return 0;
}

static void lighting_a_lantern_rumbles_the_gamepad(void **state)
{
    Rig *rig = *state;
    start_playing(rig);
    int rumbles = 0;
    rig->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
        .userdata = &rumbles,
        .Rumble = note_rumble,
    }));
    rig_frame(rig);

    hold(rig, PAD(DPAD_RIGHT), true);
    rig_await(rig, SCREEN_LEVEL_COMPLETED);
    rig_run(rig, SECOND / 2);
    unplug_pad(rig);
    rig_frame(rig);

    assert_int_equal(rumbles, 1);
}

static void calibrating_takes_the_present_lean_as_level(void **state)
{
    Rig *rig = *state;
    open_settings(rig);
    plug_in_pad(rig);
    rig_frame(rig);
    go_to(rig, "Calibrate Tilt", SCREEN_CALIBRATE);

    // The far edge is raised by 45 degrees. SDL's virtual gamepads have no sensor of their own.
    SDL_PushEvent(&(SDL_Event){.csensor = {.type = SDL_CONTROLLERSENSORUPDATE,
                                           .which = SDL_JoystickInstanceID(rig->pad),
                                           .sensor = SDL_SENSOR_ACCEL,
                                           .data = {0, 7, -7}}});
    choose(rig, "This Is Level");

    assert_int_equal(rig->context->profile.tilt_rest_y, 45);
    assert_true(rig->context->profile.tilts_by_motion);
    DeviceState pad = input_state(&rig->context->input, SOURCE_ANY);
    assert_float_equal(player_input_movement(&pad, &rig->context->profile, true).y, 0, 0.01);
}

static void the_title_is_drawn_only_when_something_changes(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    rig_run(rig, SECOND);
    app_draw(rig->app);

    rig_frame(rig);
    assert_false(app_draw(rig->app));
    tap(rig, KEY(DOWN));
    assert_true(app_draw(rig->app));
    SDL_HideWindow(rig->app->window.handle);
    tap(rig, KEY(DOWN));
    assert_false(app_draw(rig->app));
}

static void the_screenshot_key_saves_a_picture_each_time(void **state)
{
    Rig *rig = *state;
    rig_open(rig);

    for (int i = 0; i < 2; i++) {
        tap(rig, KEY(F12));
        app_draw(rig->app);
        assert_int_equal(rig->context->notices.count, i);
        while (!job_is_idle(&rig->app->picture.screenshot.job)) {
            SDL_Delay(10);
            app_update(rig->app, rig->now);
        }
    }
    assert_int_equal(rig->context->notices.count, 2);

    DIR *folder = opendir(path_join(path_of_user_data().text, "screenshots").text);
    assert_non_null(folder);
    int pictures = 0;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        pictures += strstr(entry->d_name, ".png") != NULL;
    }
    closedir(folder);
    assert_int_equal(pictures, 2);
}

static void bad_settings_no_audio_and_a_missing_picture_are_each_named(void **state)
{
    Rig *rig = *state;
    rig_write_settings(rig, "{\"music_volume\": \"loud\"}");
    setenv("SDL_AUDIODRIVER", "none-such", true);

    rig_launch(rig, (Launch){0});
    rig_await(rig, SCREEN_INTRO);
    image_get(rig->app->window.canvas, "ghost/unheard_of", OWN_WIDTH);
    rig_frame(rig);

    assert_int_equal(rig->context->notices.count, 3);
    assert_non_null(rig_find(rig, "settings.json: music_volume: expected"));
    assert_non_null(rig_find(rig, "none-such"));
    assert_non_null(rig_find(rig, "art/ghost/unheard_of.svg"));
}

static void letters_that_move_through_a_menu_are_not_typed_into_its_fields(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    go_to(rig, "Settings", SCREEN_SETTINGS);

    for (int i = 0; i < 3; i++) {
        tap_letter(rig, KEY(S), "s");
    }
    assert_int_equal(rig->context->ui.focus, rig_find(rig, "Colour-blind")->order);
    for (int i = 0; i < 4; i++) {
        tap_letter(rig, KEY(W), "w");
    }
    assert_string_equal(rig->context->profile.name, "Lamplighter");

    tap_letter(rig, KEY(S), "s");
    focus_on(rig, "Brightness");
    tap(rig, KEY(UP));
    tap_letter(rig, KEY(S), "s");
    assert_string_equal(rig->context->profile.name, "Lamplighters");
}

static void the_address_takes_typing_at_once_unless_letters_led_there(void **state)
{
    Rig *rig = *state;
    rig_open(rig);

    tap_letter(rig, KEY(S), "s");
    press_accept(rig);
    rig_await(rig, SCREEN_SERVER_BROWSER);
    assert_false(SDL_IsTextInputActive());

    go_back(rig);
    tap(rig, KEY(UP));
    go_to(rig, "Join a Game", SCREEN_SERVER_BROWSER);
    assert_true(SDL_IsTextInputActive());
}

static void shortcuts_go_by_place_only_where_a_key_has_no_latin_letter(void **state)
{
    Rig *rig = *state;
    edit_the_name(rig);
    SDL_SetClipboardText("Wick");

    tap_with_ctrl(rig, KEY(V), U'м');
    assert_string_equal(rig->context->profile.name, "Wick");
    tap_with_ctrl(rig, KEY(V), SDLK_k);
    assert_string_equal(rig->context->profile.name, "Wick");
    tap_with_ctrl(rig, KEY(U), U'г');
    assert_string_equal(rig->context->profile.name, "");
}

static void keypad_enter_does_what_return_does_unless_it_has_a_job_of_its_own(void **state)
{
    Rig *rig = *state;
    start_playing(rig);

    tap(rig, KEY(KP_ENTER));
    assert_int_equal(stack_top_id(&rig->app->stack), SCREEN_CHAT);
    go_back(rig);

    bindings_assign(&rig->context->profile.bindings, ACTION_USE, 0, KEY(KP_ENTER));
    tap(rig, KEY(KP_ENTER));
    assert_int_equal(stack_top_id(&rig->app->stack), SCREEN_GAME_ACTIVE);
}

static void either_alt_with_either_enter_goes_full_screen_and_opens_no_chat(void **state)
{
    Rig *rig = *state;
    start_playing(rig);

    hold(rig, KEY(RALT), true);
    tap(rig, KEY(KP_ENTER));
    assert_true(rig->context->profile.is_full_screen);
    hold(rig, KEY(RALT), false);
    hold(rig, KEY(LALT), true);
    tap(rig, KEY(RETURN));

    assert_false(rig->context->profile.is_full_screen);
    assert_int_equal(stack_top_id(&rig->app->stack), SCREEN_GAME_ACTIVE);
}

static void a_long_draft_from_an_input_method_is_shown_whole(void **state)
{
    static const char DRAFT[] = "くらやみのなかでランタンをひとつずつともしていく";
    Rig *rig = *state;
    edit_the_name(rig);

    assert_true(SDL_GetHintBoolean(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, false));
    SDL_Event event = {.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(DRAFT)}};
    SDL_PushEvent(&event);
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): whoever polls the event frees its text.
    rig_frame(rig);

    assert_non_null(rig_find(rig, DRAFT));
}

static void the_page_keys_turn_the_tabs_of_how_to_play(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    go_to(rig, "How to Play", SCREEN_INSTRUCTIONS);
    tap(rig, KEY(PAGEDOWN));
    assert_non_null(rig_find(rig, "Shutter and flash"));
    tap(rig, KEY(PAGEUP));
    tap(rig, KEY(PAGEUP));
    assert_non_null(rig_find(rig, "Call the pack"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_page_keys_turn_the_tabs_of_how_to_play),
        RIG_TEST(a_name_is_edited_by_whole_characters),
        RIG_TEST(an_input_method_shows_its_draft_and_keeps_the_keys),
        RIG_TEST(a_paste_is_trimmed_cleaned_and_cut_to_the_limit),
        RIG_TEST(the_mouse_works_the_widgets_in_a_letterboxed_window),
        RIG_TEST(instructions_show_the_keys_that_are_bound),
        RIG_TEST(a_key_moves_the_player_in_the_very_next_frame),
        RIG_TEST(losing_focus_lets_go_of_the_keys_but_pauses_no_shared_game),
        RIG_TEST(losing_focus_or_the_gamepad_pauses_a_solo_game),
        RIG_TEST(sticks_and_triggers_play),
        RIG_TEST(lighting_a_lantern_rumbles_the_gamepad),
        RIG_TEST(calibrating_takes_the_present_lean_as_level),
        RIG_TEST(the_title_is_drawn_only_when_something_changes),
        RIG_TEST(the_screenshot_key_saves_a_picture_each_time),
        RIG_TEST(bad_settings_no_audio_and_a_missing_picture_are_each_named),
        RIG_TEST(letters_that_move_through_a_menu_are_not_typed_into_its_fields),
        RIG_TEST(the_address_takes_typing_at_once_unless_letters_led_there),
        RIG_TEST(shortcuts_go_by_place_only_where_a_key_has_no_latin_letter),
        RIG_TEST(keypad_enter_does_what_return_does_unless_it_has_a_job_of_its_own),
        RIG_TEST(either_alt_with_either_enter_goes_full_screen_and_opens_no_chat),
        RIG_TEST(a_long_draft_from_an_input_method_is_shown_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
