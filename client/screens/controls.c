// Controls: choosing the keys and buttons for each action.
#include "client/screens/couch_view.h"

// A gamepad has no button to spare for giving up, so waiting does.
#define LISTENING_TIME (5 * SECOND)

enum { LINE_HEIGHT = 34 };

typedef struct {
    bool is_listening;
    Action action;
    int slot;
    Micros gives_up_at;
    char swap[128]; // What the last change did to another action.
} ControlsForm;

// From Settings, they are those of whoever went there.
static const LocalPlayer *edited_player(const Context *context)
{
    int place = couch_place_of_seat(&context->couch, context->couch.edited);
    return &context->couch.players[place == NOBODY ? local_player_in_menu(context) : place];
}

static Bindings *bindings_at(Context *context, int slot)
{
    return couch_stored_bindings(edited_player(context), &context->profile, slot);
}

static void restore_defaults(Context *context)
{
    Bindings usual =
        edited_player(context)->is_second_at_keys ? bindings_second_default() : bindings_default();
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        for (int action = 0; action < ACTION_COUNT; action++) {
            bindings_at(context, slot)->controls[action][slot] = usual.controls[action][slot];
        }
    }
}

static void rebind(ControlsForm *form, Bindings *bindings, Control control)
{
    Control old = bindings->controls[form->action][form->slot];
    Action other = bindings_assign(bindings, form->action, form->slot, control);
    if (other == ACTION_COUNT) {
        return;
    }
    if (old) {
        SDL_snprintf(form->swap, sizeof form->swap, "Swapped: %s is now on %s", action_title(other),
                     control_label(old).text);
    } else {
        SDL_snprintf(form->swap, sizeof form->swap, "%s was taken from %s",
                     control_label(control).text, action_title(other));
    }
}

static void listen_for_control(Context *context)
{
    ControlsForm *form = context->screen.state;
    Control pressed = context->ui.stroke.control;
    context->ui.stroke = (Stroke){0};
    if (slot_accepts(form->slot, pressed)) {
        rebind(form, bindings_at(context, form->slot), pressed);
        context->ui.feel = FEEL_ACCEPT;
    }
    form->is_listening = pressed == NO_CONTROL && context->now < form->gives_up_at;
}

static void show_slot(Context *context, Box box, Action action, int slot)
{
    Ui *ui = &context->ui;
    ControlsForm *form = context->screen.state;
    Bindings *bindings = bindings_at(context, slot);
    char name[48];
    SDL_snprintf(name, sizeof name, "%s %d", action_title(action), slot + 1);
    bool is_awaited = form->is_listening && form->action == action && form->slot == slot;
    if (ui_row(ui, box, name, is_awaited)) {
        *form = (ControlsForm){true, action, slot, context->now + LISTENING_TIME, ""};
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

static void leave(Context *context)
{
    ControlsForm *form = context->screen.state;
    *form = (ControlsForm){0};
    context->couch.edited = NOBODY;
    context_sync_profile(context);
}

static void update(Context *context)
{
    Ui *ui = &context->ui;
    ControlsForm *form = context->screen.state;
    if (form->is_listening) {
        listen_for_control(context);
    }
    Page page = page_open(context, "Controls", 1060, 700);
    if (context->couch.count > 1) {
        Box whose = {page.body.x + 190, page.header.y + 7, 300, 36};
        couch_view_name(context, whose, (int)(edited_player(context) - context->couch.players));
    }
    ui_label(ui, page.header, right_aligned(NOTE_STYLE),
             "Choose a box to change it · %s empties it",
             context->input.device == DEVICE_PAD ? "X" : "Delete");
    Box names = cut_left(&page.body, 200);
    cut_top(&names, 34);
    Box heads = cut_top(&page.body, 34);
    ui_label(ui, column_of(heads, 0, 2, GAP), centred(NOTE_STYLE), "Keyboard and mouse");
    ui_label(ui, column_of(heads, 1, 2, GAP), centred(NOTE_STYLE), "Gamepad");
    for (int action = 0; action < ACTION_COUNT; action++) {
        ui_label(ui, cut_top(&names, LINE_HEIGHT), BODY_STYLE, "%s", action_title(action));
        Box line = cut_top(&page.body, LINE_HEIGHT);
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            show_slot(context, box_inset(column_of(line, slot, BINDING_SLOTS, 2), 2), action, slot);
        }
    }
    page_back(context, &page);
    if (page_action(context, &page, "Restore Defaults")) {
        restore_defaults(context);
        *form->swap = '\0';
    }
    ui_label(ui, page.footer, centred(coloured(BODY_STYLE, AMBER)), "%s", form->swap);
    ui->is_capturing = form->is_listening;
}

const Screen CONTROLS_SCREEN = {
    .state.name = "Controls",
    .state_size = sizeof(ControlsForm),
    .exit = leave,
    .update = update,
    .holds_on = true,
};
