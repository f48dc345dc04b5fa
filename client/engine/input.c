#include "client/engine/input.h"

#include <math.h>
#include <string.h>

#include "common/base/text.h"

#define REPEAT_DELAY (380 * MILLISECOND)
#define REPEAT_INTERVAL (110 * MILLISECOND)

static void add_stroke(Input *input, Stroke stroke)
{
    if (input->stroke_count < STROKES_MAX) {
        stroke.at = input->pointer;
        input->strokes[(input->first_stroke + input->stroke_count++) % STROKES_MAX] = stroke;
    }
}

static DeviceState *state_of(Input *input, Source source)
{
    return source == SOURCE_BUILT_IN ? &input->built_in : &input->pads.states[source - SOURCE_PAD];
}

// An on-screen keyboard's keys arrive as a real one's do.
static void use_device(Input *input, Device device)
{
    bool is_on_screen = input->has_screen_keyboard && input->is_typing &&
                        input->device == DEVICE_TOUCH && device == DEVICE_KEYBOARD;
    input->device = is_on_screen ? DEVICE_TOUCH : device;
}

static void set_control(Input *input, Stroke stroke, bool is_down)
{
    DeviceState *state = state_of(input, stroke.source);
    if (is_down && !state->is_held[stroke.control]) {
        state->was_pressed[stroke.control] = true;
        use_device(input, control_device(stroke.control));
        input->is_away = false;
        add_stroke(input, stroke);
    }
    state->is_held[stroke.control] = is_down;
}

static void set_button(Input *input, Source source, Control control, bool is_down)
{
    Stroke stroke = {
        .gesture = gesture_of(control, input->is_typing), .source = source, .control = control};
    set_control(input, stroke, is_down);
}

static void release_all(Input *input)
{
    for (int source = SOURCE_BUILT_IN; source < SOURCE_PAD + GAMEPADS_MAX; source++) {
        SDL_zeroa(state_of(input, source)->is_held);
        SDL_zeroa(state_of(input, source)->sticks);
    }
    SDL_zeroa(input->touch.fingers);
    input->is_away = true;
}

static void on_key(Input *input, const SDL_KeyboardEvent *event)
{
    Gesture gesture =
        *input->composition ? GESTURE_NONE : gesture_of_key(event->keysym, input->is_typing);
    // While typing, a letter's key is its text and nothing more.
    bool is_letter =
        input->is_typing && gesture == GESTURE_NONE && event->keysym.scancode < KEY(CAPSLOCK);
    if (is_letter && event->state == SDL_PRESSED) {
        use_device(input, DEVICE_KEYBOARD);
    } else if (!event->repeat) {
        Stroke stroke = {
            .gesture = gesture, .source = SOURCE_BUILT_IN, .control = event->keysym.scancode};
        set_control(input, stroke, event->state == SDL_PRESSED);
    } else if (gesture != GESTURE_NONE && gesture != GESTURE_ACCEPT && gesture != GESTURE_BACK &&
               input->stroke_count == 0) {
        add_stroke(input, (Stroke){.gesture = gesture});
    }
}

static void on_text(Input *input, const char *text)
{
    input->composition[0] = '\0';
    // A frame takes one stroke, so text joins the text before it rather than falling behind.
    Stroke *last =
        &input
             ->strokes[(input->first_stroke + input->stroke_count + STROKES_MAX - 1) % STROKES_MAX];
    if (input->stroke_count > 0 && last->gesture == GESTURE_TEXT &&
        strlen(last->text) + strlen(text) < sizeof last->text) {
        SDL_strlcat(last->text, text, sizeof last->text);
        return;
    }
    Stroke stroke = {.gesture = GESTURE_TEXT};
    SDL_strlcpy(stroke.text, text, sizeof stroke.text);
    add_stroke(input, stroke);
}

static void on_mouse(Input *input, const Window *window, const SDL_Event *event)
{
    // SDL repeats what a finger does as a mouse; `which` is in one place in all three events.
    if (event->motion.which == SDL_TOUCH_MOUSEID) {
        return;
    }
    if (event->type == SDL_MOUSEMOTION) {
        input->pointer = window_to_canvas(window, (SDL_Point){event->motion.x, event->motion.y});
        // A window that opens under a resting pointer reports a motion of no length.
        if (event->motion.xrel || event->motion.yrel) {
            input->event_batch.has_pointer_moved = true;
            input->device = DEVICE_MOUSE;
        }
    } else if (event->type == SDL_MOUSEWHEEL) {
        if (event->wheel.y) {
            Gesture turn = event->wheel.y > 0 ? GESTURE_PAGE_UP : GESTURE_PAGE_DOWN;
            add_stroke(input, (Stroke){.gesture = turn});
        }
    } else if (event->button.button >= SDL_BUTTON_LEFT && event->button.button <= SDL_BUTTON_X2) {
        input->pointer = window_to_canvas(window, (SDL_Point){event->button.x, event->button.y});
        set_button(input, SOURCE_BUILT_IN, CONTROL_MOUSE + event->button.button,
                   event->button.state == SDL_PRESSED);
    }
}

// A menu is laid out anew for touch, so that waits until the finger has left what it was aimed at.
static void end_tap(Input *input, const Finger *finger)
{
    if (!finger->has_slid) {
        input->pointer = finger->origin;
        add_stroke(
            input,
            (Stroke){.gesture = GESTURE_CLICK, .source = SOURCE_BUILT_IN, .control = TOUCH_TAP});
    }
    input->device = DEVICE_TOUCH;
    input->is_away = false;
}

static void on_finger(Input *input, const SDL_TouchFingerEvent *event)
{
    // A laptop's touchpad has fingers too, but they are not on the picture.
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event->touchId);
    if (event->touchId == SDL_MOUSE_TOUCHID || type > SDL_TOUCH_DEVICE_DIRECT) {
        return;
    }
    TouchInput *touch = &input->touch;
    Box whole = touch->screen.whole;
    Point at = {whole.x + whole.w * event->x, whole.y + whole.h * event->y};
    bool is_down = event->type != SDL_FINGERUP;
    Control control = event->type == SDL_FINGERDOWN ? touch_press(touch, event->fingerId, at)
                                                    : touch_slide(touch, event->fingerId, at);
    if (control == NO_CONTROL) {
        return;
    }
    if (control != TOUCH_TAP) {
        set_button(input, SOURCE_BUILT_IN, control, is_down);
    } else if (!is_down) {
        end_tap(input, touch_finger(touch, control));
    }
    if (control == TOUCH_MOVE || control == TOUCH_AIM) {
        // A flick may begin and end within one poll, so a stick is centred only at the next.
        input->built_in.sticks[control - TOUCH_MOVE] = touch_stick(touch, control);
    }
    if (!is_down) {
        touch_lift(touch, control);
    }
}

static void on_axis(Input *input, const SDL_ControllerAxisEvent *event)
{
    int slot = gamepads_find(&input->pads, event->which);
    if (slot == NO_GAMEPAD || event->axis >= SDL_CONTROLLER_AXIS_MAX) {
        return;
    }
    DeviceState *pad = &input->pads.states[slot];
    float value = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    if (fabsf(value) > AXIS_ENGAGE) {
        input->pads.in_use = slot;
        input->device = DEVICE_PAD;
    }
    if (event->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        Control trigger = CONTROL_LEFT_TRIGGER + event->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        set_button(input, SOURCE_PAD + slot, trigger,
                   value > (pad->is_held[trigger] ? AXIS_RELEASE : AXIS_ENGAGE));
    } else {
        Point *stick = &pad->sticks[event->axis / 2];
        *(event->axis % 2 ? &stick->y : &stick->x) = value;
    }
}

static void on_pad_button(Input *input, const SDL_ControllerButtonEvent *event)
{
    int slot = gamepads_find(&input->pads, event->which);
    if (slot != NO_GAMEPAD && CONTROL_PAD + event->button < CONTROL_LEFT_TRIGGER) {
        input->pads.in_use = slot;
        set_button(input, SOURCE_PAD + slot, CONTROL_PAD + event->button,
                   event->state == SDL_PRESSED);
    }
}

static void on_pad_removed(Input *input, int slot)
{
    if (slot == NO_GAMEPAD) {
        return;
    }
    if (slot == input->pads.in_use && input->device == DEVICE_PAD) {
        input->is_away = true;
        input->device = DEVICE_KEYBOARD;
    }
    gamepads_remove(&input->pads, slot);
    input->event_batch.pad_reliable_events = "Gamepad disconnected";
}

static void on_pad(Input *input, const SDL_Event *event)
{
    Gamepads *pads = &input->pads;
    if (event->type == SDL_CONTROLLERDEVICEADDED && gamepads_add(pads, event->cdevice.which)) {
        int slot = gamepads_find(pads, SDL_JoystickGetDeviceInstanceID(event->cdevice.which));
        input->event_batch.added_pads |= slot == NO_GAMEPAD ? 0 : 1U << slot;
        input->event_batch.pad_reliable_events = "Gamepad connected";
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        on_pad_removed(input, gamepads_find(pads, event->cdevice.which));
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        on_axis(input, &event->caxis);
    } else if (event->type == SDL_CONTROLLERSENSORUPDATE) {
        gamepads_sense(pads, &event->csensor);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        on_pad_button(input, &event->cbutton);
    }
}

static void on_event(Input *input, Window *window, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        input->event_batch.wants_to_quit = true;
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        canvas_forget_textures(window->canvas);
        input->event_batch.needs_redraw = true;
        break;
    case SDL_WINDOWEVENT:
        input->event_batch.was_resized |= event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            release_all(input);
        }
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            input->is_away = false;
            input->event_batch.has_gained_focus = true;
        }
        input->event_batch.needs_redraw = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        on_key(input, &event->key);
        break;
    case SDL_TEXTINPUT:
        on_text(input, event->text.text);
        break;
    case SDL_TEXTEDITING:
        TEXT_COPY(input->composition, event->edit.text);
        break;
    case SDL_TEXTEDITING_EXT:
        TEXT_COPY(input->composition, event->editExt.text);
        SDL_free(event->editExt.text);
        break;
    case SDL_AUDIODEVICEADDED:
    case SDL_AUDIODEVICEREMOVED:
        input->event_batch.has_lost_audio |=
            event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture;
        input->event_batch.has_new_audio |=
            event->type == SDL_AUDIODEVICEADDED && !event->adevice.iscapture;
        break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
        on_mouse(input, window, event);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        on_finger(input, &event->tfinger);
        break;
    default:
        on_pad(input, event);
    }
}

static bool is_stroke_waiting(const Input *input, Source source)
{
    for (int i = 0; i < input->stroke_count; i++) {
        if (input->strokes[(input->first_stroke + i) % STROKES_MAX].source == source) {
            return true;
        }
    }
    return false;
}

// A gamepad has no key repeat of its own, and its stick makes no presses.
static void repeat_pad_direction(Input *input, int slot, Micros now)
{
    const DeviceState *pad = &input->pads.states[slot];
    PadRepeat *repeat = &input->pad_repeats[slot];
    Gesture direction = gesture_held(pad, repeat->direction);
    bool is_new = direction != repeat->direction;
    repeat->direction = direction;
    if (direction != GESTURE_NONE && (is_new || now >= repeat->due_at)) {
        repeat->due_at = now + (is_new ? REPEAT_DELAY : REPEAT_INTERVAL);
        if (!is_stroke_waiting(input, SOURCE_PAD + slot)) {
            add_stroke(input, (Stroke){.gesture = direction, .source = SOURCE_PAD + slot});
        }
    }
}

static void begin_poll(Input *input, const Window *window)
{
    memset(&input->event_batch, 0, sizeof input->event_batch);
    for (int source = SOURCE_BUILT_IN; source < SOURCE_PAD + GAMEPADS_MAX; source++) {
        SDL_zeroa(state_of(input, source)->was_pressed);
    }
    SDL_Point size;
    window_size(window, &size);
    input->touch.screen =
        touch_screen(window->canvas->screen, canvas_safe_area(window->canvas), (float)size.y);
    for (Stick stick = 0; stick < STICK_COUNT; stick++) {
        input->built_in.sticks[stick] = touch_stick(&input->touch, TOUCH_MOVE + stick);
    }
}

void input_poll(Input *input, Window *window, Micros now)
{
    begin_poll(input, window);
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        on_event(input, window, &event);
        if (input->device != DEVICE_PAD) {
            input->built_in_device = input->device;
        }
    }
    for (int slot = 0; slot < GAMEPADS_MAX; slot++) {
        repeat_pad_direction(input, slot, now);
    }
    if (input->is_built_in_taken && input->built_in_device == DEVICE_TOUCH) {
        input->device = DEVICE_TOUCH;
    }
    input->touch.offered = 0;
    window->canvas->is_handheld = input->device == DEVICE_TOUCH;
    input->is_away |= window->canvas->is_handheld && touch_is_upright(&input->touch.screen);
}

DeviceState input_state(const Input *input, Source source)
{
    if (source == SOURCE_NONE) {
        return (DeviceState){0};
    }
    if (source != SOURCE_ANY) {
        return source == SOURCE_BUILT_IN ? input->built_in
                                         : input->pads.states[source - SOURCE_PAD];
    }
    DeviceState both = input->pads.states[input->pads.in_use];
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        both.is_held[control] |= input->built_in.is_held[control];
        both.was_pressed[control] |= input->built_in.was_pressed[control];
    }
    if (input->device == DEVICE_TOUCH) {
        memcpy(both.sticks, input->built_in.sticks, sizeof both.sticks);
    }
    return both;
}

Device input_device(const Input *input, Source source)
{
    if (source == SOURCE_ANY) {
        return input->device;
    }
    return source == SOURCE_BUILT_IN ? input->built_in_device : DEVICE_PAD;
}

void input_rumble(Input *input, Source source, float strength, int milliseconds)
{
    if (source == SOURCE_ANY || source >= SOURCE_PAD) {
        int slot = source == SOURCE_ANY ? input->pads.in_use : source - SOURCE_PAD;
        gamepads_rumble(&input->pads, slot, strength, milliseconds);
    }
}

bool input_is_held(const Input *input, Control control)
{
    return input->built_in.is_held[control] ||
           input->pads.states[input->pads.in_use].is_held[control];
}

bool input_lacks_keyboard(const Input *input)
{
    return input->device == DEVICE_PAD ||
           (input->device == DEVICE_TOUCH && !input->has_screen_keyboard);
}

Stroke input_take_stroke(Input *input)
{
    if (input->stroke_count == 0) {
        return (Stroke){0};
    }
    Stroke stroke = input->strokes[input->first_stroke];
    input->first_stroke = (input->first_stroke + 1) % STROKES_MAX;
    input->stroke_count--;
    return stroke;
}

void input_set_typing(Input *input, const Window *window, const Box *field)
{
    if (field && !input->is_typing) {
        SDL_Rect rect = window_from_canvas(window, *field);
        SDL_SetTextInputRect(&rect);
        SDL_StartTextInput();
    } else if (!field && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
        input->composition[0] = '\0';
    }
    input->is_typing = field != NULL;
}

void input_close(Input *input)
{
    gamepads_close(&input->pads);
}
