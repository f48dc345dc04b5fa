#include "server/handlers/control.h"

#include "common/base/text.h"
#include "server/handlers/community.h"
#include "server/handlers/notices.h"
#include "server/handlers/session_states.h"
#include "server/room/announce.h"
#include "server/room/cycle.h"
#include "server/room/directory.h"
#include "server/room/round.h"
#include "server/session/session.h"
#include "server/session/standing.h"

const char *refusal_name(Refusal refusal)
{
    static const char *const NAMES[REFUSAL_COUNT] = {
        [REFUSAL_FULL] = "full",           [REFUSAL_PASSWORD] = "password",
        [REFUSAL_BANNED] = "banned",       [REFUSAL_DRAINING] = "draining",
        [REFUSAL_MALFORMED] = "malformed", [REFUSAL_RATE] = "rate",
        [REFUSAL_ROOM] = "room",           [REFUSAL_KICKED] = "kicked",
        [REFUSAL_UNINVITED] = "uninvited", [REFUSAL_NO_MEMBER] = "no_member",
    };
    return NAMES[refusal];
}

ServerStatus server_status(const Server *server)
{
    ServerStatus status = {
        .people = server->people, .bots = server->bots, .is_draining = server->is_draining};
    memcpy(status.refusals, server->refusals, sizeof status.refusals);
    FOR_EACH_ROOM (room, server) {
        status.rooms += room_is_in_use(room);
        status.rooms_running += room->machine.state == ROOM_RUNNING && room_audience(room);
    }
    return status;
}

static PlayerReport report_member(const Room *room, int player)
{
    const Seat *seat = room->seats[player];
    PlayerReport report = {.state = "playing", .is_bot = !seat->session, .score = seat->score};
    report.is_private = room->is_private || room->settings.password[0];
    TEXT_COPY(report.name, seat_name(seat));
    TEXT_COPY(report.room, room->settings.name);
    return report;
}

static PlayerReport report_person(const Session *session)
{
    const Server *server = session->server;
    PlayerReport report = {0};
    if (session->room) {
        report = report_member(session->room, session->player);
    } else {
        TEXT_COPY(report.name, session->name);
    }
    report.id = session->id;
    report.state = SESSION_MACHINE.states[session->machine.state]->name;
    report.is_muted = standing_sanction(session, SANCTION_MUTE);
    report.key = session->key;
    report.seconds_connected = (int)((server->now - session->connected_at) / SECOND);
    report.peer = session->peer == NO_PEER ? (PeerInfo){.address = session->address}
                                           : transport_peer_info(server->transport, session->peer);
    return report;
}

void server_each_player(const Server *server, PlayerVisitor *visit, void *context)
{
    FOR_EACH_SESSION (session, server) {
        PlayerReport report = report_person(session);
        if (session->is_welcomed && !visit(context, &report)) {
            return;
        }
    }
    FOR_EACH_ROOM (room, server) {
        FOR_EACH_PLAYER (player, room->bots) {
            PlayerReport report = report_member(room, player);
            if (!visit(context, &report)) {
                return;
            }
        }
    }
}

void server_each_room(const Server *server, RoomVisitor *visit, void *context)
{
    FOR_EACH_ROOM (room, server) {
        RoomReport report = {room_summary(room), ROOM_MACHINE.states[room->machine.state]->name,
                             room->round ? room->round->level->info.name : ""};
        if (room_is_in_use(room) && !visit(context, &report)) {
            return;
        }
    }
}

void server_say(Server *server, const char *text)
{
    FOR_EACH_SESSION (session, server) {
        if (session->is_welcomed) {
            session_notice(session, text);
        }
    }
}

bool server_change_level(Server *server, const char *room_name, const char *level_name,
                         Error *error)
{
    Room *room = directory_find(server, room_name);
    Level *level = catalogue_find(server->catalogue, level_name);
    if (!room || !level) {
        return error_set(error, "there is no %s called \"%s\"", room ? "level" : "room",
                         room ? level_name : room_name);
    }
    const char *mode = room_mode(room)->name;
    if (room->settings.mode == MODE_NIGHT || !level_allows_mode(level, mode)) {
        return error_set(error, "the level \"%s\" is not made for %s", level->info.name, mode);
    }
    level_release(room->next_level);
    room->next_level = level_retain(level);
    if (room->settings.level_count == 0) {
        room->stage = max_int(catalogue_stage_of(server->catalogue, mode, level->info.name), 0);
    }
    if (room->people) {
        room_signal_now(room, ON_LEVEL_CHANGED);
    }
    return true;
}

void server_reconfigure(Server *server, const ServerSettings *settings, const Catalogue *catalogue)
{
    if (settings->logs_chat != server->settings.logs_chat) {
        server_say(server, settings->logs_chat ? CHAT_LOG_NOTICE : NO_CHAT_LOG_NOTICE);
    }
    server->settings = *settings;
    server->catalogue = catalogue;
    directory_apply_settings(server);
    server_enforce_standing(server);
}

void server_drain(Server *server)
{
    if (!server->is_draining) {
        server->is_draining = true;
        server->draining_since = server->now;
        server->drains_to_restart = server->settings.restarts_after_drain;
        server_say(server, notices_of_drain(server));
    }
}

void server_shut_down(Server *server, const char *reason)
{
    server->is_draining = true;
    // Hanging up at once spares each of them the news of everyone else leaving.
    FOR_EACH_SESSION (session, server) {
        session_dismiss(session, reason);
        session_hang_up(session, CLOSE_GOODBYE);
    }
    sessions_settle(server);
}
