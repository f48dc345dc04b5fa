// One physical thing that can be pressed: a key by its place, a mouse button, part of a gamepad,
// or a button on a touch screen.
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
    // These are never rebound.
    TOUCH_DASH,
    TOUCH_SHUTTER,
    TOUCH_USE,
    TOUCH_PING,
    TOUCH_MENU,
    TOUCH_SCORES,
    TOUCH_CHAT,
    TOUCH_MOVE, // The sticks, which are held for as long as a thumb is on them.
    TOUCH_AIM,
    TOUCH_TAP,
    CONTROL_COUNT,
    CONTROL_TOUCH = TOUCH_DASH,
};

#define KEY(name) SDL_SCANCODE_##name
#define MOUSE(name) (CONTROL_MOUSE + SDL_BUTTON_##name)
#define PAD(name) (CONTROL_PAD + SDL_CONTROLLER_BUTTON_##name)

typedef enum { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD, DEVICE_TOUCH } Device;

typedef enum { STICK_LEFT, STICK_RIGHT, STICK_COUNT } Stick;

// What one device is doing, or several together.
typedef struct {
    bool is_held[CONTROL_COUNT];
    bool was_pressed[CONTROL_COUNT]; // During the last poll, even if it was let go again.
    Point sticks[STICK_COUNT];       // From -1 to 1, before any dead zone.
    bool has_lean;                   // It has a motion sensor.
    Point lean;                      // Degrees from flat: to the right, and towards the player.
} DeviceState;

typedef struct {
    char text[32];
} ControlName;

// No longer than 1. It is zero inside the round dead zone, and rises smoothly from its edge.
Point stick_beyond(Point stick, float dead_zone);

Device control_device(Control control);
// For files, whatever the layout: "W", "Mouse left", "Pad A".
ControlName control_name(Control control);
// The reverse, as people type it; NO_CONTROL if there is none.
Control control_find(const char *name);
// For the screen: what is printed on the key in the present layout.
ControlName control_label(Control control);
