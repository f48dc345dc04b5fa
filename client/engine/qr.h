// QR codes, for the link that brings friends.
#pragma once

#include <stdbool.h>

// Enough for a few hundred characters, which is all that a phone can read from a screen.
enum { QR_SIDE_MAX = 77, QR_SIZE = (QR_SIDE_MAX + 1) * QR_SIDE_MAX + 1 };

// Writes rows of '0' for light and '1' for dark, each ended by a newline, with the quiet zone
// round them. False, and no rows, if there is no code to be had.
bool qr_encode(const char *text, char rows[QR_SIZE]);
