#include "server/handlers/session_states.h"

#include "server/handlers/handlers.h"
#include "server/room/fairness.h"
#include "server/room/requests.h"
#include "server/room/round.h"
#include "server/room/saving.h"
#include "server/session/high_scores.h"
#include "server/session/standing.h"

// Far more than a person clicking through menus can send.
static const Rate MESSAGE_RATE = {.burst = 100, .interval = SECOND / 20};

typedef struct {
    State state;
    int patience_seconds; // 0 for no end.
    Handler *handlers[MESSAGE_TYPE_COUNT];
    void (*commands)(Room *room, int player, const CommandBatch *batch);
} SessionStateRow;

static const SessionStateRow *state_of(const Session *session)
{
    return (const SessionStateRow *)SESSION_MACHINE.states[session->machine.state];
}

static void handle_request(Session *session, const Message *message)
{
    if (message->request.kind == REQUEST_PEOPLE) {
        handle_ask_people(session);
    } else {
        room_request(session->room, session->player, message->request);
    }
}

static void handle_choose(Session *session, const Message *message)
{
    night_choose(session->room, session->player, message->choose);
}

static void handle_ask_saved(Session *session, const Message *message)
{
    if (session_may_move(session)) {
        saving_peek(session, message->run_key);
    }
}

static void handle_loaded(Session *session, const Message *message)
{
    if (message->loaded_stream == session->stream) {
        round_admit(session->room, session->player);
    }
}

static void wait_patiently(void *owner)
{
    Session *session = owner;
    if (session->machine.age > state_of(session)->patience_seconds) {
        session_send(session,
                     &(Message){MESSAGE_BYE, .reason.text = "You were idle for too long."});
        session_signal(session, ON_PATIENCE_OUT);
    }
}

static void update_browsing(void *owner)
{
    Session *session = owner;
    if (session->server->is_draining) {
        session_dismiss(session, "The server is closing.");
    } else {
        wait_patiently(session);
    }
}

static void update_playing(void *owner)
{
    Session *session = owner;
    const Room *room = session->room;
    if (room && room->machine.state == ROOM_RUNNING && room_is_active(room, session->player)) {
        standing_count_second(session);
    }
}

static void enter_dropped(void *owner)
{
    Session *session = owner;
    room_hold_place(session->room, session->player);
}

static void enter_closed(void *owner)
{
    Session *session = owner;
    session_hang_up(session, CLOSE_GOODBYE);
    if (session->room) {
        room_remove_person(session->room, session->player);
    }
    session->command_count = 0;
    standing_leave(session);
    if (session->is_welcomed) {
        session->server->people--;
        log_write(session->server->log, LOG_INFO, "%s left", session->name);
    }
}

#define ANYWHERE_HANDLERS                                                             \
    [MESSAGE_ASK_ROOMS] = handle_ask_rooms, [MESSAGE_ASK_SCORES] = handle_ask_scores, \
    [MESSAGE_INITIALS] = handle_initials, [MESSAGE_ASK_CARD] = handle_ask_card
#define ROOM_HANDLERS                                                                  \
    ANYWHERE_HANDLERS, [MESSAGE_REQUEST] = handle_request, [MESSAGE_SAY] = handle_say, \
                       [MESSAGE_LOADED] = handle_loaded, [MESSAGE_RENAME] = handle_rename

static const SessionStateRow HANDSHAKE = {
    .state = {"handshake", .update = wait_patiently},
    .patience_seconds = 10,
    .handlers = {[MESSAGE_HELLO] = handle_hello},
};
static const SessionStateRow BROWSING = {
    .state = {"browsing", .update = update_browsing},
    .patience_seconds = 600,
    .handlers =
        {ANYWHERE_HANDLERS, [MESSAGE_JOIN] = handle_join, [MESSAGE_ASK_SAVED] = handle_ask_saved},
};
static const SessionStateRow PLAYING = {
    .state = {"playing", .update = update_playing},
    .handlers = {ROOM_HANDLERS, [MESSAGE_CHOOSE] = handle_choose},
    .commands = round_receive,
};
static const SessionStateRow SPECTATING = {
    .state = {.name = "spectating"},
    .handlers = {ROOM_HANDLERS},
    .commands = round_receive,
};
static const SessionStateRow DROPPED = {
    .state = {"dropped", .enter = enter_dropped, .update = wait_patiently},
    .patience_seconds = PLACE_HELD_SECONDS,
};
static const SessionStateRow CLOSED = {.state = {"closed", .enter = enter_closed}};

static const State *const STATES[SESSION_STATE_COUNT] = {
    [SESSION_HANDSHAKE] = &HANDSHAKE.state, [SESSION_BROWSING] = &BROWSING.state,
    [SESSION_PLAYING] = &PLAYING.state,     [SESSION_SPECTATING] = &SPECTATING.state,
    [SESSION_DROPPED] = &DROPPED.state,     [SESSION_CLOSED] = &CLOSED.state,
};

static const char *const SIGNAL_NAMES[SESSION_SIGNAL_COUNT] = {
    [ON_WELCOMED] = "welcomed",
    [ON_PLAY] = "play",
    [ON_WATCH] = "watch",
    [ON_LEFT_ROOM] = "left room",
    [ON_CONNECTION_LOST] = "connection lost",
    [ON_PATIENCE_OUT] = "time up",
    [ON_CLOSE] = "close",
};

static const Transition TRANSITIONS[] = {
    GO(SESSION_HANDSHAKE, ON_WELCOMED, SESSION_BROWSING),
    GO(SESSION_HANDSHAKE, ON_PATIENCE_OUT, SESSION_CLOSED),
    GO(SESSION_HANDSHAKE, ON_CONNECTION_LOST, SESSION_CLOSED),
    GO(SESSION_HANDSHAKE, ON_CLOSE, SESSION_CLOSED),
    GO(SESSION_BROWSING, ON_PLAY, SESSION_PLAYING),
    GO(SESSION_BROWSING, ON_WATCH, SESSION_SPECTATING),
    GO(SESSION_BROWSING, ON_PATIENCE_OUT, SESSION_CLOSED),
    GO(SESSION_BROWSING, ON_CONNECTION_LOST, SESSION_CLOSED),
    GO(SESSION_BROWSING, ON_CLOSE, SESSION_CLOSED),
    GO(SESSION_PLAYING, ON_WATCH, SESSION_SPECTATING),
    GO(SESSION_PLAYING, ON_LEFT_ROOM, SESSION_BROWSING),
    GO(SESSION_PLAYING, ON_CONNECTION_LOST, SESSION_DROPPED),
    GO(SESSION_PLAYING, ON_CLOSE, SESSION_CLOSED),
    GO(SESSION_SPECTATING, ON_PLAY, SESSION_PLAYING),
    GO(SESSION_SPECTATING, ON_LEFT_ROOM, SESSION_BROWSING),
    GO(SESSION_SPECTATING, ON_CONNECTION_LOST, SESSION_DROPPED),
    GO(SESSION_SPECTATING, ON_CLOSE, SESSION_CLOSED),
    GO(SESSION_DROPPED, ON_PLAY, SESSION_PLAYING),
    GO(SESSION_DROPPED, ON_WATCH, SESSION_SPECTATING),
    GO(SESSION_DROPPED, ON_LEFT_ROOM, SESSION_CLOSED),
    GO(SESSION_DROPPED, ON_PATIENCE_OUT, SESSION_CLOSED),
    GO(SESSION_DROPPED, ON_CLOSE, SESSION_CLOSED),
};

const MachineSpec SESSION_MACHINE = MACHINE_SPEC(STATES, SIGNAL_NAMES, TRANSITIONS);

static bool receive_commands(Session *session, const TransportEvent *event, Error *error)
{
    CommandBatch batch;
    if (!command_batch_read(event->bytes, event->size, &batch, error)) {
        return false;
    }
    if (state_of(session)->commands && batch.stream == session->stream) {
        state_of(session)->commands(session->room, session->player, &batch);
    }
    return true;
}

static bool receive_message(Session *session, const TransportEvent *event, Error *error)
{
    Message message;
    if (!message_read(event->bytes, event->size, FROM_CLIENT, &message, error)) {
        return false;
    }
    Handler *handler = state_of(session)->handlers[message.type];
    if (!bucket_take(&session->messages, MESSAGE_RATE, session->server->now)) {
        session_refuse(session, REFUSAL_RATE, "Too many messages: the limit is 20 a second.");
    } else if (handler) {
        if (message.type != MESSAGE_LOADED && message.type != MESSAGE_ASK_CARD) {
            session->active_at = session->server->now;
        }
        handler(session, &message);
    }
    return true;
}

void session_receive(Session *session, const TransportEvent *event)
{
    machine_settle(&session->machine, &SESSION_MACHINE, session);
    Error error;
    bool is_sound = event->channel == CHANNEL_STATE ? receive_commands(session, event, &error)
                                                    : receive_message(session, event, &error);
    if (!is_sound) {
        error_wrap(&error, "Malformed message");
        session_refuse(session, REFUSAL_MALFORMED, error.text);
    }
    machine_settle(&session->machine, &SESSION_MACHINE, session);
}
