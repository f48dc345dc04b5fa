// Keeps the player's place in a room and their own records in step: their outfit
// goes to the room, and their medals, their journal and the level that they have reached come back.
#pragma once

#include "client/play/journal.h"

typedef struct Context Context;

// Zeroed, it suits a room that has just been entered.
typedef struct {
    bool has_dressed;
    bool has_taken_results;
    int new_medals; // Of those results.
    DeedCounts deeds;
} Membership;

// Call every frame of a session, with that frame's view if it has one.
void membership_update(Context *context, const View *view);
