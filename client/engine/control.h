// One physical thing that can be pressed: a key by its place, a mouse button, or part of a gamepad.
#pragma once

#include "client/engine/geometry.h"

// A key is its SDL scancode; the other devices follow.
typedef int Control;

enum {
    NO_CONTROL = SDL_SCANCODE_UNKNOWN,
    CONTROL_MOUSE = SDL_NUM_SCANCODES - SDL_BUTTON_LEFT, // Plus an SDL_BUTTON_*.
    CONTROL_PAD = CONTROL_MOUSE + SDL_BUTTON_X2 + 1,     // Plus an SDL_CONTROLLER_BUTTON_*.
    CONTROL_LEFT_TRIGGER = CONTROL_PAD + SDL_CONTROLLER_BUTTON_TOUCHPAD + 1,
    CONTROL_RIGHT_TRIGGER,
    CONTROL_COUNT,
};

#define KEY(name) SDL_SCANCODE_##name
#define MOUSE(name) (CONTROL_MOUSE + SDL_BUTTON_##name)
#define PAD(name) (CONTROL_PAD + SDL_CONTROLLER_BUTTON_##name)

typedef enum { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD } Device;

typedef struct {
    char text[32];
} ControlName;

Device control_device(Control control);
// For files, whatever the layout: "W", "Mouse left", "Pad A".
ControlName control_name(Control control);
// The reverse, as people type it; NO_CONTROL if there is none.
Control control_find(const char *name);
// For the screen: what is printed on the key in the present layout.
ControlName control_label(Control control);
