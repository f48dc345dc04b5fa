// The screens that are open, one over another. Only the top one is updated and takes input.
#pragma once

#include "client/screens/screens.h"

enum { STACK_DEPTH_MAX = 8 };

typedef struct {
    ScreenId id;
    int focus; // Kept while another screen covers it.
} StackEntry;

typedef struct {
    StackEntry entries[STACK_DEPTH_MAX];
    int depth;
    const Transition *pending;
    uint64_t rows_followed[2]; // A bit for each row of the table, so that tests can miss none.
} ScreenStack;

void stack_start(ScreenStack *stack, ScreenId first, void *owner);
// Exits every screen.
void stack_clear(ScreenStack *stack, void *owner);
// Returns whether the top screen accepts the signal. Until it is applied, later ones are not.
bool stack_signal(ScreenStack *stack, Signal signal);
// Applies the accepted transition, so no screen exits inside its own handler. Returns whether there
// was one.
bool stack_settle(ScreenStack *stack, void *owner);

ScreenId stack_top_id(const ScreenStack *stack);
const Screen *stack_top(const ScreenStack *stack);
// That of the highest screen that has its own.
Scenery stack_scenery(const ScreenStack *stack);
bool stack_pauses_room(const ScreenStack *stack);
