// What a player could perceive of the whole world. It decides both what a client is sent and what
// a bot may know.
#pragma once

#include "common/view/view.h"

// A client is sent what it could perceive from this far away, so that nothing pops in at corners.
enum { INTEREST_MARGIN = 3 * TILE / 2 };

// The work that all viewers of one moment share.
typedef struct Perception Perception;

Perception *perception_new(const Level *level);
void perception_free(Perception *perception);
// Call for each new moment. `whole` must stay unchanged while the questions below are asked.
void perception_update(Perception *perception, const View *whole);

// Adds to `slots`, a bit set, what `viewer` could perceive from within `margin` of where they are.
void perception_slots(const Perception *perception, int viewer, int margin, uint64_t *slots);
// The players who haunt, a bit each.
uint64_t perception_haunters(const Perception *perception);
// Whether `viewer` could perceive something at `point`.
bool perception_reaches(const Perception *perception, int viewer, int margin, Vec point);
// Fills `view` with the entities that `viewer` perceives, and no events.
void perception_view(const Perception *perception, int viewer, View *view);
