// Tells the two meanings of SIGHUP apart: "reload", and "your terminal has closed".
#pragma once

#include "common/base/micros.h"

typedef struct {
    int terminal; // Hangs up when it closes. -1, which poll() passes over, if there is none.
    Micros closed_at, signalled_at;
} Hangup;

Hangup hangup_watch(void);
void hangup_end(Hangup *hangup);

// The two come together, in either order, only if the server is meant to end with its terminal: a
// disowned one hears no signal. Both return true once they have.
bool hangup_note_closed(Hangup *hangup);
bool hangup_note_signal(Hangup *hangup);
