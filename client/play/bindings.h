// The game's named actions, and the controls that the player has given to each.
#pragma once

#include "client/engine/input.h"

typedef enum {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_ATTACK,
    ACTION_DASH,
    ACTION_USE,
    ACTION_SHUTTER,
    ACTION_PING,
    ACTION_CHAT,
    ACTION_SCORES,
    ACTION_GRAPH,
    ACTION_FULL_SCREEN,
    ACTION_SCREENSHOT,
    ACTION_COUNT,
} Action;

// Two slots for the keyboard and the mouse, then two for a gamepad.
enum { FIRST_PAD_SLOT = 2, BINDING_SLOTS = 4 };

typedef struct {
    Control controls[ACTION_COUNT][BINDING_SLOTS];
} Bindings;

Bindings bindings_default(void);
// With the keys of the second player at a keyboard, round the arrows.
Bindings bindings_second_default(void);
const char *action_name(int action);
const char *action_title(Action action);

// Escape, Start and the Menu button always open the menu, so they cannot be bound.
bool control_is_menu(Control control);
bool slot_accepts(int slot, Control control);
// A control does one thing: the slot that had it takes this slot's old control instead. Returns
// the other action that was changed so, or ACTION_COUNT.
Action bindings_assign(Bindings *bindings, Action action, int slot, Control control);

// Whether any action has the control.
bool bindings_use(const Bindings *bindings, Control control);
bool bindings_match(const Bindings *bindings, Action action, Control control);
// Whether `flags`, indexed by control, is set for any of the action's controls.
bool bindings_any(const Bindings *bindings, Action action, const bool *flags);

// The control that someone using `device` is most likely to want; "None" if there is none.
ControlName bindings_label(const Bindings *bindings, Action action, Device device);
// Such as "W A S D".
ControlName bindings_move_label(const Bindings *bindings, Device device);
