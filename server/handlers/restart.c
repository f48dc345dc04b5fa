#include "server/handlers/restart.h"

#include "common/base/text.h"
#include "server/handlers/control.h"
#include "server/handlers/notices.h"
#include "server/room/announce.h"
#include "server/room/cycle.h"
#include "server/room/directory.h"
#include "server/room/rotation.h"
#include "server/session/standing.h"

void server_plan_restart(Server *server, Micros at, const char *note)
{
    server->restart_at = at;
    TEXT_COPY(server->restart_note, note);
    notices_warn_of_restart(server);
}

static bool has_every_game_ended(const Server *server)
{
    FOR_EACH_ROOM (room, server) {
        if (room_audience(room) && !room_is_drained(room)) {
            return false;
        }
    }
    return true;
}

bool server_may_stop(const Server *server)
{
    return server->people == 0 || (server->restart_at && server->now >= server->restart_at) ||
           (server->drains_to_restart && has_every_game_ended(server));
}

// --- Stopping

static RoomRecord record_room(const Room *room)
{
    const Night *night = &room->night;
    RoomRecord record = {.settings = room->settings,
                         .is_standing = room->is_standing,
                         .is_private = room->is_private,
                         .is_retired = room->is_retired,
                         .stage = room->is_private ? room->stage : room->first_stage,
                         .first_stage = room->first_stage,
                         .difficulty = room->difficulty,
                         .plan = night->plan,
                         .has_run_key = night->has_key,
                         .run_key = night->key};
    record.settings.size = room->size_wanted;
    if (night->lease && night->run.stage > 0 && night->run.phase <= RUN_IN_STAGE) {
        record.plan = (RunPlan){.kind = RUN_SAVED};
    }
    return record;
}

static PlaceRecord record_place(const Room *room, int player, int room_index)
{
    const Seat *seat = room->seats[player];
    const Session *session = seat->session;
    PlaceRecord record = {.room = room_index,
                          .key = session->key,
                          .seat = session->seat,
                          .token = session->token,
                          .address = session->address,
                          .is_owner = player == room->owner,
                          .is_spectator = room_is_watching(room, player),
                          .colour = seat->colour,
                          .outfit = seat->outfit};
    TEXT_COPY(record.name, session->chosen_name);
    TEXT_COPY(record.initials, session->initials);
    return record;
}

Checkpoint server_suspend(Server *server, const char *reason)
{
    Checkpoint checkpoint = {.rooms = NEW_ARRAY(RoomRecord, server_status(server).rooms + 1),
                             .places = NEW_ARRAY(PlaceRecord, server->people + 1)};
    FOR_EACH_ROOM (room, server) {
        FOR_EACH_PLAYER (player, room->people) {
            checkpoint.places[checkpoint.place_count++] =
                record_place(room, player, checkpoint.room_count);
        }
        if (room->people) {
            checkpoint.rooms[checkpoint.room_count++] = record_room(room);
        }
    }
    server->is_suspended = true;
    server_shut_down(server, reason);
    return checkpoint;
}

// --- Starting again

static Room *restore_room(Server *server, const RoomRecord *record)
{
    Room *namesake = directory_find(server, record->settings.name);
    if (record->is_standing) {
        if (namesake && namesake->is_standing) {
            rotation_turn_to(namesake, record->settings.mode);
            return namesake;
        }
        return NULL;
    }
    // A retired room has given up its name, which another may have taken.
    if ((namesake && !record->is_retired) || server->settings.has_only_standing_rooms ||
        (record->is_private && !server->settings.allows_private_rooms)) {
        return NULL;
    }
    Room *room = directory_add(server, &record->settings);
    room->is_private = record->is_private;
    room->is_retired = record->is_retired;
    room->stage = record->settings.mode == MODE_NIGHT ? 0 : record->stage;
    room->first_stage = record->first_stage;
    room->difficulty = record->difficulty;
    room->night =
        (Night){.plan = record->plan, .has_key = record->has_run_key, .key = record->run_key};
    return room;
}

// It is as if they had joined, and their link had dropped at once.
static void restore_place(Room *room, const PlaceRecord *record)
{
    Server *server = room->server;
    Session *session = NEW(Session);
    *session = (Session){.server = server,
                         .next = server->sessions,
                         .id = ++server->last_session_id,
                         .peer = NO_PEER,
                         .address = record->address,
                         .connected_at = server->now,
                         .active_at = server->now,
                         .is_welcomed = true,
                         .is_restored = true,
                         .key = record->key,
                         .seat = record->seat,
                         .token = record->token};
    TEXT_COPY(session->chosen_name, record->name);
    TEXT_COPY(session->name, record->name);
    TEXT_COPY(session->initials, record->initials);
    standing_arrive(session);
    machine_start(&session->machine, server->session_machine, SESSION_BROWSING, session);
    server->sessions = session;
    server->people++;
    room_add_person(room, session, record->is_spectator || !room_has_space(room, false));
    room_set_colour(room, session->player, record->colour);
    room->seats[session->player]->outfit = record->outfit;
    room->seats[session->player]->reclaims_room = record->is_owner;
    session_signal(session, ON_CONNECTION_LOST);
    sessions_settle(server);
}

int server_restore(Server *server, const Checkpoint *checkpoint, Micros now)
{
    server->now = now;
    int before = server->people;
    Room **rooms = NEW_ARRAY(Room *, checkpoint->room_count + 1);
    for (int i = 0; i < checkpoint->place_count; i++) {
        const PlaceRecord *place = &checkpoint->places[i];
        Room **room = &rooms[place->room];
        if (server->people >= server->settings.max_players) {
            break;
        }
        *room = *room ? *room : restore_room(server, &checkpoint->rooms[place->room]);
        if (*room && room_has_space(*room, true)) {
            restore_place(*room, place);
        }
    }
    free(rooms);
    return server->people - before;
}
