// What a lamplighter feels of a haunter: a pulse that quickens as one nears, and a start when one
// appears. The sound, the picture and the pad each follow it.
#pragma once

#include "common/view/view.h"

typedef enum { DREAD_NONE, DREAD_PULSE, DREAD_RACING_PULSE, DREAD_STARTLE } DreadBeat;

// Zeroed, it is ready. It copes by itself with a new round and with a jump in a replay.
typedef struct {
    int32_t tick;
    int32_t pulse_after, startle_after; // Ticks.
} Dread;

// Call once for each view that is shown.
DreadBeat dread_follow(Dread *dread, const View *view);
