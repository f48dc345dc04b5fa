// A player's hands. They work the rig's client only through SDL: by events for the keyboard and the
// mouse, by a virtual gamepad while one is plugged in, or by fingers on a phone.
#pragma once

#include "tests/client/virtual_fingers.h"

void plug_in_pad(Rig *rig);
void unplug_pad(Rig *rig);

// These four take effect in the next frame.
void hold(Rig *rig, Control control, bool is_down);
void push_axis(Rig *rig, SDL_GameControllerAxis axis, float value);
void point_at(Rig *rig, Point at);
void send_text(const char *text);

void tap(Rig *rig, Control control);
// Each taps the key or the button, whichever is in hand.
void tap_either(Rig *rig, Control key, Control button);
void press_accept(Rig *rig);
void go_back(Rig *rig);

// For each control, the first arrow of a shortest way there from the focus; GESTURE_NONE if none.
void find_ways(const Ui *ui, Gesture first[WIDGETS_MAX]);
// Walks the focus, with the arrows alone, to the first control with this text.
void focus_on(Rig *rig, const char *text);
void choose(Rig *rig, const char *text);
// Chooses, and waits for the screen that should follow.
void go_to(Rig *rig, const char *text, ScreenId screen);
// From the title, whichever game is its main one.
void open_new_game(Rig *rig);
// Types in the place that is being edited; a gamepad picks each letter from the screen.
void write_letters(Rig *rig, const char *text);
void fill_in(Rig *rig, const char *field, const char *text);
