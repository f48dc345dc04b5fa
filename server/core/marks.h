// People whom the server remembers for a while, so that connecting again does not make them
// strangers: those who were voted out of a room, or muted.
#pragma once

#include "server/core/services.h"

typedef struct {
    SessionId session;
    uint64_t origin;
} Subject;

typedef struct {
    Subject who;
    Micros until;
} Mark;

// Zeroed, it is empty.
typedef struct {
    Mark *marks;
    int count;
} Marks;

// A mark covers the session, and any other from its origin.
void marks_add(Marks *marks, Subject who, Micros now, Micros duration);
void marks_lift(Marks *marks, Subject who, Micros now);
bool marks_cover(const Marks *marks, Subject who, Micros now);
void marks_free(Marks *marks);
