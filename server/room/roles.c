#include "server/room/roles.h"

#include "common/defs/haunt.h"
#include "server/room/bots.h"
#include "server/room/couch.h"
#include "server/room/round.h"

static int count_haunters(const Room *room, uint64_t among)
{
    return player_count(room_side(room, among, TEAM_HAUNTERS));
}

static int last_haunted_in(const Room *room, uint64_t couch)
{
    int last = 0;
    FOR_EACH_PLAYER (player, couch) {
        last = max_int(last, room->seats[player]->haunt.haunted_in);
    }
    return last;
}

// Of the couches in `waiting`, the one that has waited longest; 0 if all haunted in the last deal.
static uint64_t next_in_turn(const Room *room, uint64_t waiting)
{
    uint64_t next = 0;
    int earliest = max_int(room->deals - 1, 1);
    FOR_EACH_PLAYER (player, waiting) {
        int last = last_haunted_in(room, couch_playing_with(room, player));
        if (last < earliest) {
            earliest = last;
            next = couch_playing_with(room, player);
        }
    }
    return next;
}

// The first couch haunts whole even if it is too many, or it would never have a turn.
static uint64_t choose_haunters(const Room *room)
{
    int places = max_int(haunters_among(player_count(room_players(room))), 1);
    uint64_t waiting = room_people_playing(room);
    uint64_t chosen = 0;
    for (uint64_t couch; (couch = next_in_turn(room, waiting)); waiting &= ~couch) {
        bool leaves_a_foe = player_count(couch) < room->settings.size;
        if (chosen ? player_count(chosen | couch) <= places : leaves_a_foe) {
            chosen |= couch;
        }
    }
    return chosen;
}

static Team note_role(Room *room, int player, Team team)
{
    HauntRecord *record = &room->seats[player]->haunt;
    record->dealt_in = room->deals;
    record->haunted_in = team == TEAM_HAUNTERS ? room->deals : record->haunted_in;
    return team;
}

static int bot_haunters_lacking(const Room *room, int players)
{
    return haunters_among(players) - count_haunters(room, room_players(room));
}

void roles_deal(Room *room)
{
    room->deals++;
    room->has_roles = true;
    uint64_t haunters = choose_haunters(room);
    FOR_EACH_PLAYER (player, room_people_playing(room)) {
        Team team = haunters & player_bit(player) ? TEAM_HAUNTERS : TEAM_NONE;
        room_set_team(room, player, note_role(room, player, team));
    }
    FOR_EACH_PLAYER (bot, room->bots) {
        if (bot_haunters_lacking(room, player_count(room_players(room))) > 0) {
            room_set_team(room, bot, TEAM_HAUNTERS);
        }
    }
    bots_fill(room);
}

void roles_clear(Room *room)
{
    room->has_roles = false;
    FOR_EACH_PLAYER (player, room_side(room, room_players(room), TEAM_HAUNTERS)) {
        room_set_team(room, player, TEAM_NONE);
    }
}

static bool has_haunted(const Round *round, const Session *session)
{
    for (int i = 0; round && i < min_int(round->past_haunter_count, HAUNT_PLAYERS_MAX); i++) {
        if (player_key_equal(&round->past_haunters[i], &session->key)) {
            return true;
        }
    }
    return false;
}

void roles_remember(Room *room, int player)
{
    const Seat *seat = room->seats[player];
    Round *round = room->round;
    if (room->has_roles && seat->session && seat->team == TEAM_HAUNTERS &&
        !has_haunted(round, seat->session)) {
        round->past_haunters[round->past_haunter_count++ % HAUNT_PLAYERS_MAX] = seat->session->key;
    }
}

static Team role_of_latecomer(const Room *room, int player)
{
    const HauntRecord *record = &room->seats[player]->haunt;
    uint64_t others = ~player_bit(player);
    uint64_t mates = couch_playing_with(room, player) & others;
    uint64_t people = room_people_playing(room) & others;
    if (mates) {
        return room->seats[__builtin_ctzll(mates)]->team;
    }
    if (has_haunted(room->round, room->seats[player]->session)) {
        return TEAM_HAUNTERS;
    }
    if (record->dealt_in == room->deals) {
        return record->haunted_in == room->deals ? TEAM_HAUNTERS : TEAM_NONE;
    }
    // They may haunt where that leaves no other haunter to give away.
    bool ousts_last_bot = player_count(people) + 1 >= room->settings.size;
    uint64_t staying = ousts_last_bot ? people : people | room->bots;
    return staying && count_haunters(room, staying) == 0 ? TEAM_HAUNTERS : TEAM_NONE;
}

Team roles_admit_person(Room *room, int player)
{
    return note_role(room, player, role_of_latecomer(room, player));
}

Team roles_for_bot(const Room *room)
{
    int players = player_count(room_players(room)) + 1;
    return bot_haunters_lacking(room, players) > 0 ? TEAM_HAUNTERS : TEAM_NONE;
}

int roles_bots_needed(const Room *room)
{
    int people = player_count(room_people_playing(room));
    int haunters = count_haunters(room, room_people_playing(room));
    if (!room->has_roles || people == 0) {
        return 0;
    }
    int least_lamplighters = haunters > 1 ? (LAMPLIGHTERS_A_HAUNTER - 1) * haunters - 1 : 1;
    int needed = haunters == 0 ? 1 : least_lamplighters - (people - haunters);
    return clamp_int(needed, 0, max_int(room->settings.size - people, 0));
}

uint64_t roles_spare_bots(const Room *room)
{
    int lacking = bot_haunters_lacking(room, player_count(room_players(room)));
    if (!room->has_roles || lacking == 0) {
        return 0;
    }
    return room_side(room, room->bots, lacking > 0 ? TEAM_NONE : TEAM_HAUNTERS);
}
