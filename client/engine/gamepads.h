// Every gamepad that is plugged in, each in a slot of its own. The one touched last is in use.
#pragma once

#include "client/engine/control.h"

enum { GAMEPADS_MAX = 8, NO_GAMEPAD = -1 };

// Zeroed, there are none.
typedef struct {
    SDL_GameController *open[GAMEPADS_MAX];
    DeviceState states[GAMEPADS_MAX];
    int in_use; // A slot, which may be empty.
} Gamepads;

typedef struct {
    SDL_JoystickID connection; // New each time that it is plugged in.
    uint64_t make;             // Its model and, if it tells one, its serial number.
} PadIdentity;

bool gamepads_add(Gamepads *pads, int device_index);
void gamepads_remove(Gamepads *pads, int slot);
void gamepads_close(Gamepads *pads);
// A slot, or NO_GAMEPAD.
int gamepads_find(const Gamepads *pads, SDL_JoystickID id);
// The slot must not be empty.
PadIdentity gamepads_identify(const Gamepads *pads, int slot);
void gamepads_sense(Gamepads *pads, const SDL_ControllerSensorEvent *event);

// `strength` is from 0 to 1.
void gamepads_rumble(Gamepads *pads, int slot, float strength, int milliseconds);
