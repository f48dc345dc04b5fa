// Settings, and Calibrate. Changes take effect at once, and are saved on leaving.
#include <math.h>

#include "client/screens/meeting_point.h"
#include "common/platform/features.h"

static const int FRAME_CAPS[] = {FRAME_CAP_VSYNC, 30, 60, 90, 120, 144, 240};

static void ask_frame_cap(Ui *ui, Box box, int *frame_cap)
{
    int index = 0;
    while (index + 1 < COUNT_OF(FRAME_CAPS) && FRAME_CAPS[index] < *frame_cap) {
        index++;
    }
    char shown[24] = "Vsync";
    if (*frame_cap != FRAME_CAP_VSYNC) {
        SDL_snprintf(shown, sizeof shown, "%d a second", *frame_cap);
    }
    if (ui_choice(ui, box, "Frames", &index, COUNT_OF(FRAME_CAPS), shown)) {
        *frame_cap = FRAME_CAPS[index];
    }
}

static void ask_text_size(Ui *ui, Box box, int *text_size)
{
    static const char *const NAMES[] = {"Normal", "Large", "Largest"};
    int step = (TEXT_SIZE_MAX - 100) / (COUNT_OF(NAMES) - 1);
    int index = (*text_size - 100 + step / 2) / step;
    if (ui_choice(ui, box, "Text size", &index, COUNT_OF(NAMES), NAMES[index])) {
        *text_size = 100 + index * step;
    }
}

static void section(Ui *ui, Box *column, const char *title)
{
    ui_label(ui, narrowed(cut_row(column), 6), SECTION_STYLE, "%s", title);
}

static void update_settings(Context *context)
{
    Ui *ui = &context->ui;
    Profile *profile = &context->profile;
    Page page = page_open(context, "Settings", 1060, 668);
    Box left = column_of(page.body, 0, 2, 28);
    Box right = column_of(page.body, 1, 2, 28);

    section(ui, &left, "Your name");
    ui_field(ui, cut_row(&left), "Lamplighter", (Editable){profile->name, NAME_CHARS_MAX, false});
    if (ui->feel == FEEL_TYPE) {
        context->launch.name = NULL;
    }
    section(ui, &left, "Picture");
    ui_slider(ui, cut_row(&left), "Brightness", &profile->brightness, (Range){0, 100, 5}, NULL);
    ask_text_size(ui, cut_row(&left), &profile->text_size);
    ui_toggle(ui, cut_row(&left), "Colour-blind colours", &profile->is_colour_blind);
    ui_toggle(ui, cut_row(&left), "Reduced motion", &profile->is_motion_reduced);
    ask_frame_cap(ui, cut_row(&left), &profile->frame_cap);
    ui_toggle(ui, cut_row(&left), "Full screen", &profile->is_full_screen);

    section(ui, &right, "Sound");
    ui_slider(ui, cut_row(&right), "Effects", &profile->effects_volume, (Range){0, 100, 5}, NULL);
    ui_slider(ui, cut_row(&right), "Music", &profile->music_volume, (Range){0, 100, 5}, NULL);
    section(ui, &right, "Gamepad");
    if (ui_toggle(ui, cut_row(&right), "Rumble", &profile->has_rumble) && profile->has_rumble) {
        input_rumble(&context->input, SOURCE_ANY, 0.6F, 200);
    }
    ui_slider(ui, cut_row(&right), "Dead zone", &profile->dead_zone, (Range){0, DEAD_ZONE_MAX, 5},
              NULL);
    if (platform_has(FEATURE_SOCKETS)) {
        section(ui, &right, "Internet");
        meeting_point_field(context, cut_row(&right));
    }

    page_back(context, &page);
    if (page_action(context, &page, "Calibrate Tilt")) {
        flow_signal(context, SIGNAL_CALIBRATE);
    }
    if (page_action(context, &page, "Controls")) {
        flow_signal(context, SIGNAL_CONTROLS);
    }
    if (page_action(context, &page, "Your Key")) {
        flow_signal(context, SIGNAL_PLAYER_KEY);
    }
}

// The orb rolls to where the tilt points, as in the game.
static void show_tilt(Context *context, Box box)
{
    Point centre = box_centre(box);
    DeviceState state = input_state(&context->input, SOURCE_ANY);
    Point tilt = player_input_movement(&state, &context->profile, true);
    ui_disc(&context->ui, box_around(centre, 260, 260), VIOLET);
    ui_disc(&context->ui, box_around(centre, 254, 254), INK);
    ui_disc(&context->ui, box_around(centre, 160, 160), NIGHT);
    ui_disc(&context->ui, box_around(centre, 70, 70), DUSK);
    Point orb = {centre.x + roundf(tilt.x * 96), centre.y + roundf(tilt.y * 96)};
    ui_image(&context->ui, box_around(orb, 56, 56), "player/orb");
}

static void update_calibrate(Context *context)
{
    Ui *ui = &context->ui;
    Profile *profile = &context->profile;
    DeviceState pad = input_state(&context->input, SOURCE_ANY);
    Page page = page_open(context, "Calibrate Tilt", 940, 470);
    bool is_set = page_action(context, &page, "This Is Level");
    if (is_set && pad.has_lean) {
        profile->tilt_rest_x = (int)lroundf(pad.lean.x);
        profile->tilt_rest_y = (int)lroundf(pad.lean.y);
        profile->tilts_by_motion = true;
    } else if (is_set) {
        ui->feel = FEEL_REFUSE;
    }
    page_back(context, &page);
    show_tilt(context, cut_left(&page.body, 290));
    cut_left(&page.body, 30);
    ui_slider(ui, cut_bottom(&page.body, ROW_HEIGHT), "Sensitivity", &profile->tilt_sensitivity,
              (Range){TILT_SENSITIVITY_MIN, TILT_SENSITIVITY_MAX, 10}, NULL);
    cut_bottom(&page.body, GAP);
    ui_toggle(ui, cut_bottom(&page.body, ROW_HEIGHT), "Tilt by moving the gamepad",
              &profile->tilts_by_motion);
    ui_paragraph(ui, page.body, BODY_STYLE,
                 pad.has_lean
                     ? "Hold the gamepad as you like to play, and choose This Is Level. The orb "
                       "should then rest in the middle, and roll the way you lean."
                     : "No gamepad with a motion sensor is in use. In Tilt, the movement keys and "
                       "the left stick, or a thumb, tip the floor instead.");
}

const Screen SETTINGS_SCREEN = {
    .state.name = "Settings",
    .exit = context_sync_profile,
    .update = update_settings,
    .holds_on = true,
};

const Screen CALIBRATE_SCREEN = {
    .state.name = "Calibrate",
    .exit = context_sync_profile,
    .update = update_calibrate,
    .holds_on = true,
};
