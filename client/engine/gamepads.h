// Every gamepad that is plugged in. The one touched last is the one in use.
#pragma once

#include "client/engine/geometry.h"

enum { GAMEPADS_MAX = 8 };

typedef enum {
    STICK_LEFT = SDL_CONTROLLER_AXIS_LEFTX,
    STICK_RIGHT = SDL_CONTROLLER_AXIS_RIGHTX,
} Stick;

// Zeroed, there are none.
typedef struct {
    SDL_GameController *open[GAMEPADS_MAX];
    SDL_GameController *in_use;
    float axes[SDL_CONTROLLER_AXIS_MAX];
    bool has_lean; // It has a motion sensor.
    Point lean;    // Degrees from flat: to the right, and towards the player.
} Gamepads;

bool gamepads_add(Gamepads *pads, int device_index);
void gamepads_remove(Gamepads *pads, SDL_JoystickID id);
void gamepads_close(Gamepads *pads);

void gamepads_use(Gamepads *pads, SDL_JoystickID id);
bool gamepads_is_in_use(const Gamepads *pads, SDL_JoystickID id);
void gamepads_centre(Gamepads *pads);
void gamepads_sense(Gamepads *pads, const SDL_ControllerSensorEvent *event);

// No longer than 1. It is zero inside the round dead zone, and rises smoothly from its edge.
Point gamepads_stick(const Gamepads *pads, Stick stick, float dead_zone);
// `strength` is from 0 to 1.
void gamepads_rumble(Gamepads *pads, float strength, int milliseconds);
