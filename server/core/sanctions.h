// People whom the server remembers for a while, so that connecting again does not make them
// strangers: those who were voted out of a room, or muted.
#pragma once

#include "server/core/services.h"

typedef struct {
    SessionId session;
    uint64_t origin;
} SanctionTarget;

typedef struct {
    SanctionTarget who;
    Micros until;
} Sanction;

// Zeroed, it is empty.
typedef struct {
    Sanction *sanctions;
    int count;
} Sanctions;

// A sanction covers the session, and any other from its origin.
void sanctions_add(Sanctions *sanctions, SanctionTarget who, Micros now, Micros duration);
void sanctions_lift(Sanctions *sanctions, SanctionTarget who, Micros now);
bool sanctions_cover(const Sanctions *sanctions, SanctionTarget who, Micros now);
void sanctions_free(Sanctions *sanctions);
