#include "client/app/screen_stack.h"

#include <assert.h>

#include "common/base/bits.h"

static void push(ScreenStack *stack, ScreenId id, void *owner)
{
    assert(stack->depth < STACK_DEPTH_MAX);
    stack->entries[stack->depth++] = (StackEntry){.id = id};
    if (screen_at(id)->state.enter) {
        screen_at(id)->state.enter(owner);
    }
}

static void pop(ScreenStack *stack, void *owner)
{
    if (stack_top(stack)->state.exit) {
        stack_top(stack)->state.exit(owner);
    }
    stack->depth--;
}

void stack_start(ScreenStack *stack, ScreenId first, void *owner)
{
    assert(SCREEN_MACHINE.transition_count <= 64 * COUNT_OF(stack->rows_followed));
    *stack = (ScreenStack){0};
    push(stack, first, owner);
}

void stack_clear(ScreenStack *stack, void *owner)
{
    while (stack->depth > 0) {
        pop(stack, owner);
    }
}

bool stack_signal(ScreenStack *stack, Signal signal)
{
    if (stack->pending) {
        return false;
    }
    stack->pending = machine_find(&SCREEN_MACHINE, stack_top_id(stack), signal);
    return stack->pending != NULL;
}

bool stack_settle(ScreenStack *stack, void *owner)
{
    const Transition *row = stack->pending;
    if (!row) {
        return false;
    }
    if (row->op == STACK_RESET) {
        stack_clear(stack, owner);
    } else if (row->op != STACK_PUSH) {
        pop(stack, owner);
    }
    bits_add(stack->rows_followed, (int)(row - SCREEN_MACHINE.transitions));
    stack->pending = NULL;
    if (row->op != STACK_POP) {
        push(stack, row->to, owner);
    }
    return true;
}

ScreenId stack_top_id(const ScreenStack *stack)
{
    assert(stack->depth > 0);
    return stack->entries[stack->depth - 1].id;
}

const Screen *stack_top(const ScreenStack *stack)
{
    return screen_at(stack_top_id(stack));
}

Scenery stack_scenery(const ScreenStack *stack)
{
    Scenery scenery = SCENERY_BELOW;
    for (int i = stack->depth - 1; i >= 0 && scenery == SCENERY_BELOW; i--) {
        scenery = screen_at(stack->entries[i].id)->scenery;
    }
    return scenery;
}

bool stack_pauses_room(const ScreenStack *stack)
{
    for (int i = 0; i < stack->depth; i++) {
        if (screen_at(stack->entries[i].id)->pauses_room) {
            return true;
        }
    }
    return false;
}
