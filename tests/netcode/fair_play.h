// Watches a server from outside, tick by tick, for breaches of the rules of scoring and fair play.
// Each function returns the first rule that is broken, or NULL.
#pragma once

#include "tests/netcode/score_book.h"

enum { WATCHED_ROOMS_MAX = 32 };

typedef struct {
    int number; // Of the room; 0 for a free entry.
    bool is_seen;
    int round, wounds;

    uint64_t game;
    int32_t score;
    int mode, difficulty;
    int first_stage, players_least, players_most;
    bool had_bots;
} WatchedRoom;

typedef struct {
    ScoreBook book;
    WatchedRoom rooms[WATCHED_ROOMS_MAX];
    int games_stored, wounds_inherited;
} FairPlay;

const char *fair_play_fault(FairPlay *watch, const Server *server);
// Once every room has gone.
const char *fair_play_final_fault(const FairPlay *watch);
