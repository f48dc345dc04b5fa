// A room's round: one world on one level, who is in it, and the commands that drive it.
// The functions about a player do nothing while the room has no round.
#pragma once

#include "common/defs/haunt.h"
#include "server/room/room.h"

struct Round {
    Level *level;
    World *world;
    RoundParams params;
    int32_t tick; // Unlike the world's, it also counts countdowns and pauses.
    uint64_t counted,
        latecomers;    // Those in the world whom its difficulty allows for, and the rest.
    bool is_tick_owed; // See `room_tick`.
    Micros prefetched_at;
    View whole;
    SnapshotSource *live;
    SnapshotSource *gallery; // The spectators' late source; NULL until one needs it.
    Embers *bot_embers;      // As of the last snapshot; NULL until a bot needs them.
    void *recording;
    int32_t recorded_tick;
    // The machines of the latest people to have haunted in it, and stepped out.
    PlayerKey past_haunters[HAUNT_PLAYERS_MAX];
    int past_haunter_count;
    int32_t aftermath_ticks; // Since the outcome.
};

// Takes over the reference to `level`, and invites everyone.
void round_begin(Room *room, Level *level);
void round_end(Room *room);

// Sends a person the level, which starts a new stream.
void round_invite(Room *room, int player);
// A bot, or a person who now has the level, enters the world or starts to watch it.
void round_admit(Room *room, int player);
// A person's connection has gone: they keep their place in the world, out of harm's way.
void round_excuse(Room *room, int player);
// A player leaves the world, but not their score.
void round_withdraw(Room *room, int player);
bool round_is_everyone_in(const Room *room);

void round_receive(Room *room, int player, const CommandBatch *batch);
// Starts fetching what a tick will need into the processor's caches.
void round_prefetch(const Room *room);
// Has the bots go by the newest snapshot from now on.
void round_show_bots(Room *room);
// Applies the commands that are due, then steps the world.
void round_play(Room *room);
void round_pause_input(Room *room);
