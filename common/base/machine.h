// The state machine behind screens, rooms, sessions and actors.
//
// Code raises signals; a table says where each leads; the change is applied between steps, so no
// state exits inside its own handler.
#pragma once

#include "common/base/basics.h"

// Every handler is optional. A machine whose states need more handlers makes this the first
// member of a larger struct.
typedef struct {
    const char *name;
    void (*enter)(void *owner);
    void (*exit)(void *owner);
    void (*update)(void *owner);
} State;

// What a transition does to a stack of states, such as the screens. A plain Machine only replaces.
typedef enum { STACK_REPLACE, STACK_PUSH, STACK_POP, STACK_RESET } StackOp;

enum { ANY_STATE = -1 };

typedef struct {
    int from; // The first matching row wins, so ANY_STATE rows go last.
    int signal;
    int to;
    StackOp op;
} Transition;

#define GO(from, signal, to)            \
    {                                   \
        from, signal, to, STACK_REPLACE \
    }

typedef struct {
    const State *const *states;
    int state_count;
    const char *const *signal_names;
    const Transition *transitions;
    int transition_count;
} MachineSpec;

#define MACHINE_SPEC(states, signal_names, transitions)                            \
    {                                                                              \
        states, COUNT_OF(states), signal_names, transitions, COUNT_OF(transitions) \
    }

// Plain numbers, so that a machine can be copied, hashed and sent.
typedef struct {
    int32_t state;
    int32_t age;     // Updates since the state was entered.
    int32_t pending; // One more than the row of the accepted transition; 0 for none.
} Machine;

// The row that `signal` would follow from `state`, or NULL if that state ignores it.
const Transition *machine_find(const MachineSpec *spec, int state, int signal);

void machine_start(Machine *machine, const MachineSpec *spec, int state, void *owner);
// Returns whether the signal was accepted. Until it is applied, later ones are not.
bool machine_signal(Machine *machine, const MachineSpec *spec, int signal);
// Applies the accepted transition, and any that entering raises. Returns whether there was one.
bool machine_settle(Machine *machine, const MachineSpec *spec, void *owner);
// One step: settle, update the current state, settle.
void machine_step(Machine *machine, const MachineSpec *spec, void *owner);
