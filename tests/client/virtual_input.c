#include "tests/client/virtual_input.h"

#include "client/widgets/parts.h"

void plug_in_pad(Rig *rig)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
    rig->pad = SDL_JoystickOpen(index);
    assert_non_null(rig->pad);
    push_axis(rig, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    push_axis(rig, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
}

void unplug_pad(Rig *rig)
{
    SDL_JoystickID id = SDL_JoystickInstanceID(rig->pad);
    SDL_JoystickClose(rig->pad);
    rig->pad = NULL;
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == id) {
            SDL_JoystickDetachVirtual(index);
        }
    }
}

static SDL_Point window_point(const Rig *rig, Point at)
{
    SDL_Rect rect = window_from_canvas(&rig->app->window, (Box){at.x, at.y, 0, 0});
    return (SDL_Point){rect.x, rect.y};
}

void hold(Rig *rig, Control control, bool is_down)
{
    if (control_device(control) == DEVICE_PAD) {
        SDL_JoystickSetVirtualButton(rig->pad, control - CONTROL_PAD, is_down);
    } else if (control_device(control) == DEVICE_TOUCH) {
        finger(rig, is_down ? SDL_FINGERDOWN : SDL_FINGERUP, control, place_of(rig, control));
    } else if (control_device(control) == DEVICE_MOUSE) {
        SDL_Point at = window_point(rig, rig->context->input.pointer);
        SDL_PushEvent(
            &(SDL_Event){.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                    .button = (uint8_t)(control - CONTROL_MOUSE),
                                    .state = is_down,
                                    .x = at.x,
                                    .y = at.y}});
    } else {
        SDL_PushEvent(&(SDL_Event){
            .key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                    .state = is_down,
                    .keysym = {.scancode = control, .sym = SDL_GetKeyFromScancode(control)}}});
    }
}

void push_axis(Rig *rig, SDL_GameControllerAxis axis, float value)
{
    SDL_JoystickSetVirtualAxis(rig->pad, axis, (int16_t)(value * SDL_JOYSTICK_AXIS_MAX));
}

void point_at(Rig *rig, Point at)
{
    SDL_Point point = window_point(rig, at);
    SDL_PushEvent(
        &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = point.x, .y = point.y, .xrel = 1}});
}

void send_text(const char *text)
{
    do {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        text += min_int((int)SDL_strlcpy(event.text.text, text, sizeof event.text.text),
                        sizeof event.text.text - 1);
        SDL_PushEvent(&event);
    } while (*text);
}

void tap(Rig *rig, Control control)
{
    hold(rig, control, true);
    rig_frame(rig);
    hold(rig, control, false);
    rig_frame(rig);
}

void tap_either(Rig *rig, Control key, Control button)
{
    tap(rig, rig->pad ? button : key);
}

static const Widget *control_at(const Ui *ui, int order)
{
    const Widget *widget = ui->widgets;
    while (!widget_is_control(widget) || widget->order != order) {
        widget++;
    }
    return widget;
}

void press_accept(Rig *rig)
{
    const Ui *ui = &rig->context->ui;
    if (rig->has_phone && !ui->is_typing) {
        tap_at(rig, box_centre(bring_into_sight(rig, control_at(ui, ui->focus)->text)));
    } else {
        tap_either(rig, KEY(RETURN), PAD(A));
    }
}

void go_back(Rig *rig)
{
    if (rig->has_phone) {
        tap_way_back(rig);
    } else {
        tap_either(rig, KEY(ESCAPE), PAD(B));
    }
}

// Some controls keep the sideways arrows for themselves.
static bool lets_go(const Widget *widget, Gesture direction)
{
    bool keeps_sideways = widget->kind == WIDGET_CHOICE || widget->kind == WIDGET_SLIDER ||
                          (widget->kind == WIDGET_FIELD && direction == GESTURE_LEFT);
    return direction == GESTURE_UP || direction == GESTURE_DOWN || !keeps_sideways;
}

void find_ways(const Ui *ui, Gesture first[WIDGETS_MAX])
{
    int queue[WIDGETS_MAX] = {ui->focus};
    memset(first, 0, WIDGETS_MAX * sizeof *first);
    for (int head = 0, tail = min_int(1, ui->control_count); head < tail; head++) {
        const Widget *widget = control_at(ui, queue[head]);
        for (Gesture direction = GESTURE_UP; direction <= GESTURE_RIGHT; direction++) {
            int next = ui_neighbour(ui, widget->order, direction);
            if (lets_go(widget, direction) && next != ui->focus && !first[next]) {
                first[next] = head == 0 ? direction : first[widget->order];
                queue[tail++] = next;
            }
        }
    }
}

static Gesture first_step(const Ui *ui, const char *text)
{
    Gesture first[WIDGETS_MAX];
    find_ways(ui, first);
    for (int order = 0; order < ui->control_count; order++) {
        if (strcmp(control_at(ui, order)->text, text) == 0 &&
            (first[order] || order == ui->focus)) {
            return first[order];
        }
    }
    fail_msg("the arrows lead to no \"%s\"", text);
    return GESTURE_NONE;
}

void focus_on(Rig *rig, const char *text)
{
    static const Control KEYS[] = {KEY(UP), KEY(DOWN), KEY(LEFT), KEY(RIGHT)};
    const Ui *ui = &rig->context->ui;
    for (int steps = 0; steps < WIDGETS_MAX; steps++) {
        Gesture step = first_step(ui, text);
        if (step == GESTURE_NONE) {
            return;
        }
        int arrow = (int)step - GESTURE_UP;
        tap_either(rig, KEYS[arrow], PAD(DPAD_UP) + arrow);
    }
    fail_msg("the focus never reached \"%s\"", text);
}

void choose(Rig *rig, const char *text)
{
    if (rig->has_phone) {
        tap_at(rig, box_centre(bring_into_sight(rig, text)));
        return;
    }
    focus_on(rig, text);
    press_accept(rig);
}

void go_to(Rig *rig, const char *text, ScreenId screen)
{
    choose(rig, text);
    rig_await(rig, screen);
}

void write_letters(Rig *rig, const char *text)
{
    if (!rig->pad) {
        send_text(text);
        rig_frame(rig);
    }
    for (; rig->pad && *text; text++) {
        choose(rig, (char[]){*text, '\0'});
    }
}

void fill_in(Rig *rig, const char *field, const char *text)
{
    if (rig->has_phone) {
        choose(rig, field);
        write_letters(rig, text);
        return;
    }
    focus_on(rig, field);
    if (rig->pad) {
        go_to(rig, field, SCREEN_SPELLING);
    } else if (!rig->context->ui.is_editing) {
        press_accept(rig);
    }
    write_letters(rig, text);
    if (rig->pad) {
        tap(rig, PAD(START));
    }
}

void open_new_game(Rig *rig)
{
    go_to(rig, rig_find(rig, "Other Games") ? "Other Games" : "Play", SCREEN_NEW_GAME);
}
