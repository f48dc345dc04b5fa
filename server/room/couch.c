#include "server/room/couch.h"

#include "common/base/text.h"
#include "server/room/directory.h"

uint64_t couch_members(const Room *room, uint64_t among, const Session *session)
{
    uint64_t couch = 0;
    FOR_EACH_PLAYER (player, among) {
        if (sessions_share_machine(room->seats[player]->session, session)) {
            couch |= player_bit(player);
        }
    }
    return couch;
}

uint64_t couch_playing_with(const Room *room, int player)
{
    return couch_members(room, room_people_playing(room), room->seats[player]->session);
}

int couch_leader(const Room *room, int player)
{
    int leader = player;
    FOR_EACH_PLAYER (mate, couch_members(room, room_audience(room), room->seats[player]->session)) {
        const Session *session = room->seats[mate]->session;
        // Two windows on one machine each have a first seat, and their own menus.
        bool is_other_window = session->seat == room->seats[player]->session->seat;
        leader = !is_other_window && session->id < room->seats[leader]->session->id ? mate : leader;
    }
    return leader;
}

bool couch_has_room_to_itself(const Room *room)
{
    uint64_t people = room_people_playing(room);
    return people && couch_playing_with(room, __builtin_ctzll(people)) == people;
}

bool couch_evens_sides(const Room *room, int player)
{
    int lead = room_sun_lead(room, room_people_playing(room));
    int own_lead = room->seats[player]->team == TEAM_SUN ? lead : -lead;
    return player_count(couch_playing_with(room, player)) < own_lead;
}

void couch_set_team(Room *room, int player, Team team)
{
    FOR_EACH_PLAYER (mate, couch_playing_with(room, player)) {
        room_set_team(room, mate, team);
    }
}

Room *couch_find_room(const Session *session, const char *name)
{
    FOR_EACH_ROOM (room, session->server) {
        if (text_same_name(room->settings.name, name) &&
            couch_members(room, room_audience(room), session)) {
            return room;
        }
    }
    return NULL;
}
