#include "client/screens/flow.h"

#include "client/screens/meeting_point.h"
#include "common/base/text.h"

static const Signal CLIENT_SIGNALS[CLIENT_STATE_COUNT] = {
    [CLIENT_CONNECTING] = SIGNAL_CONNECTING, [CLIENT_DOUBTING] = SIGNAL_KEY_CHANGED,
    [CLIENT_GREETING] = SIGNAL_CONNECTING,   [CLIENT_BROWSING] = SIGNAL_BROWSING,
    [CLIENT_JOINING] = SIGNAL_CONNECTING,    [CLIENT_RECONNECTING] = SIGNAL_CONNECTION_LOST,
    [CLIENT_CLOSED] = SIGNAL_CLOSED,
};

static const Signal ROOM_SIGNALS[ROOM_STATE_COUNT] = {
    [ROOM_LOBBY] = SIGNAL_ROOM_WAITING,     [ROOM_LOADING] = SIGNAL_ROOM_LOADING,
    [ROOM_COUNTDOWN] = SIGNAL_ROOM_PLAYING, [ROOM_RUNNING] = SIGNAL_ROOM_PLAYING,
    [ROOM_PAUSED] = SIGNAL_ROOM_PLAYING,    [ROOM_COMPLETED] = SIGNAL_ROOM_COMPLETED,
    [ROOM_CLEARING] = SIGNAL_ROOM_CLEARING, [ROOM_GAME_OVER] = SIGNAL_ROOM_OVER,
    [ROOM_CHOOSING] = SIGNAL_ROOM_CHOOSING,
};

void flow_signal(Context *context, Signal signal)
{
    if (context->screen.signal == NO_SIGNAL) {
        context->screen.signal = (int)signal;
    }
}

void flow_start_session(Context *context, SessionPlan plan)
{
    TEXT_COPY(plan.player, context_player_name(context));
    TEXT_COPY(plan.initials, context->profile.initials);
    plan.secret = context->keys.secrets[0];
    TEXT_COPY(context->couch.players[0].told_name, plan.player);
    plan.seat = context->couch.players[0].seat;
    plan.join.companions = context->couch.count - 1;
    playfield_reset(context);
    client_session_begin(&context->session, plan, context->now);
    meeting_point_apply(context);
}

void flow_join(Context *context, JoinRequest request)
{
    playfield_reset(context);
    context->session.is_shown = false;
    request.companions = context->couch.count - 1;
    context->session.plan.join = request;
    client_join(context->session.client, &request);
}

void flow_request(Context *context, RequestKind kind, int value)
{
    // A couch is ready as one. In all else its first player speaks for it.
    if (kind == REQUEST_READY) {
        local_players_request(context, kind, value);
    } else {
        client_request(context->session.client, kind, value);
    }
}

void flow_leave_room(Context *context)
{
    if (context->session.plan.is_browsing &&
        client_session_state(&context->session) == CLIENT_IN_ROOM) {
        flow_request(context, REQUEST_LEAVE, 0);
    } else {
        flow_signal(context, SIGNAL_LEAVE);
    }
}

Signal flow_server_signal(const ClientSession *session)
{
    ClientState state = client_session_state(session);
    if (state == CLIENT_IN_ROOM) {
        RoomState room_state = client_session_room(session)->summary.state;
        bool is_gathering = room_state == ROOM_LOBBY && session->plan.join.starts_at_once &&
                            session->plan.join.companions > 0 &&
                            client_session_room(session)->round == 0 && session->solo;
        if (is_gathering) {
            return SIGNAL_CONNECTING;
        }
        bool has_round = room_state != ROOM_LOBBY && room_state != ROOM_CHOOSING;
        bool is_late = has_round && !client_level(session->client);
        return is_late ? SIGNAL_ROOM_LOADING : ROOM_SIGNALS[room_state];
    }
    bool is_stopped = state == CLIENT_BROWSING || state == CLIENT_CLOSED;
    if (is_stopped && client_session_problem(session)->wants_password) {
        return SIGNAL_PASSWORD_WANTED;
    }
    // Our own server has no other rooms to offer.
    bool is_refused = state == CLIENT_BROWSING && session->plan.venue != VENUE_REMOTE;
    return is_refused ? SIGNAL_CLOSED : CLIENT_SIGNALS[state];
}

void flow_remember_server(Context *context)
{
    const SessionPlan *plan = &context->session.plan;
    ClientState state = client_session_state(&context->session);
    bool is_in =
        plan->venue == VENUE_REMOTE && (state == CLIENT_BROWSING || state == CLIENT_IN_ROOM);
    if (is_in) {
        meeting_point_learn(context);
    }
    if (is_in && text_is_clean(plan->address, ADDRESS_CHARS_MAX) &&
        !text_same_name(context->profile.recent.items[0], plan->address)) {
        address_list_add(&context->profile.recent, plan->address);
        context_sync_profile(context);
    }
}
