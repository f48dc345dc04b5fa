// What is chosen between the stages of a run: charms, purchases and the way on.
#pragma once

#include "common/run/run.h"

typedef enum {
    CHOICE_CHARM,  // value: its place in the offer.
    CHOICE_WAY,    // value: the way voted for.
    CHOICE_WEAPON, // value: WeaponId. Once, before a runner's first charm.
    CHOICE_HEART,
    CHOICE_REROLL,
    CHOICE_KIND_COUNT,
} ChoiceKind;

typedef struct {
    int32_t kind;
    int32_t value;
} Choice;

typedef struct {
    int count; // 0 if the runner is owed no charm, or none is left that suits them.
    int charms[OFFER_SIZE];
} Offer;

// It follows from the seed and the runner's own past choices, so there is no drawing it again.
Offer run_offer(const Run *run, int runner);
int run_charms_owed(const Run *run, int runner);
// Their own, and one on loan for each that they are still owed, so that a latecomer is no burden.
CharmSet run_charms_in_play(const Run *run, int runner);
// In embers, for CHOICE_HEART or CHOICE_REROLL.
int run_price(const Run *run, int runner, ChoiceKind kind);

// `runner` must be a place; any choice is safe.
bool run_allows(const Run *run, int runner, Choice choice);
// Returns whether it was allowed.
bool run_choose(Run *run, int runner, Choice choice);
// What a bot would choose next. False once there is nothing left to choose.
bool run_next_as_bot(const Run *run, int runner, Choice *choice);
// Makes all of a runner's choices, as a bot does.
void run_choose_as_bot(Run *run, int runner);
bool run_has_chosen(const Run *run, int runner);

// The way with most votes. Those of bots count only if no person has voted; the seed breaks a tie.
int run_leading_way(const Run *run);
// Ends the choosing. Whoever is still owed charms is given one, and may choose the rest next time.
void run_set_out(Run *run);
