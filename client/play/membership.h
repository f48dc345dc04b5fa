// Keeps the player's place in a room and their own records in step: their name and colour go to the
// room, and their medals and the level that they have reached come back.
#pragma once

#include <stdbool.h>

typedef struct Context Context;

// Zeroed, it suits a room that has just been entered.
typedef struct {
    bool has_asked_colour;
    bool has_taken_results;
    int new_medals; // Of those results.
} Membership;

// Call every frame of a session.
void membership_update(Context *context);
