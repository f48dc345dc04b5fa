// Controls: choosing the keys and buttons for each action.
#include "client/screens/page.h"

// A gamepad has no button to spare for giving up, so waiting does.
#define LISTENING_TIME (5 * SECOND)

enum { LINE_HEIGHT = 38 };

static void listen_for_control(App *app)
{
    ControlsForm *form = &app->forms.controls;
    Control pressed = app->ui.stroke.control;
    app->ui.stroke = (Stroke){0};
    if (slot_accepts(form->slot, pressed)) {
        bindings_assign(&app->profile.bindings, form->action, form->slot, pressed);
        app->ui.feel = FEEL_ACCEPT;
    }
    form->is_listening = pressed == NO_CONTROL && app->now < form->gives_up_at;
}

static void show_slot(App *app, Box box, Action action, int slot)
{
    Ui *ui = &app->ui;
    ControlsForm *form = &app->forms.controls;
    Bindings *bindings = &app->profile.bindings;
    char name[48];
    SDL_snprintf(name, sizeof name, "%s %d", action_title(action), slot + 1);
    bool is_awaited = form->is_listening && form->action == action && form->slot == slot;
    if (ui_row(ui, box, name, is_awaited)) {
        *form = (ControlsForm){true, action, slot, app->now + LISTENING_TIME};
    }
    if (ui_is_focused(ui) && (ui_take(ui, GESTURE_ERASE) || ui_take(ui, GESTURE_DELETE))) {
        bindings_assign(bindings, action, slot, NO_CONTROL);
    }
    Control control = bindings->controls[action][slot];
    LabelStyle style = centred(STYLE(FONT_BOLD, 19, is_awaited ? AMBER : CREAM));
    if (is_awaited) {
        ui_label(ui, box, style, slot < FIRST_PAD_SLOT ? "Press a key…" : "Press a button…");
    } else if (control) {
        ui_label(ui, box, style, "%s", control_label(control).text);
    }
}

static void leave(void *owner)
{
    App *app = owner;
    app->forms.controls.is_listening = false;
    app_sync_profile(app);
}

static void update(void *owner)
{
    App *app = owner;
    Ui *ui = &app->ui;
    if (app->forms.controls.is_listening) {
        listen_for_control(app);
    }
    Page page = page_open(app, "Controls", 1060, 672);
    ui_label(ui, page.header, right_aligned(NOTE_STYLE),
             "Choose a box to change it · %s empties it",
             app->input.device == DEVICE_PAD ? "X" : "Delete");
    Box names = cut_left(&page.body, 200);
    cut_top(&names, 34);
    Box heads = cut_top(&page.body, 34);
    ui_label(ui, column_of(heads, 0, 2, GAP), centred(NOTE_STYLE), "Keyboard and mouse");
    ui_label(ui, column_of(heads, 1, 2, GAP), centred(NOTE_STYLE), "Gamepad");
    for (int action = 0; action < ACTION_COUNT; action++) {
        ui_label(ui, cut_top(&names, LINE_HEIGHT), BODY_STYLE, "%s", action_title(action));
        Box line = cut_top(&page.body, LINE_HEIGHT);
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            show_slot(app, box_inset(column_of(line, slot, BINDING_SLOTS, 2), 2), action, slot);
        }
    }
    page_back(app, &page);
    if (page_action(app, &page, "Restore Defaults")) {
        app->profile.bindings = bindings_default();
    }
}

const Screen CONTROLS_SCREEN = {
    .state = {.name = "Controls", .exit = leave, .update = update},
    .holds_on = true,
};
