#include "server/room/publish.h"

#include "server/room/reliable_events.h"
#include "server/room/round.h"

enum { AFTERMATH_RECORDED_TICKS = 3 * TICK_RATE };

// A spectator whose player has gone moves on to the first one left. None may follow a haunter,
// who might still be lurking there when the delay is over.
static int followed_player(Seat *seat)
{
    const History *history = seat->round.source->history;
    uint64_t players =
        history_present(history)[0] & ~perception_haunters(history_perception(history));
    if (seat->following == NO_PLAYER || !(players & player_bit(seat->following))) {
        seat->following = players ? __builtin_ctzll(players) : NO_PLAYER;
    }
    return seat->following;
}

static void send_snapshot(Room *room, Seat *seat, int viewer, const Avatar *avatar)
{
    snapshot_acknowledge(seat->round.writer, seat->round.acknowledged);
    snapshot_trust_link(seat->round.writer, seat->round.is_link_clean);
    if (snapshot_skip(seat->round.writer, viewer)) {
        return;
    }
    CommandAck self = {.applied = seat->round.input.applied,
                       .slack =
                           clamp_int(input_report_slack(&seat->round.input), -SLACK_MAX, SLACK_MAX),
                       .skipped = seat->round.input.skipped,
                       .viewer = viewer,
                       .has_avatar = avatar != NULL};
    Packet packet;
    snapshot_write(seat->round.writer, &self, avatar, &packet);
    packet_send(&packet, room->server->transport, seat->session->peer);
}

static void send_reliable_events(const Seat *seat, int viewer)
{
    Message message = {MESSAGE_EVENTS,
                       .event_batch = reliable_events_for(seat->round.source, viewer)};
    message.event_batch.stream = seat->session->stream;
    if (message.event_batch.count > 0) {
        session_send(seat->session, &message);
    }
}

static void publish_source(Room *room, SnapshotSource *source)
{
    snapshot_source_add(source, &room->round->whole);
    if (history_newest(source->history) == NO_SNAPSHOT) {
        return;
    }
    bool has_reliable_events = snapshot_source_has_events_due(source);
    FOR_EACH_PLAYER (player, room_audience(room)) {
        Seat *seat = room->seats[player];
        if (seat->round.source != source || seat->session->peer == NO_PEER) {
            continue;
        }
        const Avatar *avatar = world_avatar(room->round->world, player);
        int viewer = avatar ? player : followed_player(seat);
        if (has_reliable_events) {
            send_reliable_events(seat, viewer);
        }
        send_snapshot(room, seat, viewer, avatar);
    }
    if (has_reliable_events) {
        snapshot_source_clear_events(source);
    }
}

// Between two snapshots, other rooms and other programs have emptied the caches.
static void prefetch_writers(const Room *room)
{
    FOR_EACH_PLAYER (player, room_audience(room)) {
        const Seat *seat = room->seats[player];
        if (seat->round.writer) {
            snapshot_prefetch(seat->round.writer, seat->round.acknowledged);
        }
    }
}

static void record_moment(const Room *room)
{
    Roster roster;
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        roster.members[player] = room_member(room, player);
    }
    room->server->services.record(room->round->recording, &room->round->whole, &roster);
}

static void publish_moment(Room *room)
{
    Round *round = room->round;
    prefetch_writers(room);
    world_capture(round->world, &round->whole);
    round->whole.tick = round->tick;
    publish_source(room, round->live);
    if (round->gallery) {
        publish_source(room, round->gallery);
    }
    round_show_bots(room);
    // A replay holds the game, not the waiting around it.
    bool has_moved = world_tick(round->world) != round->recorded_tick;
    if (round->recording && has_moved && round->aftermath_ticks < AFTERMATH_RECORDED_TICKS) {
        round->recorded_tick = round->whole.tick = world_tick(round->world);
        record_moment(room);
    }
}

bool room_is_snapshot_due(const Room *room)
{
    const Round *round = room->round;
    return (round->tick + round->is_tick_owed) % round->params.interval == 0;
}

void room_publish(Room *room)
{
    Round *round = room->round;
    if (room_is_snapshot_due(room)) {
        publish_moment(room);
    } else {
        // The next tick follows at once, and these can arrive while it steps.
        view_prefetch(&round->whole);
        history_prefetch(round->live->history);
    }
    round->tick++;
    round->aftermath_ticks += world_status(round->world)->outcome != OUTCOME_NONE;
}
