// Listing rooms and levels, and finding or making the room that a person asks for.
#include <stdio.h>

#include "common/base/name.h"
#include "common/base/text.h"
#include "common/bots/bot.h"
#include "common/defs/mode.h"
#include "server/handlers/handlers.h"
#include "server/room/announce.h"
#include "server/room/bots.h"
#include "server/room/couch.h"
#include "server/room/directory.h"
#include "server/room/fairness.h"
#include "server/room/kicks.h"
#include "server/room/saving.h"
#include "server/session/password.h"

enum { ROOMS_LISTED_MAX = 200 };

void handle_ask_rooms(Session *session, const Message *message)
{
    (void)message;
    if (!session_may_move(session)) {
        return;
    }
    Message answer = {MESSAGE_ROOMS, .rooms.is_first = true};
    RoomList *list = &answer.rooms;
    int listed = 0;
    FOR_EACH_ROOM (room, session->server) {
        if (!room_is_listed(room) || listed++ >= ROOMS_LISTED_MAX) {
            continue;
        }
        if (list->count == ROOMS_A_MESSAGE) {
            session_send(session, &answer);
            *list = (RoomList){0};
        }
        list->rooms[list->count++] = room_summary(room);
    }
    session_send(session, &answer);
}

void handle_ask_card(Session *session, const Message *message)
{
    session_send(session, &(Message){MESSAGE_CARD, .card = level_card(session->server->catalogue,
                                                                      message->card_key)});
}

static int mode_for_level(const Level *level)
{
    int mode = 0;
    while (mode < MODE_COUNT - 1 && !level_allows_mode(level, mode_name(mode))) {
        mode++;
    }
    return mode;
}

// A player may already have given a room the name that comes next.
static void make_up_name(const Server *server, const char *stem, char *name)
{
    int number = server->rooms_made;
    do {
        snprintf(name, NAME_SIZE, "%s %d", stem, ++number);
    } while (directory_find(server, name));
}

static bool describe_room(const Server *server, const JoinRequest *join, RoomSettings *settings,
                          Error *why)
{
    *settings = (RoomSettings){.mode = join->mode == ANY_MODE ? MODE_COOP : join->mode,
                               .bot_skill = join->bot_skill};
    if (join->level[0]) {
        const Level *level = catalogue_find(server->catalogue, join->level);
        if (!level) {
            return error_set(why, "This server has no level called \"%s\".", join->level);
        }
        settings->mode = join->mode == ANY_MODE ? mode_for_level(level) : join->mode;
        if (settings->mode == MODE_NIGHT || !level_allows_mode(level, mode_name(settings->mode))) {
            return error_set(why, "The level \"%s\" is not made for %s.", join->level,
                             mode_name(settings->mode));
        }
        TEXT_COPY(settings->levels[0], level->info.name);
        settings->level_count = 1;
    }
    const Mode *mode = mode_at(settings->mode);
    if (join->size > mode->players_max) {
        return error_set(why, "The limit for %s is %d players.", mode->name, mode->players_max);
    }
    if (join->kind == JOIN_PUBLIC) {
        // Strangers will share this room, so its first visitor does not get to shape it. Nor is it
        // named after its mode, which they may vote to change.
        make_up_name(server, "Public Room", settings->name);
        settings->fill_to = bots_usual_fill(mode);
        settings->bot_skill = SKILL_NORMAL;
        return true;
    }
    name_tidy(settings->name, join->room);
    TEXT_COPY(settings->password, join->password);
    settings->size = join->size;
    settings->fill_to = join->fill_to;
    if (!settings->name[0]) {
        make_up_name(server, "Room", settings->name);
    }
    return true;
}

static Room *make_room(Session *session, const JoinRequest *join, Error *why)
{
    Server *server = session->server;
    bool is_private = join->kind != JOIN_PUBLIC;
    RoomSettings settings;
    if (server->settings.has_only_standing_rooms) {
        error_set(why, "%s, and this server has only the rooms on its list.",
                  is_private ? "There is no such room" : "No room has a place for that game");
        return NULL;
    }
    if (is_private && !server->settings.allows_private_rooms) {
        error_set(why, "There is no such room, and this server does not let players make one.");
        return NULL;
    }
    if (!describe_room(server, join, &settings, why)) {
        return NULL;
    }
    if (!session_address_may(session, server->room_makings)) {
        error_set(why, "Too many new rooms: the limit is five, then one every ten seconds.");
        return NULL;
    }
    Room *room = directory_add(server, &settings);
    if (is_private) {
        room_make_private(room, join);
        room->night.has_key = saving_accepts_key(session, join->run_key);
        room->night.key = join->run_key;
    }
    return room;
}

static bool may_enter(Room *room, Session *session, bool is_spectator, Error *why)
{
    if (room_has_barred(room, session)) {
        return error_set(why, "%s", room_has_barred(room, session));
    }
    if (!room_has_space(room, true) || (!is_spectator && !room_find_place(room, session))) {
        bool has_seats = room_has_space(room, true);
        return error_set(why, "That room is full: its limit is %d %s.",
                         has_seats ? room->settings.size : ROOM_PLAYERS_MAX,
                         has_seats || !room->spectators ? "players"
                                                        : "people, spectators included");
    }
    return true;
}

// Their machine has given the room's password already.
static Room *follow_couch(Session *session, const JoinRequest *join, Error *why)
{
    Room *room = couch_find_room(session, join->room);
    if (!room) {
        error_set(why, "Nobody at your machine is in that room.");
        return NULL;
    }
    return may_enter(room, session, join->is_spectator, why) ? room : NULL;
}

static Room *choose_room(Session *session, const JoinRequest *join, Reason *reason, Error *why)
{
    if (join->kind == JOIN_COUCH) {
        return follow_couch(session, join, why);
    }
    Room *room = join->kind == JOIN_PUBLIC ? directory_find_open(session, join)
                                           : directory_find(session->server, join->room);
    if (!room) {
        return make_room(session, join, why);
    }
    if (join->kind == JOIN_CREATE) {
        error_set(why, "There is already a room called \"%s\".", room->settings.name);
    } else if (!password_check(session, room->settings.password, join->password, why)) {
        reason->wants_password = true;
    } else if (may_enter(room, session, join->is_spectator, why)) {
        return room;
    }
    return NULL;
}

void handle_join(Session *session, const Message *message)
{
    Server *server = session->server;
    if (take_held_place(session, &message->join)) {
        return;
    }
    Message refusal = {.type = MESSAGE_NO_ROOM};
    Error why;
    Room *room = NULL;
    if (session_may_move(session)) {
        room = choose_room(session, &message->join, &refusal.reason, &why);
    } else {
        error_set(&why, "Too many tries: the limit is one a second.");
    }
    if (room) {
        room_add_person(room, session, message->join.is_spectator);
        return;
    }
    server->refusals[refusal.reason.wants_password ? REFUSAL_PASSWORD : REFUSAL_ROOM]++;
    TEXT_COPY(refusal.reason.text, why.text);
    session_send(session, &refusal);
}
