#include "server/room/room.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/base/name.h"
#include "common/base/text.h"
#include "server/room/announce.h"
#include "server/room/bots.h"
#include "server/room/couch.h"
#include "server/room/cycle.h"
#include "server/room/kicks.h"
#include "server/room/results.h"
#include "server/room/roles.h"
#include "server/room/round.h"

Member room_member(const Room *room, int player)
{
    const Seat *seat = room->seats[player];
    if (!seat) {
        return (Member){0};
    }
    Member member = {.is_present = true,
                     .is_bot = !seat->session,
                     .is_ready = seat->is_ready,
                     .is_spectator = room_is_watching(room, player),
                     .is_away = room->away & player_bit(player),
                     .team = seat->team,
                     .colour = seat->colour,
                     .outfit = seat->outfit,
                     .score = seat->score,
                     .ping_ms = seat->ping_ms};
    TEXT_COPY(member.name, seat_name(seat));
    return member;
}

static bool is_name_taken(const Room *room, const char *name)
{
    uint64_t skeleton = name_skeleton(name);
    FOR_EACH_PLAYER (player, room->people | room->bots) {
        if (room->seats[player]->skeleton == skeleton) {
            return true;
        }
    }
    return false;
}

// A second "Wick" becomes "Wick 2", so that chat and the scoreboard are never ambiguous.
static void choose_name(const Room *room, const char *wanted, char *name, size_t size)
{
    char stem[NAME_SIZE];
    text_copy_chars(stem, wanted, NAME_CHARS_MAX - 3);
    text_copy(name, size, wanted);
    for (int number = 2; is_name_taken(room, name); number++) {
        snprintf(name, size, "%s %d", stem, number);
    }
}

uint64_t room_side(const Room *room, uint64_t among, Team team)
{
    uint64_t side = 0;
    FOR_EACH_PLAYER (player, among) {
        side |= room->seats[player]->team == team ? player_bit(player) : 0;
    }
    return side;
}

int room_sun_lead(const Room *room, uint64_t among)
{
    if (!room_mode(room)->has_sides) {
        return 0;
    }
    return player_count(room_side(room, among, TEAM_SUN)) -
           player_count(room_side(room, among, TEAM_MOON));
}

void room_set_team(Room *room, int player, Team team)
{
    room->seats[player]->team = team;
    announce_member(room, player);
}

static Team smaller_team(const Room *room, uint64_t among)
{
    if (!room_mode(room)->has_sides) {
        return TEAM_NONE;
    }
    return room_sun_lead(room, among) > 0 ? TEAM_MOON : TEAM_SUN;
}

// Whoever sees a screen sees all that its side does, so a couch is never split.
static Team team_for(const Room *room, int player, uint64_t among)
{
    uint64_t mates = couch_members(room, among, room->seats[player]->session);
    return mates ? room->seats[__builtin_ctzll(mates)]->team : smaller_team(room, among);
}

static uint64_t wearers_of(const Room *room, int colour)
{
    uint64_t wearers = 0;
    FOR_EACH_PLAYER (player, room->people | room->bots) {
        wearers |= room->seats[player]->colour == colour ? player_bit(player) : 0;
    }
    return wearers;
}

static int rarest_colour(const Room *room)
{
    int rarest = 1;
    for (int colour = 2; colour <= COLOUR_COUNT; colour++) {
        if (player_count(wearers_of(room, colour)) < player_count(wearers_of(room, rarest))) {
            rarest = colour;
        }
    }
    return rarest;
}

void room_set_colour(Room *room, int player, int colour)
{
    Seat *seat = room->seats[player];
    uint64_t wearers = wearers_of(room, colour);
    bool is_taken = (wearers & room->people) && player_count(room->people) <= COLOUR_COUNT;
    if (colour < 1 || colour > COLOUR_COUNT || colour == seat->colour || is_taken) {
        return;
    }
    FOR_EACH_PLAYER (bot, wearers & room->bots) {
        room->seats[bot]->colour = seat->colour;
        announce_member(room, bot);
    }
    seat->colour = colour;
    announce_member(room, player);
}

void room_rename(Room *room, int player)
{
    Seat *seat = room->seats[player];
    Session *session = seat->session;
    seat->skeleton = 0; // Their own old name is no obstacle.
    choose_name(room, session->chosen_name, session->name, sizeof session->name);
    seat->skeleton = name_skeleton(session->name);
    announce_member(room, player);
}

static int take_seat(Room *room, Seat seat)
{
    int player = __builtin_ctzll(~(room->people | room->bots));
    seat.skeleton = name_skeleton(seat_name(&seat));
    seat.following = NO_PLAYER;
    seat.colour = rarest_colour(room);
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        seat.votes[setting] = NO_VOTE;
    }
    room->seats[player] = NEW(Seat);
    *room->seats[player] = seat;
    return player;
}

static void vacate_seat(Room *room, int player)
{
    round_withdraw(room, player);
    if (room->round) {
        world_leave(room->round->world, player);
    }
    free(room->seats[player]);
    room->seats[player] = NULL;
    room->carry.player_scores[player] = 0;

    uint64_t others = ~player_bit(player);
    room->people &= others;
    room->bots &= others;
    room->spectators &= others;
    room->away &= others;
    room_withdraw_kick_votes(room, player);
    announce_member(room, player);
}

void room_add_bot(Room *room, const char *name)
{
    Team team = room->has_roles ? roles_for_bot(room) : smaller_team(room, room_players(room));
    Seat seat = {.team = team, .is_ready = true};
    choose_name(room, name, seat.bot_name, sizeof seat.bot_name);
    int player = take_seat(room, seat);
    room->bots |= player_bit(player);
    room->server->bots++;
    announce_member(room, player);
    round_admit(room, player);
}

void room_remove_bot(Room *room, int player)
{
    room->server->bots--;
    vacate_seat(room, player);
}

// Ownership passes to someone who can use it.
static void settle_owner(Room *room)
{
    uint64_t heirs = room_audience(room) ? room_audience(room) : room->people;
    if (room->is_private && (room->owner == NO_PLAYER || !(heirs & player_bit(room->owner)))) {
        room->owner = heirs ? __builtin_ctzll(heirs) : NO_PLAYER;
    }
    if (room->owner != NO_PLAYER) {
        room->owner = couch_leader(room, room->owner);
    }
    room->is_info_stale = true;
}

// It stays at its owner's machine for as long as anyone there is connected.
static void keep_room_on_couch(Room *room, int leaver)
{
    uint64_t mates = couch_members(room, room_audience(room) & ~player_bit(leaver),
                                   room->seats[leaver]->session);
    if (room->owner == leaver && mates) {
        room->owner = __builtin_ctzll(mates);
    }
}

bool room_has_space(const Room *room, bool is_spectator)
{
    return player_count(room->people) < ROOM_PLAYERS_MAX &&
           (is_spectator || player_count(room_people_playing(room)) < room->settings.size);
}

static void set_part(Room *room, int player, bool is_spectator)
{
    uint64_t other_people = room_people_playing(room) & ~player_bit(player);
    room->seats[player]->team = is_spectator      ? TEAM_NONE
                                : room->has_roles ? roles_admit_person(room, player)
                                                  : team_for(room, player, other_people);
    room->seats[player]->idle_ticks = 0;
    room->spectators = (room->spectators & ~player_bit(player)) | (uint64_t)is_spectator << player;
}

void room_fit_mode(Room *room)
{
    int most = room_mode(room)->players_max;
    room->settings.size = room->size_wanted > 0 ? min_int(room->size_wanted, most) : most;
    room->settings.fill_to = clamp_int(room->settings.fill_to, 0, room->settings.size);
}

void room_set_mode(Room *room, int mode)
{
    while (room->bots) {
        bots_remove_one(room);
    }
    if (mode_is_contest(mode_at(mode)) != mode_is_contest(room_mode(room))) {
        room->settings.fill_to = bots_usual_fill(mode_at(mode));
    }
    room->settings.mode = mode;
    room_fit_mode(room);
    uint64_t dealt = 0;
    FOR_EACH_PLAYER (player, room_people_playing(room)) {
        room->seats[player]->is_ready = false; // They were ready for another game.
        room->seats[player]->haunt.score = 0;
        room_set_team(room, player, team_for(room, player, dealt));
        dealt |= player_bit(player);
    }
    bots_fill(room);
}

// Brings a person who has just come, or come back, up to date.
static void show_in(Room *room, int player)
{
    session_signal(room->seats[player]->session,
                   room_is_watching(room, player) ? ON_WATCH : ON_PLAY);
    settle_owner(room);
    announce_room_to(room, player);
    announce_member(room, player);
    round_invite(room, player);
    results_tell(room, player);
    night_tell(room, player_bit(player));
}

void room_add_person(Room *room, Session *session, bool is_spectator)
{
    if (player_count(room->people | room->bots) == ROOM_PLAYERS_MAX) {
        bots_remove_one(room);
    }
    choose_name(room, session->chosen_name, session->name, sizeof session->name);
    int player = take_seat(room, (Seat){.session = session});
    room->people |= player_bit(player);
    session->room = room;
    session->player = player;
    set_part(room, player, is_spectator);
    bool is_twin = strcmp(session->name, session->chosen_name) != 0;
    log_write(room->server->log, LOG_INFO, "%s joined %s%s%s", session->chosen_name,
              room->settings.name, is_twin ? " as " : "", is_twin ? session->name : "");
    show_in(room, player);
    bots_fill(room);
}

void room_remove_person(Room *room, int player)
{
    keep_room_on_couch(room, player);
    room->seats[player]->session->room = NULL;
    vacate_seat(room, player);
    settle_owner(room);
    bots_fill(room);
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

void room_dismiss_all(Room *room, const char *reason)
{
    FOR_EACH_PLAYER (player, room->people) {
        session_dismiss(room->seats[player]->session, reason);
    }
}

void room_set_spectating(Room *room, int player, bool is_spectator)
{
    round_withdraw(room, player);
    set_part(room, player, is_spectator);
    session_signal(room->seats[player]->session, is_spectator ? ON_WATCH : ON_PLAY);
    announce_member(room, player);
    round_invite(room, player);
    bots_fill(room);
}

void room_hold_place(Room *room, int player)
{
    keep_room_on_couch(room, player);
    room->away |= player_bit(player);
    round_excuse(room, player);
    settle_owner(room);
    announce_member(room, player);
}

void room_return_to_place(Room *room, int player)
{
    room->away &= ~player_bit(player);
    if (room->seats[player]->reclaims_room) {
        room->seats[player]->reclaims_room = false;
        room->owner = player;
    }
    round_excuse(room, player);
    show_in(room, player);
}
