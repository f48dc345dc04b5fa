#include "client/engine/gestures.h"

#include <math.h>

typedef struct {
    Control control;
    Gesture gesture;
    bool is_text; // It means nothing while typing.
} Meaning;

static const Meaning MEANINGS[] = {
    {KEY(UP), GESTURE_UP, false},
    {KEY(DOWN), GESTURE_DOWN, false},
    {KEY(LEFT), GESTURE_LEFT, false},
    {KEY(RIGHT), GESTURE_RIGHT, false},
    {KEY(W), GESTURE_UP, true},
    {KEY(S), GESTURE_DOWN, true},
    {KEY(A), GESTURE_LEFT, true},
    {KEY(D), GESTURE_RIGHT, true},
    {KEY(SPACE), GESTURE_ACCEPT, true},
    {KEY(RETURN), GESTURE_ACCEPT, false},
    {KEY(KP_ENTER), GESTURE_ACCEPT, false},
    {KEY(ESCAPE), GESTURE_BACK, false},
    {KEY(TAB), GESTURE_NEXT, false},
    {KEY(PAGEUP), GESTURE_PAGE_UP, false},
    {KEY(PAGEDOWN), GESTURE_PAGE_DOWN, false},
    {KEY(BACKSPACE), GESTURE_ERASE, false},
    {KEY(DELETE), GESTURE_DELETE, false},
    {KEY(HOME), GESTURE_HOME, false},
    {KEY(END), GESTURE_END, false},
    {MOUSE(LEFT), GESTURE_CLICK, false},
    {MOUSE(X1), GESTURE_BACK, false},
    {PAD(DPAD_UP), GESTURE_UP, false},
    {PAD(DPAD_DOWN), GESTURE_DOWN, false},
    {PAD(DPAD_LEFT), GESTURE_LEFT, false},
    {PAD(DPAD_RIGHT), GESTURE_RIGHT, false},
    {PAD(A), GESTURE_ACCEPT, false},
    {PAD(START), GESTURE_ACCEPT, false},
    {PAD(B), GESTURE_BACK, false},
    {PAD(X), GESTURE_ERASE, false},
    {PAD(LEFTSHOULDER), GESTURE_PAGE_UP, false},
    {PAD(RIGHTSHOULDER), GESTURE_PAGE_DOWN, false},
};

Gesture gesture_of(Control control, bool is_typing)
{
    for (int i = 0; i < COUNT_OF(MEANINGS); i++) {
        if (MEANINGS[i].control == control && !(MEANINGS[i].is_text && is_typing)) {
            return MEANINGS[i].gesture;
        }
    }
    return GESTURE_NONE;
}

// As in every other program, shortcuts go by the letter on the key; where that is not a Latin one,
// by the letter in its place on a US keyboard.
static SDL_Keycode shortcut_letter(SDL_Keysym key)
{
    bool is_latin = key.sym > SDLK_UNKNOWN && key.sym <= SDLK_DELETE;
    bool is_letter_key = key.scancode >= KEY(A) && key.scancode <= KEY(Z);
    return is_letter_key && !is_latin ? SDLK_a + (int)key.scancode - KEY(A) : key.sym;
}

Gesture gesture_of_key(SDL_Keysym key, bool is_typing)
{
    bool has_ctrl = key.mod & (KMOD_CTRL | KMOD_GUI);
    if ((has_ctrl && shortcut_letter(key) == SDLK_v) ||
        (key.mod & KMOD_SHIFT && key.sym == SDLK_INSERT)) {
        return GESTURE_PASTE;
    }
    if (has_ctrl && (shortcut_letter(key) == SDLK_u || key.sym == SDLK_BACKSPACE)) {
        return GESTURE_CLEAR;
    }
    return key.mod & KMOD_LALT ? GESTURE_NONE : gesture_of(key.scancode, is_typing);
}

Gesture gesture_held(const DeviceState *pad, Gesture before)
{
    for (Control control = PAD(DPAD_UP); control <= PAD(DPAD_RIGHT); control++) {
        if (pad->is_held[control]) {
            return gesture_of(control, false);
        }
    }
    Point stick = pad->sticks[STICK_LEFT];
    if (hypotf(stick.x, stick.y) < (before ? AXIS_RELEASE : AXIS_ENGAGE)) {
        return GESTURE_NONE;
    }
    if (fabsf(stick.x) > fabsf(stick.y)) {
        return stick.x < 0 ? GESTURE_LEFT : GESTURE_RIGHT;
    }
    return stick.y < 0 ? GESTURE_UP : GESTURE_DOWN;
}
