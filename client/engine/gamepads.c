#include "client/engine/gamepads.h"

#include <math.h>

#include "common/base/hash.h"

// The share of each reading that is believed; the rest is the shake of the player's hands.
static const float LEAN_SMOOTHING = 0.2F;

static int slot_of(const Gamepads *pads, const SDL_GameController *pad)
{
    for (int slot = 0; slot < GAMEPADS_MAX; slot++) {
        if (pads->open[slot] == pad) {
            return slot;
        }
    }
    return NO_GAMEPAD;
}

bool gamepads_add(Gamepads *pads, int device_index)
{
    int slot = slot_of(pads, NULL);
    bool is_open = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device_index));
    SDL_GameController *pad = slot < 0 || is_open ? NULL : SDL_GameControllerOpen(device_index);
    if (!pad) {
        return false;
    }
    pads->open[slot] = pad;
    SDL_GameControllerSetSensorEnabled(pad, SDL_SENSOR_ACCEL, SDL_TRUE);
    if (!pads->open[pads->in_use]) {
        pads->in_use = slot;
    }
    return true;
}

void gamepads_remove(Gamepads *pads, int slot)
{
    if (pads->open[slot]) {
        SDL_GameControllerClose(pads->open[slot]);
    }
    pads->open[slot] = NULL;
    pads->states[slot] = (DeviceState){0};
}

void gamepads_close(Gamepads *pads)
{
    for (int slot = 0; slot < GAMEPADS_MAX; slot++) {
        gamepads_remove(pads, slot);
    }
}

int gamepads_find(const Gamepads *pads, SDL_JoystickID id)
{
    const SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    return pad ? slot_of(pads, pad) : NO_GAMEPAD;
}

PadIdentity gamepads_identify(const Gamepads *pads, int slot)
{
    SDL_Joystick *joystick = SDL_GameControllerGetJoystick(pads->open[slot]);
    char model[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), model, sizeof model);
    const char *serial = SDL_JoystickGetSerial(joystick);
    return (PadIdentity){SDL_JoystickInstanceID(joystick),
                         hash_text(hash_text(HASH_START, model), serial ? serial : "")};
}

static float degrees(float rise, float run)
{
    return atan2f(rise, run) * 180 / (float)M_PI;
}

void gamepads_sense(Gamepads *pads, const SDL_ControllerSensorEvent *event)
{
    int slot = gamepads_find(pads, event->which);
    if (event->sensor != SDL_SENSOR_ACCEL || slot == NO_GAMEPAD) {
        return;
    }
    DeviceState *pad = &pads->states[slot];
    // At rest the sensor points straight up; its axes run right, up, and towards the player.
    const float *up = event->data;
    Point lean = {-degrees(up[0], hypotf(up[1], up[2])), -degrees(up[2], up[1])};
    float share = pad->has_lean ? LEAN_SMOOTHING : 1;
    pad->lean.x += (lean.x - pad->lean.x) * share;
    pad->lean.y += (lean.y - pad->lean.y) * share;
    pad->has_lean = true;
}

void gamepads_rumble(Gamepads *pads, int slot, float strength, int milliseconds)
{
    if (pads->open[slot]) {
        uint16_t motor = (uint16_t)(clamp_unit(strength) * UINT16_MAX);
        SDL_GameControllerRumble(pads->open[slot], motor, motor, milliseconds);
    }
}
