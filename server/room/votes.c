#include "server/room/votes.h"

#include "server/room/announce.h"
#include "server/room/fairness.h"
#include "server/room/setup.h"

static uint64_t backers_of(const Room *room, Setting setting, int value)
{
    uint64_t backers = 0;
    FOR_EACH_PLAYER (player, room_voters(room)) {
        backers |= room->seats[player]->votes[setting] == value ? player_bit(player) : 0;
    }
    return backers;
}

int votes_for(const Room *room, Setting setting, int value)
{
    return room_count_votes(room, backers_of(room, setting, value));
}

bool votes_are_cast(const Room *room)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (backers_of(room, setting, NO_VOTE) != room_voters(room)) {
            return true;
        }
    }
    return false;
}

static void withdraw(Room *room, uint64_t people, Setting setting)
{
    FOR_EACH_PLAYER (player, people) {
        room->seats[player]->votes[setting] = NO_VOTE;
    }
}

static void count(Room *room, Setting setting)
{
    int present = setup_value(room, setting);
    int leader = present;
    int most = votes_for(room, setting, present);
    uint64_t left = room_voters(room) & ~backers_of(room, setting, NO_VOTE);
    while (left) {
        int value = room->seats[__builtin_ctzll(left)]->votes[setting];
        int votes = votes_for(room, setting, value);
        if (votes > most && setup_allows(room, setting, value, &(Error){{0}})) {
            leader = value;
            most = votes;
        }
        left &= ~backers_of(room, setting, value);
    }
    if (leader != present && setup_change(room, setting, leader) && setting == SETTING_MODE) {
        // These numbers mean something else in another mode.
        withdraw(room, room->people, SETTING_LEVEL);
        withdraw(room, room->people, SETTING_FILL_TO);
    }
}

void votes_cast(Room *room, int player, Setting setting, int value)
{
    Seat *seat = room->seats[player];
    withdraw(room, room_people_voting_as(room, room->people, seat->session), setting);
    seat->votes[setting] = value;
    seat->untold_votes |= 1U << setting;
    room->is_info_stale = true;
    count(room, setting);
}

// One line for a setting at most, however many vote.
static void tell_of_losing_vote(Room *room, Setting setting)
{
    FOR_EACH_PLAYER (player, room_voters(room)) {
        Seat *seat = room->seats[player];
        int vote = seat->votes[setting];
        bool is_untold = seat->untold_votes >> setting & 1;
        seat->untold_votes &= ~(1U << setting);
        if (is_untold && vote != NO_VOTE && vote != setup_value(room, setting)) {
            char wish[NAME_SIZE];
            setup_describe(room, setting, vote, wish);
            room_notice(room, "%s votes for %s.", seat_name(seat), wish);
            return;
        }
    }
}

void votes_review(Room *room)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        count(room, setting);
        tell_of_losing_vote(room, setting);
    }
}

void votes_clear(Room *room)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        withdraw(room, room->people, setting);
    }
}
