#include "client/screens/flow.h"

#include "common/base/text.h"

static const Signal CLIENT_SIGNALS[CLIENT_STATE_COUNT] = {
    [CLIENT_CONNECTING] = SIGNAL_CONNECTING, [CLIENT_DOUBTING] = SIGNAL_KEY_CHANGED,
    [CLIENT_GREETING] = SIGNAL_CONNECTING,   [CLIENT_BROWSING] = SIGNAL_BROWSING,
    [CLIENT_JOINING] = SIGNAL_CONNECTING,    [CLIENT_RECONNECTING] = SIGNAL_LINK_LOST,
    [CLIENT_CLOSED] = SIGNAL_CLOSED,
};

static const Signal ROOM_SIGNALS[ROOM_STATE_COUNT] = {
    [ROOM_LOBBY] = SIGNAL_ROOM_WAITING,     [ROOM_LOADING] = SIGNAL_ROOM_LOADING,
    [ROOM_COUNTDOWN] = SIGNAL_ROOM_PLAYING, [ROOM_RUNNING] = SIGNAL_ROOM_PLAYING,
    [ROOM_PAUSED] = SIGNAL_ROOM_PLAYING,    [ROOM_COMPLETED] = SIGNAL_ROOM_COMPLETED,
    [ROOM_CLEARING] = SIGNAL_ROOM_CLEARING, [ROOM_GAME_OVER] = SIGNAL_ROOM_OVER,
};

void flow_signal(Context *context, Signal signal)
{
    if (context->screen.signal == NO_SIGNAL) {
        context->screen.signal = (int)signal;
    }
}

void flow_visit(Context *context, VisitPlan plan)
{
    TEXT_COPY(plan.player, context_player_name(context));
    TEXT_COPY(plan.initials, context->profile.initials);
    playfield_reset(context);
    visit_begin(&context->visit, plan, context->now);
}

void flow_join(Context *context, JoinRequest request)
{
    playfield_reset(context);
    context->visit.is_shown = false;
    context->visit.plan.join = request;
    client_join(context->visit.client, &request);
}

void flow_request(Context *context, RequestKind kind, int value)
{
    client_request(context->visit.client, kind, value);
}

void flow_leave_room(Context *context)
{
    if (context->visit.plan.is_browsing && visit_state(&context->visit) == CLIENT_IN_ROOM) {
        flow_request(context, REQUEST_LEAVE, 0);
    } else {
        flow_signal(context, SIGNAL_LEAVE);
    }
}

Signal flow_server_signal(const Visit *visit)
{
    ClientState state = visit_state(visit);
    if (state == CLIENT_IN_ROOM) {
        RoomState room_state = visit_room(visit)->summary.state;
        bool is_late = room_state != ROOM_LOBBY && !client_level(visit->client);
        return is_late ? SIGNAL_ROOM_LOADING : ROOM_SIGNALS[room_state];
    }
    bool is_stopped = state == CLIENT_BROWSING || state == CLIENT_CLOSED;
    if (is_stopped && visit_problem(visit)->wants_password) {
        return SIGNAL_PASSWORD_WANTED;
    }
    // Our own server has no other rooms to offer.
    bool is_refused = state == CLIENT_BROWSING && visit->plan.venue != VENUE_REMOTE;
    return is_refused ? SIGNAL_CLOSED : CLIENT_SIGNALS[state];
}

void flow_remember_server(Context *context)
{
    const VisitPlan *plan = &context->visit.plan;
    ClientState state = visit_state(&context->visit);
    bool is_in =
        plan->venue == VENUE_REMOTE && (state == CLIENT_BROWSING || state == CLIENT_IN_ROOM);
    if (is_in && text_is_clean(plan->address, ADDRESS_CHARS_MAX) &&
        !text_same_name(context->profile.recent.items[0], plan->address)) {
        address_list_add(&context->profile.recent, plan->address);
        context_sync_profile(context);
    }
}
