// Turns what the player is doing with their hands into commands.
#pragma once

#include "client/play/profile.h"
#include "common/view/view.h"

// Zeroed, it is ready.
typedef struct {
    Command held;
    Vec nudge;       // The last movement not yet in a command.
    int32_t tapped;  // Pressed, and not yet in a command.
    int32_t sent;    // In the last command.
    int32_t ignored; // Held since before the player input was at the controls.

    bool has_pointer; // The mouse aims.
    Micros pointer_moved_at;
    int facing; // Where assisted aim looks for a target.

    // From the last view.
    Vec at;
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

// Where the keys, the stick and perhaps the motion sensor point; no longer than 1.
Point player_input_movement(const Input *input, const Profile *profile, bool uses_motion);
