// Turns what the player is doing with their hands into commands.
#pragma once

#include "client/play/profile.h"
#include "common/view/view.h"

// Zeroed, it is ready.
typedef struct {
    Source source;      // The devices that this player holds.
    bool has_only_keys; // The mouse and the touch screen are someone else's.
    Command held;
    Vec nudge;       // The last movement not yet in a command.
    int32_t tapped;  // Pressed, and not yet in a command.
    int32_t sent;    // In the last command.
    int32_t ignored; // Held since before play took the controls.

    bool has_pointer; // The mouse aims.
    Micros pointer_moved_at;
    int facing; // Where assisted aim looks for a target.

    // The right thumb both aims and attacks.
    bool is_by_touch;
    bool has_swung; // Since it came down.
    Micros thumb_down_at;
    Micros thumb_aims_until; // Its aim outlasts it, for the blow that letting go begins.
    bool is_thumb_aiming;

    // From the last view.
    bool is_present;
    bool holds_weapon; // It is held and let go, rather than swung.
    Vec at;
    bool is_haunting;
    bool is_rolling;
    bool is_armed; // There is someone to aim, and they carry a weapon.
    bool has_target;
    int target_angle;
} PlayerInput;

// Call one of these two each frame. `pointer` is the point of the world under the mouse.
void player_input_steer(PlayerInput *player_input, const Input *input, const Profile *profile,
                        Vec pointer, Micros now);
void player_input_let_go(PlayerInput *player_input);
// The command for one tick. Every tap reaches one, however short it was.
Command player_input_take_command(PlayerInput *player_input);
void player_input_observe(PlayerInput *player_input, const View *view);

// The touch controls that are of use to the player as they were last seen.
unsigned player_input_touch_controls(const PlayerInput *player_input);

// Where the keys, the stick and perhaps the motion sensor point; no longer than 1.
Point player_input_movement(const DeviceState *state, const Profile *profile, bool uses_motion);
