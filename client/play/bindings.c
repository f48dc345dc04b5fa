#include "client/play/bindings.h"

#include <stdio.h>

typedef struct {
    const char *name, *title;
    Control controls[BINDING_SLOTS];
    Control touch;
} ActionInfo;

static const ActionInfo ACTIONS[ACTION_COUNT] = {
    [ACTION_UP] = {"up", "Move up", {KEY(W), KEY(UP), PAD(DPAD_UP)}, NO_CONTROL},
    [ACTION_DOWN] = {"down", "Move down", {KEY(S), KEY(DOWN), PAD(DPAD_DOWN)}, NO_CONTROL},
    [ACTION_LEFT] = {"left", "Move left", {KEY(A), KEY(LEFT), PAD(DPAD_LEFT)}, NO_CONTROL},
    [ACTION_RIGHT] = {"right", "Move right", {KEY(D), KEY(RIGHT), PAD(DPAD_RIGHT)}, NO_CONTROL},
    [ACTION_ATTACK] = {"attack",
                       "Attack",
                       {MOUSE(LEFT), KEY(J), CONTROL_RIGHT_TRIGGER, PAD(X)},
                       TOUCH_AIM},
    [ACTION_DASH] = {"dash",
                     "Dash",
                     {KEY(SPACE), MOUSE(RIGHT), PAD(A), CONTROL_LEFT_TRIGGER},
                     TOUCH_DASH},
    [ACTION_USE] = {"use", "Use", {KEY(E), KEY(K), PAD(Y), PAD(B)}, TOUCH_USE},
    [ACTION_SHUTTER] = {"shutter",
                        "Shutter",
                        {KEY(LSHIFT), KEY(L), PAD(RIGHTSHOULDER)},
                        TOUCH_SHUTTER},
    [ACTION_PING] = {"ping", "Ping", {KEY(Q), MOUSE(MIDDLE), PAD(RIGHTSTICK)}, TOUCH_PING},
    [ACTION_CHAT] = {"chat", "Chat", {KEY(RETURN), KEY(T), PAD(LEFTSHOULDER)}, TOUCH_CHAT},
    [ACTION_SCORES] = {"scores", "Scoreboard", {KEY(TAB), NO_CONTROL, PAD(BACK)}, TOUCH_SCORES},
    [ACTION_GRAPH] = {"graph", "Network graph", {KEY(F3)}, NO_CONTROL},
    [ACTION_FULL_SCREEN] = {"full_screen", "Full screen", {KEY(F11)}, NO_CONTROL},
    [ACTION_SCREENSHOT] = {"screenshot", "Screenshot", {KEY(F12)}, NO_CONTROL},
};

Bindings bindings_default(void)
{
    Bindings bindings;
    for (int action = 0; action < ACTION_COUNT; action++) {
        SDL_memcpy(bindings.controls[action], ACTIONS[action].controls, sizeof ACTIONS->controls);
    }
    return bindings;
}

Bindings bindings_second_default(void)
{
    static const Control KEYS[ACTION_COUNT][FIRST_PAD_SLOT] = {
        [ACTION_UP] = {KEY(UP)},
        [ACTION_DOWN] = {KEY(DOWN)},
        [ACTION_LEFT] = {KEY(LEFT)},
        [ACTION_RIGHT] = {KEY(RIGHT)},
        [ACTION_ATTACK] = {KEY(PERIOD), KEY(KP_1)},
        [ACTION_DASH] = {KEY(SLASH), KEY(KP_2)},
        [ACTION_USE] = {KEY(COMMA), KEY(KP_3)},
        [ACTION_SHUTTER] = {KEY(RSHIFT), KEY(KP_0)},
        [ACTION_PING] = {KEY(M), KEY(KP_5)},
    };
    Bindings bindings = bindings_default();
    for (int action = 0; action < ACTION_COUNT; action++) {
        SDL_memcpy(bindings.controls[action], KEYS[action], sizeof KEYS[action]);
    }
    return bindings;
}

const char *action_name(int action)
{
    return ACTIONS[action].name;
}

const char *action_title(Action action)
{
    return ACTIONS[action].title;
}

bool control_is_menu(Control control)
{
    return control == KEY(ESCAPE) || control == PAD(START) || control == TOUCH_MENU;
}

bool slot_accepts(int slot, Control control)
{
    return control != NO_CONTROL && control < CONTROL_TOUCH && !control_is_menu(control) &&
           (control_device(control) == DEVICE_PAD) == (slot >= FIRST_PAD_SLOT);
}

Action bindings_assign(Bindings *bindings, Action action, int slot, Control control)
{
    Action robbed = ACTION_COUNT;
    Control old = bindings->controls[action][slot];
    for (int other = 0; other < ACTION_COUNT && control != NO_CONTROL; other++) {
        for (int i = 0; i < BINDING_SLOTS; i++) {
            if (bindings->controls[other][i] == control) {
                bindings->controls[other][i] = old;
                robbed = other == (int)action ? robbed : (Action)other;
            }
        }
    }
    bindings->controls[action][slot] = control;
    return robbed;
}

static bool holds(const Bindings *bindings, Action action, Control control)
{
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        if (bindings->controls[action][slot] == control) {
            return true;
        }
    }
    return false;
}

bool bindings_use(const Bindings *bindings, Control control)
{
    for (int action = 0; action < ACTION_COUNT && control != NO_CONTROL; action++) {
        if (holds(bindings, action, control)) {
            return true;
        }
    }
    return false;
}

// The keypad's Enter does what Return does, unless it has a job of its own.
static bool takes_keypad_enter(const Bindings *bindings, Action action)
{
    for (int other = 0; other < ACTION_COUNT; other++) {
        if (holds(bindings, other, KEY(KP_ENTER))) {
            return other == (int)action;
        }
    }
    return holds(bindings, action, KEY(RETURN));
}

bool bindings_match(const Bindings *bindings, Action action, Control control)
{
    if (control == KEY(KP_ENTER)) {
        return takes_keypad_enter(bindings, action);
    }
    return control != NO_CONTROL &&
           (holds(bindings, action, control) || control == ACTIONS[action].touch);
}

bool bindings_any(const Bindings *bindings, Action action, const bool *flags)
{
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        Control control = bindings->controls[action][slot];
        if (control != NO_CONTROL && flags[control]) {
            return true;
        }
    }
    return (ACTIONS[action].touch && flags[ACTIONS[action].touch]) ||
           (flags[KEY(KP_ENTER)] && takes_keypad_enter(bindings, action));
}

ControlName bindings_label(const Bindings *bindings, Action action, Device device)
{
    if (device == DEVICE_TOUCH && ACTIONS[action].touch) {
        return control_label(ACTIONS[action].touch);
    }
    const Control *pair = &bindings->controls[action][device == DEVICE_PAD ? FIRST_PAD_SLOT : 0];
    bool is_out_of_reach = device == DEVICE_KEYBOARD && control_device(pair[0]) == DEVICE_MOUSE;
    Control best = pair[1] && (!pair[0] || is_out_of_reach) ? pair[1] : pair[0];
    return best ? control_label(best) : (ControlName){"None"};
}

ControlName bindings_move_label(const Bindings *bindings, Device device)
{
    if (device == DEVICE_TOUCH) {
        return control_label(TOUCH_MOVE);
    }
    ControlName label = {"Left stick"};
    if (device != DEVICE_PAD) {
        snprintf(label.text, sizeof label.text, "%s %s %s %s",
                 bindings_label(bindings, ACTION_UP, device).text,
                 bindings_label(bindings, ACTION_LEFT, device).text,
                 bindings_label(bindings, ACTION_DOWN, device).text,
                 bindings_label(bindings, ACTION_RIGHT, device).text);
    }
    return label;
}
