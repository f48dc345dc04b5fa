// The player's journal: the ghosts that they have met, the charms that they have taken, their
// deeds, and the outfit that those have earned. It is kept in their progress.
#pragma once

#include "client/play/deeds.h"
#include "client/play/progress.h"

// Zeroed, it suits a room that has just been entered.
typedef struct {
    int round;
    int counts[DEED_COUNT]; // In that round.
    bool has_played;        // Arriving in time for the dawn is not winning.
} DeedCounts;

// Call every frame in a room. Each new deed gets a notice; returns whether there was one.
bool journal_observe(Progress *progress, DeedCounts *counts, int round, Moment moment);

bool journal_has_ghost(const Progress *progress, int kind);
bool journal_has_charm(const Progress *progress, int charm);
// NULL, the price of what is plain, is always had.
bool journal_has_deed(const Progress *progress, const Deed *deed);

// Plain in place of anything that is unknown or has not been earned.
Outfit journal_outfit(const Progress *progress);
void journal_wear_hat(Progress *progress, int hat);
void journal_wear_lamp(Progress *progress, int lamp);
