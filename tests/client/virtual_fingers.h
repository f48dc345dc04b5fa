// A player's fingers on a 6-inch phone with a notch. They work the rig's client by SDL's events.
#pragma once

#include "tests/client/rig.h"

enum { PHONE_WIDTH = 844, PHONE_HEIGHT = 390, PHONE_HEIGHT_MM = 64 };

// As the page does on a phone: it has a keyboard on screen, and starts out as a touch screen.
void pick_up_phone(Rig *rig);
void resize_window(Rig *rig, int width, int height);

// `type` is SDL_FINGERDOWN, SDL_FINGERMOTION or SDL_FINGERUP. It takes effect in the next frame.
void finger(Rig *rig, SDL_EventType type, int id, Point at);
void tap_at(Rig *rig, Point at);
void swipe(Rig *rig, Point from, Point to);
// Where a button or a stick of play is.
Point place_of(const Rig *rig, Control control);
// Scrolls the control with this text into sight, and returns where it then is.
Box bring_into_sight(Rig *rig, const char *text);
// Taps whichever button leads back.
void tap_way_back(Rig *rig);
