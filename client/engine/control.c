#include "client/engine/control.h"

#include <math.h>
#include <stdio.h>

#include "common/base/text.h"

typedef struct {
    const char *name, *label;
} Button;

#define BEYOND_KEYS(control) ((control)-SDL_NUM_SCANCODES)

static const Button BUTTONS[BEYOND_KEYS(CONTROL_COUNT)] = {
    [BEYOND_KEYS(MOUSE(LEFT))] = {"Mouse left", "Left click"},
    [BEYOND_KEYS(MOUSE(MIDDLE))] = {"Mouse middle", "Middle click"},
    [BEYOND_KEYS(MOUSE(RIGHT))] = {"Mouse right", "Right click"},
    [BEYOND_KEYS(MOUSE(X1))] = {"Mouse 4", "Mouse 4"},
    [BEYOND_KEYS(MOUSE(X2))] = {"Mouse 5", "Mouse 5"},
    [BEYOND_KEYS(PAD(A))] = {"Pad A", "A"},
    [BEYOND_KEYS(PAD(B))] = {"Pad B", "B"},
    [BEYOND_KEYS(PAD(X))] = {"Pad X", "X"},
    [BEYOND_KEYS(PAD(Y))] = {"Pad Y", "Y"},
    [BEYOND_KEYS(PAD(BACK))] = {"Pad back", "Back"},
    [BEYOND_KEYS(PAD(GUIDE))] = {"Pad guide", "Guide"},
    [BEYOND_KEYS(PAD(START))] = {"Pad start", "Start"},
    [BEYOND_KEYS(PAD(LEFTSTICK))] = {"Pad L3", "L3"},
    [BEYOND_KEYS(PAD(RIGHTSTICK))] = {"Pad R3", "R3"},
    [BEYOND_KEYS(PAD(LEFTSHOULDER))] = {"Pad LB", "LB"},
    [BEYOND_KEYS(PAD(RIGHTSHOULDER))] = {"Pad RB", "RB"},
    [BEYOND_KEYS(PAD(DPAD_UP))] = {"Pad up", "D-pad up"},
    [BEYOND_KEYS(PAD(DPAD_DOWN))] = {"Pad down", "D-pad down"},
    [BEYOND_KEYS(PAD(DPAD_LEFT))] = {"Pad left", "D-pad left"},
    [BEYOND_KEYS(PAD(DPAD_RIGHT))] = {"Pad right", "D-pad right"},
    [BEYOND_KEYS(PAD(MISC1))] = {"Pad share", "Share"},
    [BEYOND_KEYS(PAD(PADDLE1))] = {"Pad paddle 1", "Paddle 1"},
    [BEYOND_KEYS(PAD(PADDLE2))] = {"Pad paddle 2", "Paddle 2"},
    [BEYOND_KEYS(PAD(PADDLE3))] = {"Pad paddle 3", "Paddle 3"},
    [BEYOND_KEYS(PAD(PADDLE4))] = {"Pad paddle 4", "Paddle 4"},
    [BEYOND_KEYS(PAD(TOUCHPAD))] = {"Pad touchpad", "Touchpad"},
    [BEYOND_KEYS(CONTROL_LEFT_TRIGGER)] = {"Pad LT", "LT"},
    [BEYOND_KEYS(CONTROL_RIGHT_TRIGGER)] = {"Pad RT", "RT"},
    [BEYOND_KEYS(TOUCH_DASH)] = {"Touch dash", "Dash"},
    [BEYOND_KEYS(TOUCH_SHUTTER)] = {"Touch shutter", "Shutter"},
    [BEYOND_KEYS(TOUCH_USE)] = {"Touch use", "Use"},
    [BEYOND_KEYS(TOUCH_PING)] = {"Touch ping", "Ping"},
    [BEYOND_KEYS(TOUCH_MENU)] = {"Touch menu", "Menu"},
    [BEYOND_KEYS(TOUCH_SCORES)] = {"Touch scores", "Scores"},
    [BEYOND_KEYS(TOUCH_CHAT)] = {"Touch chat", "Chat"},
    [BEYOND_KEYS(TOUCH_MOVE)] = {"Touch move", "your left thumb"},
    [BEYOND_KEYS(TOUCH_AIM)] = {"Touch aim", "your right thumb"},
    [BEYOND_KEYS(TOUCH_TAP)] = {"Touch tap", "Tap"},
};

static ControlName name_of(const char *text)
{
    ControlName name;
    TEXT_COPY(name.text, text);
    return name;
}

Point stick_beyond(Point stick, float dead_zone)
{
    float length = hypotf(stick.x, stick.y);
    if (length <= dead_zone) {
        return (Point){0, 0};
    }
    float gain = clamp_unit((length - dead_zone) / (1 - dead_zone)) / length;
    return (Point){stick.x * gain, stick.y * gain};
}

Device control_device(Control control)
{
    if (control < SDL_NUM_SCANCODES) {
        return DEVICE_KEYBOARD;
    }
    if (control >= CONTROL_TOUCH) {
        return DEVICE_TOUCH;
    }
    return control < CONTROL_PAD ? DEVICE_MOUSE : DEVICE_PAD;
}

ControlName control_name(Control control)
{
    if (control_device(control) != DEVICE_KEYBOARD) {
        return name_of(BUTTONS[BEYOND_KEYS(control)].name);
    }
    // SDL leaves some keys unnamed, such as the one beside Z on ISO keyboards, and repeats others.
    const char *known = SDL_GetScancodeName(control);
    ControlName name = name_of(known);
    if ((Control)SDL_GetScancodeFromName(known) != control) {
        snprintf(name.text, sizeof name.text, "Key %d", control);
    }
    return name;
}

Control control_find(const char *name)
{
    for (Control control = NO_CONTROL + 1; control < CONTROL_TOUCH; control++) {
        if (text_same_name(name, control_name(control).text)) {
            return control;
        }
    }
    return NO_CONTROL;
}

ControlName control_label(Control control)
{
    if (control_device(control) != DEVICE_KEYBOARD) {
        return name_of(BUTTONS[BEYOND_KEYS(control)].label);
    }
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode(control));
    return *printed ? name_of(printed) : control_name(control);
}
