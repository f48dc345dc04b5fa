#include "client/play/client_session.h"

#include "common/base/text.h"
#include "protocol/transport/address.h"

static Transport *connect_in_memory(void *solo, const Destination *server, Error *error)
{
    (void)server;
    (void)error;
    return solo_connect(solo);
}

static Path known_servers_of(const ClientSession *session)
{
    return path_join(session->data_folder.text, "known-servers.json");
}

static void connect_to(ClientSession *session, Destination server, Micros now)
{
    const SessionPlan *plan = &session->plan;
    Path known_servers = known_servers_of(session);
    ClientOptions options = {.server = server, .secret = plan->secret};
    if (plan->venue == VENUE_REMOTE) {
        options.known_servers = known_servers.text;
        options.connector = session->connector;
        options.connector_context = session->connector_context;
    } else if (plan->venue == VENUE_SOLO) {
        options.connector = connect_in_memory;
        options.connector_context = session->solo;
    }
    options.seat = plan->seat;
    TEXT_COPY(options.server_name, plan->address);
    TEXT_COPY(options.name, plan->player);
    TEXT_COPY(options.initials, plan->initials);
    TEXT_COPY(options.password, plan->password);
    session->client = client_new(&options, now);
    if (plan->ticket.is_valid) {
        client_resume(session->client, &plan->ticket);
    } else if (!plan->is_browsing) {
        client_join(session->client, &plan->join);
    }
}

// A room that the player has asked for in some other way comes first.
static void follow_link_to_room(SessionPlan *plan)
{
    HostAndPort parts;
    if (plan->join.kind == JOIN_PUBLIC && address_split(plan->address, &parts, &(Error){0}) &&
        parts.room[0]) {
        plan->is_browsing = false;
        plan->join = (JoinRequest){.kind = JOIN_NAMED, .mode = ANY_MODE};
        TEXT_COPY(plan->join.room, parts.room);
    }
}

void client_session_begin(ClientSession *session, SessionPlan plan, Micros now)
{
    client_session_end(session);
    session->plan = plan;
    if (plan.venue == VENUE_REMOTE) {
        follow_link_to_room(&session->plan);
        session->lookup = lookup_start(plan.address);
        return;
    }
    if (plan.venue == VENUE_SOLO) {
        session->solo = solo_start(session->data_folder.text, now, &session->failure.error);
        if (session->solo) {
            connect_to(session, destination_at(address_loopback(0)), now);
        }
        return;
    }
    EmbeddedOptions options = {.data_folder = session->data_folder.text, .secret = plan.secret};
    TEXT_COPY(options.name, plan.player);
    session->embedded = embedded_start(&options, &session->failure.error);
    if (session->embedded) {
        connect_to(session, destination_at(address_loopback(embedded_port(session->embedded))),
                   now);
    }
}

Client *client_session_seat(const ClientSession *session, int seat)
{
    return seat == session->plan.seat ? session->client : session->companions[seat];
}

void client_session_add_seat(ClientSession *session, int seat, const char *name, Micros now)
{
    Path known_servers = known_servers_of(session);
    ClientOptions options = client_options(session->client);
    options.known_servers = session->plan.venue == VENUE_REMOTE ? known_servers.text : NULL;
    options.seat = seat;
    TEXT_COPY(options.name, name);
    JoinRequest join = {.kind = JOIN_COUCH, .mode = ANY_MODE};
    TEXT_COPY(join.room, client_room(session->client)->summary.name);
    session->companions[seat] = client_new(&options, now);
    client_join(session->companions[seat], &join);
}

void client_session_remove_seat(ClientSession *session, int seat, int heir)
{
    if (seat == session->plan.seat) {
        // An heir who is not yet in the room takes over the connection that is.
        Client *heirs = session->companions[heir];
        if (heirs && client_room(heirs)) {
            session->companions[heir] = session->client;
            session->client = heirs;
        }
        session->plan.seat = seat = heir;
    }
    client_free(session->companions[seat]);
    session->companions[seat] = NULL;
}

static void free_companions(ClientSession *session)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        client_free(session->companions[seat]);
        session->companions[seat] = NULL;
    }
}

static void update_companions(ClientSession *session, Micros now)
{
    if (!client_session_room(session) || client_state(session->client) == CLIENT_CLOSED) {
        free_companions(session);
    }
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (session->companions[seat]) {
            client_update(session->companions[seat], now);
        }
    }
}

void client_session_end(ClientSession *session)
{
    free_companions(session);
    client_free(session->client);
    solo_stop(session->solo);
    embedded_stop(session->embedded);
    lookup_free(session->lookup);
    *session = (ClientSession){.data_folder = session->data_folder,
                               .connector = session->connector,
                               .connector_context = session->connector_context};
}

// A ticket is good for one try.
static void settle_ticket(ClientSession *session, Micros now)
{
    ClientState state = client_state(session->client);
    session->plan.ticket.is_valid = state == CLIENT_RECONNECTING;
    if (state == CLIENT_CLOSED) {
        client_session_begin(session, session->plan, now);
    }
}

void client_session_update(ClientSession *session, Micros now)
{
    Destination server;
    LookupStatus status = session->lookup
                              ? lookup_poll(session->lookup, &server, &session->failure.error)
                              : LOOKUP_WAITING;
    if (status == LOOKUP_FOUND) {
        connect_to(session, server, now);
    }
    if (status != LOOKUP_WAITING) {
        lookup_free(session->lookup);
        session->lookup = NULL;
    }
    if (session->solo) {
        solo_update(session->solo, now);
    }
    if (session->client) {
        client_update(session->client, now);
    }
    update_companions(session, now);
    if (session->client && session->plan.ticket.is_valid) {
        settle_ticket(session, now);
    }
}

ClientState client_session_state(const ClientSession *session)
{
    if (session->client) {
        return session->plan.ticket.is_valid ? CLIENT_CONNECTING : client_state(session->client);
    }
    return session->lookup ? CLIENT_CONNECTING : CLIENT_CLOSED;
}

const Problem *client_session_problem(const ClientSession *session)
{
    return session->client ? client_problem(session->client) : &session->failure;
}

const RoomInfo *client_session_room(const ClientSession *session)
{
    return session->client ? client_room(session->client) : NULL;
}

bool client_session_owns_room(const ClientSession *session)
{
    const RoomInfo *room = client_session_room(session);
    return room && room->owner == room->you;
}

void client_session_keep_paused(ClientSession *session, bool is_paused)
{
    bool is_wrong = false;
    if (client_session_state(session) == CLIENT_IN_ROOM && client_session_owns_room(session)) {
        RoomState state = client_session_room(session)->summary.state;
        is_wrong =
            is_paused ? state == ROOM_RUNNING || state == ROOM_COUNTDOWN : state == ROOM_PAUSED;
    }
    if (is_wrong && !session->has_asked_pause) {
        client_request(session->client, is_paused ? REQUEST_PAUSE : REQUEST_RESUME, 0);
    }
    session->has_asked_pause = is_wrong;
}
