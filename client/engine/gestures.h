// What keys, buttons and sticks mean in a menu.
#pragma once

#include "client/engine/control.h"

// These are never rebound, so nobody can lock themselves out.
typedef enum {
    GESTURE_NONE,
    GESTURE_UP,
    GESTURE_DOWN,
    GESTURE_LEFT,
    GESTURE_RIGHT,
    GESTURE_NEXT,
    GESTURE_PAGE_UP,
    GESTURE_PAGE_DOWN,
    GESTURE_ACCEPT,
    GESTURE_BACK,
    GESTURE_CLICK,
    GESTURE_TEXT,
    GESTURE_ERASE,
    GESTURE_DELETE,
    GESTURE_HOME,
    GESTURE_END,
    GESTURE_CLEAR,
    GESTURE_PASTE,
} Gesture;

// A trigger or stick must go back well past where it engaged, so that it never chatters.
#define AXIS_ENGAGE 0.55F
#define AXIS_RELEASE 0.35F

Gesture gesture_of(Control control, bool is_typing);
// The same, with the shortcuts that the modifier keys make.
Gesture gesture_of_key(SDL_Keysym key, bool is_typing);
// Where a gamepad's D-pad or left stick is held. `before` is the last answer.
Gesture gesture_held(const DeviceState *pad, Gesture before);
