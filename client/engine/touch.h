// Fingers on the screen. In play they work two floating sticks and some buttons; elsewhere one
// finger taps and drags. Every place is in the canvas's units, and may lie in its margins.
#pragma once

#include "client/engine/control.h"

enum { TOUCH_CONTROLS = CONTROL_COUNT - CONTROL_TOUCH };

// A set of touch controls has this bit for each.
#define TOUCH_BIT(control) (1U << ((control)-CONTROL_TOUCH))

// The screen as a hand meets it.
typedef struct {
    Box whole, safe;
    float thumb; // The side of a comfortable target: about 9 mm.
} TouchScreen;

typedef struct {
    bool is_down;
    SDL_FingerID id;
    Point origin, at; // A stick's origin trails a thumb that goes beyond its reach.
    bool has_slid;    // Too far to be a tap.
} Finger;

// Offered with the controls, it gives the buttons their other set of pictures.
enum { TOUCH_OTHER_ICONS = 1 << TOUCH_CONTROLS };

// Zeroed, it is ready.
typedef struct {
    TouchScreen screen;
    unsigned offered;               // The controls on show. The next poll obeys and empties this.
    Finger fingers[TOUCH_CONTROLS]; // The one that is on each control.
} TouchInput;

// `points_high` is the screen's height in the window's points.
TouchScreen touch_screen(Box whole, Box safe, float points_high);
// A phone held on end, on which the game would be too small to play.
bool touch_is_upright(const TouchScreen *screen);
// Where a button is, or where a stick waits for a thumb.
Box touch_place(const TouchScreen *screen, Control control);
const Finger *touch_finger(const TouchInput *touch, Control control);
Point touch_stick(const TouchInput *touch, Control stick);
// How far a thumb goes for a stick's full push.
float touch_reach(const TouchScreen *screen);

// Each returns the control that the finger is on, or NO_CONTROL if it is ignored.
Control touch_press(TouchInput *touch, SDL_FingerID id, Point at);
Control touch_slide(TouchInput *touch, SDL_FingerID id, Point at);
void touch_lift(TouchInput *touch, Control control);
