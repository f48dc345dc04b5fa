#include "client/play/visit.h"

#include "common/base/text.h"
#include "protocol/link/address.h"

static void connect_to(Visit *visit, Address server, Micros now)
{
    const VisitPlan *plan = &visit->plan;
    Path known_servers = path_join(visit->data_folder.text, "known-servers.json");
    ClientOptions options = {.server = server};
    if (plan->venue == VENUE_REMOTE) {
        options.known_servers = known_servers.text;
        options.dial = visit->dial;
        options.dial_context = visit->dial_context;
    }
    TEXT_COPY(options.server_name, plan->address);
    TEXT_COPY(options.name, plan->player);
    TEXT_COPY(options.initials, plan->initials);
    TEXT_COPY(options.password, plan->password);
    visit->client = client_new(&options, now);
    if (!plan->is_browsing) {
        client_join(visit->client, &plan->join);
    }
}

void visit_begin(Visit *visit, VisitPlan plan, Micros now)
{
    visit_end(visit);
    visit->plan = plan;
    if (plan.venue == VENUE_REMOTE) {
        visit->lookup = lookup_start(plan.address);
        return;
    }
    EmbeddedOptions options = {.is_solo = plan.venue == VENUE_SOLO,
                               .data_folder = visit->data_folder.text};
    TEXT_COPY(options.name, plan.player);
    visit->embedded = embedded_start(&options, &visit->failure.error);
    if (visit->embedded) {
        connect_to(visit, (Address){LOOPBACK_HOST, embedded_port(visit->embedded)}, now);
    }
}

void visit_end(Visit *visit)
{
    client_free(visit->client);
    embedded_stop(visit->embedded);
    lookup_free(visit->lookup);
    *visit = (Visit){.data_folder = visit->data_folder,
                     .dial = visit->dial,
                     .dial_context = visit->dial_context};
}

void visit_update(Visit *visit, Micros now)
{
    Address server;
    LookupStatus status =
        visit->lookup ? lookup_poll(visit->lookup, &server, &visit->failure.error) : LOOKUP_WAITING;
    if (status == LOOKUP_FOUND) {
        connect_to(visit, server, now);
    }
    if (status != LOOKUP_WAITING) {
        lookup_free(visit->lookup);
        visit->lookup = NULL;
    }
    if (visit->client) {
        client_update(visit->client, now);
    }
}

ClientState visit_state(const Visit *visit)
{
    if (visit->client) {
        return client_state(visit->client);
    }
    return visit->lookup ? CLIENT_CONNECTING : CLIENT_CLOSED;
}

const Problem *visit_problem(const Visit *visit)
{
    return visit->client ? client_problem(visit->client) : &visit->failure;
}

const RoomInfo *visit_room(const Visit *visit)
{
    return visit->client ? client_room(visit->client) : NULL;
}

bool visit_owns_room(const Visit *visit)
{
    const RoomInfo *room = visit_room(visit);
    return room && room->owner == room->you;
}

void visit_keep_paused(Visit *visit, bool is_paused)
{
    bool is_wrong = false;
    if (visit_state(visit) == CLIENT_IN_ROOM && visit_owns_room(visit)) {
        RoomState state = visit_room(visit)->summary.state;
        is_wrong =
            is_paused ? state == ROOM_RUNNING || state == ROOM_COUNTDOWN : state == ROOM_PAUSED;
    }
    if (is_wrong && !visit->has_asked_pause) {
        client_request(visit->client, is_paused ? REQUEST_PAUSE : REQUEST_RESUME, 0);
    }
    visit->has_asked_pause = is_wrong;
}
