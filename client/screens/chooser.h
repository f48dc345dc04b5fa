// One player's way through the choices before a stage: a weapon once, then charms, then the way on.
#pragma once

#include "client/screens/run_view.h"

typedef enum { STEP_WEAPON, STEP_CHARM, STEP_WAY } Step;

// Zeroed, it is ready.
typedef struct {
    int dealt; // Tells one set of cards from the next.
    Micros deaf_until;
    int cursor; // On a couch, where each has their own.
} Chooser;

// Both allow NO_RUNNER.
Step chooser_step(const Run *run, int runner);
ShortText chooser_prompt(const Run *run, int runner);
// Call each frame. Returns whether the runner has been dealt new cards.
bool chooser_follow(Chooser *chooser, const Runner *own, Micros now);
void chooser_choose(Context *context, const Chooser *chooser, Client *client, Choice choice);
// Whether CHOICE_HEART or CHOICE_REROLL is on sale, affordable or not; and what it is called.
bool chooser_is_offered(const Run *run, int runner, ChoiceKind purchase);
const char *chooser_purchase_name(ChoiceKind purchase);
