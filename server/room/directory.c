#include "server/room/directory.h"

#include <stdlib.h>

#include "common/base/name.h"
#include "common/base/text.h"
#include "server/room/bots.h"
#include "server/room/cycle.h"
#include "server/room/fairness.h"
#include "server/room/kicks.h"
#include "server/room/rotation.h"
#include "server/room/round.h"

static void adopt_settings(Room *room, const RoomSettings *settings)
{
    room->settings = *settings;
    room->skeleton = name_skeleton(settings->name);
    room->size_wanted = settings->size;
    if (settings->fixed_difficulty) {
        room->difficulty = settings->fixed_difficulty - 1;
    }
    room_fit_mode(room);
}

Room *directory_add(Server *server, const RoomSettings *settings)
{
    Room *room = NEW(Room);
    room->server = server;
    room->number = ++server->rooms_made;
    room->owner = NO_PLAYER;
    room->bot_quota = ROOM_PLAYERS_MAX;
    room->company_since = server->now;
    adopt_settings(room, settings);
    machine_start(&room->machine, &ROOM_MACHINE, ROOM_LOBBY, room);

    Room **end = &server->rooms;
    while (*end) {
        end = &(*end)->next;
    }
    *end = room;
    return room;
}

void room_make_private(Room *room, const JoinRequest *join)
{
    room->is_private = true;
    room->starts_at_once = join->starts_at_once;
    room->companions = join->companions;
    room->first_stage = room->settings.mode == MODE_NIGHT ? 0 : join->stage;
    room->night.plan = join->plan;
    room->difficulty = join->difficulty;
    // Naming a level of a campaign starts the campaign there, rather than repeating that level.
    int stage = catalogue_stage_of(room->server->catalogue, room_mode(room)->name, join->level);
    if (stage >= 0 && !room_mode(room)->has_sides) {
        room->settings.level_count = 0;
        room->first_stage = stage;
    }
    room->stage = room->first_stage;
}

Room *directory_find(const Server *server, const char *name)
{
    uint64_t skeleton = name_skeleton(name);
    Room *found = NULL;
    FOR_EACH_ROOM (room, server) {
        // Only a host's own rooms can have names that look alike.
        if (room_is_in_use(room) && !room->is_retired && room->skeleton == skeleton &&
            (!found || text_same_name(room->settings.name, name))) {
            found = room;
        }
    }
    return found;
}

bool room_is_listed(const Room *room)
{
    bool is_secret = room->is_private && !room->settings.password[0];
    return room_is_in_use(room) && !room->is_retired &&
           (!is_secret || room->server->settings.is_casual);
}

// A room that a visitor pinned to one level is only for those who ask for that level.
static bool is_level_wanted(const Room *room, const JoinRequest *join)
{
    const RoomSettings *settings = &room->settings;
    if (join->level[0]) {
        return settings->level_count == 1 && text_same_name(settings->levels[0], join->level);
    }
    return settings->level_count == 0 || room->is_standing || room->is_private;
}

// Someone who asks for any game wants company, which a mode for one cannot give. Nor have they
// asked for a run of half an hour, unless it is that of the friend whose game they came to.
static bool is_mode_wanted(const Room *room, const JoinRequest *join)
{
    if (join->mode != ANY_MODE) {
        return join->mode == room->settings.mode;
    }
    return room_mode(room)->players_max > 1 &&
           (room->settings.mode != MODE_NIGHT || room->is_private);
}

static bool has_space_for_all(const Room *room, const JoinRequest *join)
{
    int playing = player_count(room_people_playing(room));
    return room_has_space(room, join->is_spectator) &&
           (join->is_spectator || playing + join->companions < room->settings.size);
}

Room *directory_find_open(const Session *session, const JoinRequest *join)
{
    Room *best = NULL;
    FOR_EACH_ROOM (room, session->server) {
        // On a game hosted from a client, friends expect the host's room, password or not.
        bool is_open = !room->settings.password[0] || session->server->settings.is_casual;
        bool fits = is_mode_wanted(room, join) && is_level_wanted(room, join);
        if (is_open && fits && room_is_listed(room) && has_space_for_all(room, join) &&
            !room_has_barred(room, session) &&
            (!best || player_count(room->people) > player_count(best->people))) {
            best = room;
        }
    }
    return best;
}

void directory_apply_settings(Server *server)
{
    FOR_EACH_ROOM (room, server) {
        const RoomSettings *listing = rotation_listing(room);
        if (listing) {
            RoomSettings settings = rotation_narrow(server, listing, room->settings.mode);
            adopt_settings(room, &settings);
            bots_fill(room);
        } else if (room->is_standing) {
            room->is_standing = false;
            room->is_retired = true;
        }
    }
    for (int i = 0; i < server->settings.room_count; i++) {
        Room *namesake = directory_find(server, server->settings.rooms[i].name);
        bool is_standing = namesake && namesake->is_standing;
        if (is_standing &&
            text_same_name(namesake->settings.name, server->settings.rooms[i].name)) {
            continue;
        }
        if (namesake && !is_standing) {
            namesake->is_retired = true;
        }
        const RoomSettings *listing = &server->settings.rooms[i];
        RoomSettings settings = rotation_narrow(server, listing, listing->mode);
        directory_add(server, &settings)->is_standing = true;
    }
}

static void remove_room(Room **at)
{
    Room *room = *at;
    *at = room->next;
    round_end(room);
    pending_level_cancel(&room->pending);
    level_release(room->next_level);
    free(room->kick_tallies.items);
    sanctions_free(&room->voted_out);
    free(room);
}

void directory_tick(Server *server)
{
    for (Room **at = &server->rooms; *at;) {
        Room *room = *at;
        if (room_audience(room)) {
            room_tick(room);
        }
        if (room_is_in_use(room)) {
            at = &room->next;
        } else {
            remove_room(at);
        }
    }
}

void directory_free(Server *server)
{
    while (server->rooms) {
        remove_room(&server->rooms);
    }
}
