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
    void *states[SCREEN_COUNT];
    Micros deaf_until;
    Signal followed; // What the server last led to, and in which round.
    int followed_round;
    uint64_t rows_followed[2]; // A bit for each row of the table, so that tests can miss none.
} ScreenStack;

void stack_start(ScreenStack *stack, ScreenId first, Context *context);
// Exits every screen.
void stack_free(ScreenStack *stack, Context *context);
// Changes screen if the connection or the room has moved on from what is shown.
void stack_follow_server(ScreenStack *stack, Context *context);
// Updates the top screen, then each that its signals lead to.
void stack_update(ScreenStack *stack, Context *context, Stroke stroke);

ScreenId stack_top_id(const ScreenStack *stack);
const Screen *stack_top(const ScreenStack *stack);
// That of the highest screen that has its own.
Scenery stack_scenery(const ScreenStack *stack);
bool stack_pauses_room(const ScreenStack *stack);
