#include "server/room/room.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "server/room/announce.h"
#include "server/room/cycle.h"
#include "server/room/round.h"

static const char *const BOT_NAMES[] = {
    "Wick",  "Taper", "Cinder", "Flint", "Tallow", "Glim",   "Spark",   "Soot",
    "Ashen", "Rush",  "Vesper", "Dusk",  "Sconce", "Tinder", "Flicker", "Beeswax",
};

static bool is_name_taken(const Room *room, const char *name)
{
    FOR_EACH_PLAYER (player, room->people | room->bots) {
        if (text_same_name(room->roster.members[player].name, name)) {
            return true;
        }
    }
    return false;
}

// A second "Wick" becomes "Wick 2", so that chat and the scoreboard are never ambiguous.
static void choose_name(const Room *room, const char *wanted, char *name)
{
    char stem[NAME_SIZE];
    text_copy_chars(stem, wanted, NAME_CHARS_MAX - 3);
    text_copy(name, NAME_SIZE, wanted);
    for (int number = 2; is_name_taken(room, name); number++) {
        snprintf(name, NAME_SIZE, "%s %d", stem, number);
    }
}

int room_team_size(const Room *room, uint64_t among, Team team)
{
    int size = 0;
    FOR_EACH_PLAYER (player, among) {
        size += room->roster.members[player].team == (int32_t)team;
    }
    return size;
}

// Positive when the Sun side has more.
static int sun_lead(const Room *room, uint64_t among)
{
    return room_team_size(room, among, TEAM_SUN) - room_team_size(room, among, TEAM_MOON);
}

static Team smaller_team(const Room *room, uint64_t among)
{
    if (!room_mode(room)->has_sides) {
        return TEAM_NONE;
    }
    return sun_lead(room, among) > 0 ? TEAM_MOON : TEAM_SUN;
}

static int take_seat(Room *room, const char *name)
{
    int player = __builtin_ctzll(~(room->people | room->bots));
    Member *member = &room->roster.members[player];
    *member = (Member){.is_present = true};
    choose_name(room, name, member->name);
    room->seats[player] = NEW(Seat);
    room->seats[player]->following = NO_PLAYER;
    return player;
}

static void vacate_seat(Room *room, int player)
{
    round_withdraw(room, player);
    free(room->seats[player]);
    room->seats[player] = NULL;
    room->roster.members[player] = (Member){0};
    room->game.carry.player_scores[player] = 0;

    uint64_t others = ~player_bit(player);
    room->people &= others;
    room->bots &= others;
    room->spectators &= others;
    room->away &= others;
    FOR_EACH_PLAYER (other, room->people) {
        room->seats[other]->votes_against &= others;
    }
    announce_member(room, player);
}

static void add_bot(Room *room)
{
    Team team = smaller_team(room, room_players(room));
    int player =
        take_seat(room, BOT_NAMES[(room->number + player_count(room->bots)) % COUNT_OF(BOT_NAMES)]);
    Member *member = &room->roster.members[player];
    member->is_bot = member->is_ready = true;
    member->team = team;
    room->bots |= player_bit(player);
    room->server->bots++;
    announce_member(room, player);
    round_admit(room, player);
}

// From the larger side, if that has one.
static void remove_bot(Room *room)
{
    int32_t larger = sun_lead(room, room_players(room)) > 0 ? TEAM_SUN : TEAM_MOON;
    int chosen = __builtin_ctzll(room->bots);
    FOR_EACH_PLAYER (player, room->bots) {
        chosen = room->roster.members[player].team == larger ? player : chosen;
    }
    room->server->bots--;
    vacate_seat(room, chosen);
}

static int bots_wanted(const Room *room)
{
    if (!room->people || !room_mode(room)->has_bots) {
        return 0;
    }
    // Bots cost as much as people, so players cannot call up more than the host planned for.
    const Server *server = room->server;
    int allowance = max_int(server->settings.max_players, ROOM_PLAYERS_MAX) - server->bots;
    int wanted = min_int(room->settings.fill_to, room->settings.size) -
                 player_count(room_people_playing(room));
    wanted = min_int(wanted, ROOM_PLAYERS_MAX - player_count(room->people));
    return clamp_int(wanted, 0, player_count(room->bots) + max_int(allowance, 0));
}

static bool could_a_bot_even_the_sides(const Room *room)
{
    int lead = sun_lead(room, room_players(room));
    return abs(lead) > 1 && room_team_size(room, room->bots, lead > 0 ? TEAM_SUN : TEAM_MOON) > 0;
}

void room_fill(Room *room)
{
    int wanted = bots_wanted(room);
    while (player_count(room->bots) > wanted) {
        remove_bot(room);
    }
    while (player_count(room->bots) < wanted) {
        add_bot(room);
    }
    while (could_a_bot_even_the_sides(room)) {
        remove_bot(room);
        add_bot(room);
    }
    room->is_info_stale = true;
}

// Ownership passes to someone who can use it.
static void settle_owner(Room *room)
{
    uint64_t heirs = room_audience(room) ? room_audience(room) : room->people;
    if (room->is_private && (room->owner == NO_PLAYER || !(heirs & player_bit(room->owner)))) {
        room->owner = heirs ? __builtin_ctzll(heirs) : NO_PLAYER;
    }
    room->is_info_stale = true;
}

bool room_has_space(const Room *room, bool is_spectator)
{
    return player_count(room->people) < ROOM_PLAYERS_MAX &&
           (is_spectator || player_count(room_people_playing(room)) < room->settings.size);
}

static void set_part(Room *room, int player, bool is_spectator)
{
    Member *member = &room->roster.members[player];
    uint64_t other_people = room_people_playing(room) & ~player_bit(player);
    member->is_spectator = is_spectator;
    member->team = is_spectator ? TEAM_NONE : smaller_team(room, other_people);
    room->spectators = (room->spectators & ~player_bit(player)) | (uint64_t)is_spectator << player;
}

// Brings a person who has just come, or come back, up to date.
static void show_in(Room *room, int player)
{
    bool is_spectator = room->roster.members[player].is_spectator;
    session_signal(room->seats[player]->session, is_spectator ? ON_WATCH : ON_PLAY);
    settle_owner(room);
    announce_room_to(room, player);
    announce_member(room, player);
    round_invite(room, player);
}

void room_add_person(Room *room, Session *session, bool is_spectator)
{
    if (player_count(room->people | room->bots) == ROOM_PLAYERS_MAX) {
        remove_bot(room);
    }
    int player = take_seat(room, session->name);
    room->seats[player]->session = session;
    room->people |= player_bit(player);
    session->room = room;
    session->player = player;
    set_part(room, player, is_spectator);
    log_write(room->server->log, LOG_INFO, "%s joined %s", session->name, room->settings.name);
    show_in(room, player);
    room_fill(room);
}

void room_remove_person(Room *room, int player)
{
    room->seats[player]->session->room = NULL;
    vacate_seat(room, player);
    settle_owner(room);
    room_fill(room);
    if (!room->people) {
        room_signal_now(room, ON_ABANDONED);
    }
}

void room_send_away(Room *room, int player, const char *reason)
{
    Session *session = room->seats[player]->session;
    Message message = {.type = MESSAGE_NO_ROOM};
    TEXT_COPY(message.reason.text, reason);
    room_remove_person(room, player);
    session_send(session, &message);
    session_signal(session, ON_LEFT_ROOM);
}

void room_set_spectating(Room *room, int player, bool is_spectator)
{
    round_withdraw(room, player);
    set_part(room, player, is_spectator);
    session_signal(room->seats[player]->session, is_spectator ? ON_WATCH : ON_PLAY);
    announce_member(room, player);
    round_invite(room, player);
    room_fill(room);
}

void room_hold_place(Room *room, int player)
{
    room->away |= player_bit(player);
    room->roster.members[player].is_away = true;
    round_excuse(room, player);
    settle_owner(room);
    announce_member(room, player);
}

void room_return_to_place(Room *room, int player)
{
    room->away &= ~player_bit(player);
    room->roster.members[player].is_away = false;
    round_excuse(room, player);
    show_in(room, player);
}
