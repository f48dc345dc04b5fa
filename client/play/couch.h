// The people at this machine, and the device that each holds. They stay from one game to the next.
#pragma once

#include "client/play/profile.h"

// Adds a player at the keyboard, as Start does on a gamepad.
#define JOIN_KEY KEY(F2)

enum { NOBODY = -1 };

typedef struct {
    int seat;      // Whose name, colour and bindings they have: 0 is the profile's own.
    Source source; // SOURCE_ANY while they are alone, and SOURCE_NONE while their gamepad sleeps.
    bool is_second_at_keys;
    PadIdentity pad;

    // What their room has been told.
    char told_name[NAME_SIZE];
    int told_colour;
} LocalPlayer;

typedef struct {
    LocalPlayer players[SEATS_MAX]; // In the order that they came, which is that of their panes.
    int count;

    // Someone alone may use any device, and keeps their usual one when a second player joins.
    Source usual;
    Micros other_since; // When they began to use others instead; 0 if they have not.

    int in_menu;      // The seat that last pressed something, or NOBODY.
    int edited;       // The seat whose controls are being changed, or NOBODY.
    bool wants_pause; // A gamepad has gone to sleep, and no screen has yet seen to it.
} Couch;

// One player, with every device.
Couch couch_new(void);
// A "place" is an index of `players`. These give one, or NOBODY.
int couch_place_of_seat(const Couch *couch, int seat);
int couch_place_of_stroke(const Couch *couch, const Profile *profile, Stroke stroke);

// While someone is alone, call this each frame with a stroke that is not a join.
void couch_follow_usual_device(Couch *couch, const Input *input, Stroke stroke, bool is_playing,
                               Micros now);
// Whether the stroke is that of a newcomer.
bool couch_is_join(const Couch *couch, const Profile *profile, Stroke stroke);
// Returns their place; NOBODY if the couch, or the keyboard, is full.
int couch_add(Couch *couch, const Input *input, Source source);
// Not the last one.
void couch_remove(Couch *couch, int place);

// Each returns the place of one player to whom that has just happened, or NOBODY.
int couch_notice_sleep(Couch *couch, const Input *input);
// A free gamepad goes back to its player by itself if it can only be theirs, or else at a press.
int couch_notice_waking(Couch *couch, const Input *input, Stroke stroke);

// Where the profile keeps the player's binding for a slot.
Bindings *couch_stored_bindings(const LocalPlayer *player, Profile *profile, int slot);
// The profile as it is for one player: with their own bindings and rumble.
Profile couch_profile(const Couch *couch, int place, const Profile *profile);
