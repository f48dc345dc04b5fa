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

void flow_signal(App *app, Signal signal)
{
    stack_signal(&app->stack, signal);
}

static void start_afresh(App *app)
{
    app->forms.following.is_shown = false;
    app->forms.chat[0] = '\0';
    playfield_reset(app);
}

void flow_visit(App *app, VisitPlan plan)
{
    TEXT_COPY(plan.player, app_player_name(app));
    start_afresh(app);
    visit_begin(&app->visit, plan, app->now);
}

void flow_join(App *app, JoinRequest request)
{
    start_afresh(app);
    app->visit.plan.join = request;
    client_join(app->visit.client, &request);
}

void flow_request(App *app, RequestKind kind, int value)
{
    client_request(app->visit.client, kind, value);
}

void flow_leave_room(App *app)
{
    if (app->visit.plan.is_browsing && visit_state(&app->visit) == CLIENT_IN_ROOM) {
        flow_request(app, REQUEST_LEAVE, 0);
    } else {
        flow_signal(app, SIGNAL_LEAVE);
    }
}

static Signal signal_of(const Visit *visit)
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

// Only a server that has let the player in counts as recent.
static void remember_server(App *app)
{
    const VisitPlan *plan = &app->visit.plan;
    ClientState state = visit_state(&app->visit);
    bool is_in =
        plan->venue == VENUE_REMOTE && (state == CLIENT_BROWSING || state == CLIENT_IN_ROOM);
    if (is_in && text_is_clean(plan->address, ADDRESS_CHARS_MAX) &&
        !text_same_name(app->profile.recent.items[0], plan->address)) {
        app_sync_profile(app);
        address_list_add(&app->profile.recent, plan->address);
        app_sync_profile(app);
    }
}

void flow_follow_server(App *app)
{
    Following *shown = &app->forms.following;
    const RoomInfo *room = visit_room(&app->visit);
    Following latest = {true, signal_of(&app->visit), room ? room->round : 0};
    bool is_news =
        !shown->is_shown || latest.signal != shown->signal || latest.round != shown->round;
    bool is_held = app->forms.scores.has_own_visit || (room && stack_top(&app->stack)->holds_on &&
                                                       visit_state(&app->visit) == CLIENT_IN_ROOM);
    if (is_news && !is_held && stack_signal(&app->stack, latest.signal)) {
        *shown = latest;
        remember_server(app);
    }
}
