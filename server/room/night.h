// A room's run of the Long Night: who has which place in it, their choices, and its stages.
#pragma once

#include "common/game/world/world.h"
#include "protocol/messages/run.h"
#include "server/core/state.h"

typedef struct {
    RunPlan plan; // For the next run.
    bool has_run; // Otherwise there is none, or it is still being read.
    Run run;
    bool has_set_out; // The choices are made, and the stage is not yet ordered.
    bool is_ranked;
    bool is_untold; // It has changed since the room last heard.

    // For saving.c.
    bool has_key;
    RunKey key;
    uint64_t game;
    uint64_t lease; // 0 while it is not being saved.
    int32_t serial;
    int32_t written_serial;
    bool is_on_file;
    bool has_warned;
} Night;

// Starts on a new run, or sends for the saved one.
void night_begin(Room *room);
// Takes up `run`, whose places are all vacant.
void night_adopt(Room *room, const Run *run);
void night_forget(Room *room);

// Gives places to players who have none.
void night_seat_players(Room *room);
void night_unseat(Room *room, int player);
void night_choose(Room *room, int player, ChoiceRequest request);
// Nobody waits for someone whose connection is down.
bool night_has_everyone_chosen(const Room *room);
void night_set_out(Room *room);

// These do nothing in a room without a run.
// Call before a player joins the world.
void night_equip(Room *room, int player);
void night_start_stage(Room *room);
void night_finish_stage(Room *room);
void night_tell(const Room *room, uint64_t people);
void night_tell_changes(Room *room);
