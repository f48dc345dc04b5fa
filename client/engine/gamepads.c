#include "client/engine/gamepads.h"

#include <math.h>
#include <string.h>

// The share of each reading that is believed; the rest is the shake of the player's hands.
static const float LEAN_SMOOTHING = 0.2F;

static int slot_of(const Gamepads *pads, const SDL_GameController *pad)
{
    for (int slot = 0; slot < GAMEPADS_MAX; slot++) {
        if (pads->open[slot] == pad) {
            return slot;
        }
    }
    return -1;
}

static void take_up(Gamepads *pads, SDL_GameController *pad)
{
    if (pad != pads->in_use) {
        pads->in_use = pad;
        pads->has_lean = false;
        gamepads_centre(pads);
    }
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
    if (!pads->in_use) {
        take_up(pads, pad);
    }
    return true;
}

void gamepads_remove(Gamepads *pads, SDL_JoystickID id)
{
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    int slot = pad ? slot_of(pads, pad) : -1;
    if (slot >= 0) {
        take_up(pads, pad == pads->in_use ? NULL : pads->in_use);
        SDL_GameControllerClose(pad);
        pads->open[slot] = NULL;
    }
}

void gamepads_close(Gamepads *pads)
{
    for (int slot = 0; slot < GAMEPADS_MAX; slot++) {
        if (pads->open[slot]) {
            SDL_GameControllerClose(pads->open[slot]);
        }
    }
    *pads = (Gamepads){0};
}

void gamepads_use(Gamepads *pads, SDL_JoystickID id)
{
    take_up(pads, SDL_GameControllerFromInstanceID(id));
}

bool gamepads_is_in_use(const Gamepads *pads, SDL_JoystickID id)
{
    return pads->in_use && pads->in_use == SDL_GameControllerFromInstanceID(id);
}

void gamepads_centre(Gamepads *pads)
{
    memset(pads->axes, 0, sizeof pads->axes);
}

static float degrees(float rise, float run)
{
    return atan2f(rise, run) * 180 / (float)M_PI;
}

void gamepads_sense(Gamepads *pads, const SDL_ControllerSensorEvent *event)
{
    if (event->sensor != SDL_SENSOR_ACCEL || !gamepads_is_in_use(pads, event->which)) {
        return;
    }
    // At rest the sensor points straight up; its axes run right, up, and towards the player.
    const float *up = event->data;
    Point lean = {-degrees(up[0], hypotf(up[1], up[2])), -degrees(up[2], up[1])};
    float share = pads->has_lean ? LEAN_SMOOTHING : 1;
    pads->lean.x += (lean.x - pads->lean.x) * share;
    pads->lean.y += (lean.y - pads->lean.y) * share;
    pads->has_lean = true;
}

Point gamepads_stick(const Gamepads *pads, Stick stick, float dead_zone)
{
    Point raw = {pads->axes[stick], pads->axes[stick + 1]};
    float length = hypotf(raw.x, raw.y);
    if (length <= dead_zone) {
        return (Point){0, 0};
    }
    float gain = clamp_unit((length - dead_zone) / (1 - dead_zone)) / length;
    return (Point){raw.x * gain, raw.y * gain};
}

void gamepads_rumble(Gamepads *pads, float strength, int milliseconds)
{
    if (pads->in_use) {
        uint16_t motor = (uint16_t)(clamp_unit(strength) * UINT16_MAX);
        SDL_GameControllerRumble(pads->in_use, motor, motor, milliseconds);
    }
}
