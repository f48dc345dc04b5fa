// People whom the server remembers for a while, so that connecting again does not make them
// strangers: those who were voted out of a room, or muted.
#pragma once

#include "server/core/services.h"

enum { MARKS_MAX = 32 };

// Zeroed, it is empty. When it is full, the mark nearest its end makes way.
typedef struct {
    struct {
        SessionId session;
        Address address;
        Micros until;
    } marks[MARKS_MAX];
} Marks;

typedef struct Session Session;

// A mark covers the session, and any other from its address.
void marks_add(Marks *marks, const Session *session, Micros duration);
void marks_lift(Marks *marks, const Session *session);
bool marks_cover(const Marks *marks, const Session *session);
