// How friends can join: the link or the address, as text to copy and as a QR code.
#pragma once

#include "client/engine/qr.h"
#include "client/screens/page.h"

enum { INVITATION_HEIGHT = 232, INVITATION_SIZE = 512 };

// Zeroed, it is looked up when it is next shown.
typedef struct {
    char text[INVITATION_SIZE];
    bool is_link;  // Otherwise it is only for typing into the game.
    bool is_local; // It leads to this machine, for whoever opens it.
    char qr[QR_SIZE];
    Micros good_until, copied_until;
} Invitation;

void invitation_show(Context *context, Invitation *invitation, Box box);
