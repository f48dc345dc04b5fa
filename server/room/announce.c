#include "server/room/announce.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "server/room/fairness.h"
#include "server/room/round.h"
#include "server/room/setup.h"
#include "server/room/votes.h"

// A smaller change of ping is not worth its bytes.
enum { PING_CHANGE_MS = 15 };

RoomSummary room_summary(const Room *room)
{
    RoomSummary summary = {.mode = room->settings.mode,
                           .state = room->machine.state,
                           .people = player_count(room_people_playing(room)),
                           .bots = player_count(room->bots),
                           .size = room->settings.size,
                           .is_private = room->is_private,
                           .has_password = room->settings.password[0] != '\0'};
    TEXT_COPY(summary.name, room->settings.name);
    TEXT_COPY(summary.level_title, room->round ? room->round->level->info.title : "");
    return summary;
}

void room_multicast(const Room *room, uint64_t people, const Message *message)
{
    Packet packet;
    message_write(message, &packet);
    FOR_EACH_PLAYER (player, people) {
        int peer = room->seats[player]->session->peer;
        if (peer != NO_PEER) {
            packet_send(&packet, room->server->transport, peer);
        }
    }
}

void room_broadcast(const Room *room, const Message *message)
{
    room_multicast(room, room_audience(room), message);
}

void room_notice(const Room *room, const char *format, ...)
{
    Message message = {MESSAGE_CHAT, .chat.player = NO_PLAYER};
    TEXT_FORMAT_ARGUMENTS(message.chat.text, format);
    room_broadcast(room, &message);
}

static Message member_message(const Room *room, int player)
{
    return (Message){MESSAGE_MEMBER, .member = {player, room_member(room, player)}};
}

void announce_member(const Room *room, int player)
{
    Message message = member_message(room, player);
    room_broadcast(room, &message);
}

// What is the same for every member.
static RoomInfo room_info(const Room *room)
{
    RoomInfo info = {.summary = room_summary(room),
                     .owner = room->owner,
                     .stage = room->stage,
                     .has_played = room->round && world_tick(room->round->world) > 0,
                     .ticks_left = room->ticks_left,
                     .round = room->rounds_made};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        int value = setup_value(room, setting);
        info.settings[setting] = (SettingInfo){.value = value,
                                               .is_yours = setup_is_open(room, setting),
                                               .votes = votes_for(room, setting, value)};
    }
    return info;
}

static void send_info(const Room *room, RoomInfo info, int player)
{
    const Seat *seat = room->seats[player];
    info.you = player;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        info.settings[setting].is_yours &= (room_choosers(room) & player_bit(player)) != 0;
        info.settings[setting].your_vote = seat->votes[setting];
    }
    session_send(seat->session, &(Message){MESSAGE_ROOM, .room = info});
}

void announce_room_to(const Room *room, int player)
{
    send_info(room, room_info(room), player);
    FOR_EACH_PLAYER (other, (room->people | room->bots) & ~player_bit(player)) {
        Message message = member_message(room, other);
        session_send(room->seats[player]->session, &message);
    }
}

void announce_changes(Room *room)
{
    // First, so that no screen shows the room's new state with the run's old one.
    night_tell_changes(room);
    if (room->is_info_stale) {
        room->is_info_stale = false;
        RoomInfo info = room_info(room);
        FOR_EACH_PLAYER (player, room_audience(room)) {
            send_info(room, info, player);
        }
    }
}

static int ping_of(const Room *room, int player)
{
    const Session *session = room->seats[player]->session;
    if (!session || session->peer == NO_PEER) {
        return 0;
    }
    return clamp_int(transport_peer_info(room->server->transport, session->peer).round_trip_ms, 1,
                     PING_MAX);
}

void announce_standings(Room *room)
{
    Message message = {.type = MESSAGE_STANDINGS};
    Standings *standings = &message.standings;
    FOR_EACH_PLAYER (player, room->people | room->bots) {
        Seat *seat = room->seats[player];
        int score = room->round ? world_player_score(room->round->world, player) : seat->score;
        int ping = ping_of(room, player);
        if (score != seat->score || abs(ping - seat->ping_ms) >= PING_CHANGE_MS ||
            (ping == 0) != (seat->ping_ms == 0)) {
            standings->rows[standings->count].player = player;
            standings->rows[standings->count].score = seat->score = max_int(score, 0);
            standings->rows[standings->count++].ping_ms = seat->ping_ms = ping;
        }
    }
    if (standings->count > 0) {
        room_broadcast(room, &message);
    }
}
