#include "common/base/machine.h"

static void call(void (*handler)(void *owner), void *owner)
{
    if (handler) {
        handler(owner);
    }
}

const Transition *machine_find(const MachineSpec *spec, int state, int signal)
{
    for (int i = 0; i < spec->transition_count; i++) {
        const Transition *row = &spec->transitions[i];
        if (row->signal == signal && (row->from == state || row->from == ANY_STATE)) {
            return row;
        }
    }
    return NULL;
}

void machine_start(Machine *machine, const MachineSpec *spec, int state, void *owner)
{
    *machine = (Machine){.state = state};
    call(spec->states[state]->enter, owner);
}

bool machine_signal(Machine *machine, const MachineSpec *spec, int signal)
{
    const Transition *row = machine->pending ? NULL : machine_find(spec, machine->state, signal);
    if (row) {
        machine->pending = (int32_t)(row - spec->transitions) + 1;
    }
    return row != NULL;
}

bool machine_settle(Machine *machine, const MachineSpec *spec, void *owner)
{
    bool has_changed = machine->pending != 0;
    while (machine->pending) {
        int next = spec->transitions[machine->pending - 1].to;
        call(spec->states[machine->state]->exit, owner);
        machine_start(machine, spec, next, owner);
    }
    return has_changed;
}

void machine_step(Machine *machine, const MachineSpec *spec, void *owner)
{
    machine_settle(machine, spec, owner);
    machine->age += machine->age < INT32_MAX;
    call(spec->states[machine->state]->update, owner);
    machine_settle(machine, spec, owner);
}
