#include "client/screens/screen_stack.h"

#include <assert.h>
#include <stdlib.h>

#include "client/screens/flow.h"
#include "common/base/bits.h"

static const Sound FEELS[] = {
    [FEEL_MOVE] = SOUND_MENU_MOVE, [FEEL_ACCEPT] = SOUND_MENU_ACCEPT,
    [FEEL_BACK] = SOUND_MENU_BACK, [FEEL_REFUSE] = SOUND_MENU_REFUSE,
    [FEEL_TYPE] = SOUND_TYPE,
};

static void take_top(const ScreenStack *stack, Context *context)
{
    context->screen = (TopScreen){.state = stack->states[stack_top_id(stack)],
                                  .since = context->now,
                                  .is_over_round = stack_scenery(stack) == SCENERY_ROUND,
                                  .shows_hud = stack_top(stack)->shows_hud,
                                  .steers = stack_top(stack)->steers,
                                  .takes_joins = stack_top(stack)->takes_joins,
                                  .signal = NO_SIGNAL};
    ui_reset_focus(&context->ui, stack->entries[stack->depth - 1].focus);
}

static void push(ScreenStack *stack, ScreenId id, Context *context)
{
    const Screen *screen = screen_at(id);
    assert(stack->depth < STACK_DEPTH_MAX);
    stack->entries[stack->depth++] = (StackEntry){.id = id};
    if (!stack->states[id] && screen->state_size > 0) {
        stack->states[id] = memory_new(1, screen->state_size);
    }
    take_top(stack, context);
    context->screen.since += (Micros)(screen->delay_seconds * SECOND);
    stack->deaf_until = context->screen.since + (Micros)(screen->deaf_seconds * SECOND);
    if (screen->enter) {
        screen->enter(context);
    }
}

static void pop_to(ScreenStack *stack, int depth, Context *context)
{
    while (stack->depth > depth) {
        if (stack_top(stack)->exit) {
            stack_top(stack)->exit(context);
        }
        if (--stack->depth > 0) {
            take_top(stack, context);
        }
    }
    stack->deaf_until = context->now;
}

void stack_start(ScreenStack *stack, ScreenId first, Context *context)
{
    assert(SCREEN_MACHINE.transition_count <= 64 * COUNT_OF(stack->rows_followed));
    *stack = (ScreenStack){0};
    push(stack, first, context);
}

void stack_free(ScreenStack *stack, Context *context)
{
    pop_to(stack, 0, context);
    for (int id = 0; id < SCREEN_COUNT; id++) {
        free(stack->states[id]);
    }
}

// Follows signals between handlers, so no screen exits inside its own. Returns whether it moved.
static bool settle(ScreenStack *stack, Context *context)
{
    bool has_moved = false;
    while (context->screen.signal != NO_SIGNAL) {
        const Transition *row =
            machine_find(&SCREEN_MACHINE, stack_top_id(stack), context->screen.signal);
        assert(row);
        bits_add(stack->rows_followed, (int)(row - SCREEN_MACHINE.transitions));
        stack->entries[stack->depth - 1].focus = context->ui.focus;
        if (row->op != STACK_PUSH) {
            pop_to(stack, row->op == STACK_RESET ? 0 : stack->depth - 1, context);
        }
        if (row->op != STACK_POP) {
            push(stack, row->to, context);
        }
        has_moved = true;
    }
    return has_moved;
}

void stack_follow_server(ScreenStack *stack, Context *context)
{
    ClientSession *session = &context->session;
    Signal signal = flow_server_signal(session);
    int round = client_session_room(session) ? client_session_room(session)->round : 0;
    bool is_reliable =
        !session->is_shown || signal != stack->followed || round != stack->followed_round;
    bool is_held = session->plan.is_background ||
                   (stack_top(stack)->holds_on && client_session_state(session) == CLIENT_IN_ROOM);
    if (is_reliable && !is_held) {
        session->is_shown = true;
        stack->followed = signal;
        stack->followed_round = round;
        flow_remember_server(context);
        flow_signal(context, signal);
        settle(stack, context);
    }
}

static void update_top(const ScreenStack *stack, Context *context, Stroke stroke)
{
    Ui *ui = &context->ui;
    context->screen.is_busy = false;
    ui_begin(ui, &context->input, context->now < stack->deaf_until ? (Stroke){0} : stroke);
    stack_top(stack)->update(context);
    ui_end(ui);
    if (ui->spelling.text) {
        flow_signal(context, SIGNAL_SPELL);
    }
    if (ui->feel != FEEL_NOTHING) {
        audio_play(context->audio, FEELS[ui->feel]);
    }
}

void stack_update(ScreenStack *stack, Context *context, Stroke stroke)
{
    update_top(stack, context, stroke);
    while (settle(stack, context)) {
        context->seconds = 0;
        update_top(stack, context, (Stroke){0});
    }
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
