// Several people's hands: a virtual gamepad each, which counts how often it is shaken.
#pragma once

#include "tests/client/virtual_input.h"

typedef struct {
    Rig *rig;
    const char *model; // NULL for the same as all the others.
    SDL_Joystick *joystick;
    int rumbles;
} Hands;

// SDL calls back into these until the rig is torn down, after a test has returned.
typedef struct {
    Rig *rig;
    Hands hands[SEATS_MAX + 1];
} Party;

int party_setup(void **state);
int party_teardown(void **state);
#define PARTY_TEST(name) cmocka_unit_test_setup_teardown(name, party_setup, party_teardown)

void hands_plug_in(Hands *hands, Rig *rig);
void hands_unplug(Hands *hands);
// The rig's other functions then use this gamepad.
Rig *hands_use(const Hands *hands);
void hands_tap(const Hands *hands, Control control);

// The first takes up a gamepad, and the others join.
void couch_gather(Rig *rig, Hands *hands, int count);
// Waits until that many are on the couch, all in the room.
void couch_await_seats(Rig *rig, int count);
// A player as their own client knows them.
const Member *couch_member(const Rig *rig, int place);
// Inspects the screen. With GLOAM_SHOTS set to a folder, saves it there.
void couch_look(Rig *rig, const char *what);
