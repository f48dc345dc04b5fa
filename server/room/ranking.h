// What a game is worth in the high scores: its points, its table, and who signs it. All follow from
// how the whole game was played, so that no late arrival or departure can bend them.
#pragma once

#include "server/core/state.h"

typedef struct {
    PlayerKey key;
    int seat;
    int32_t score;
    char initials[INITIALS_SIZE];
} Signer;

typedef struct {
    uint64_t game; // Its id in the database; 0 if it is over, or has no table.
    int first_stage, stage;
    int32_t score;       // What the team earned while a person was playing.
    int32_t world_score; // At the last tick.
    int64_t ticks, player_ticks, bot_ticks;
    Signer signer; // The person who has done most, present or not.
} Ranking;

// Starts on a new game. Only one that plays its mode's own order of levels has a table.
void ranking_begin(Room *room, bool is_in_order);
// Call after each tick of play.
void ranking_count_tick(Room *room);
// For points that are paid outside a tick: `world_score` is the new total.
void ranking_count_points(Room *room, int32_t world_score);
// Call before a player leaves, or stops playing to watch.
void ranking_consider_signer(Room *room, int player);
// Saves the game so far, which then survives whatever becomes of the server.
void ranking_save(Room *room);
// Saves the game, if it is not over already. At game over, the signer is asked for initials.
void ranking_end(Room *room);
