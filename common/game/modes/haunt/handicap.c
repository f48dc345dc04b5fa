// The numbers that keep Haunt even at every size. The study `haunt` measures them.
#include "common/game/modes/haunt/state.h"

typedef struct {
    int kindle_ms, snuff_wait_seconds, banished_seconds;
    int haunter_hearts, lamplighter_hearts;
    int ghosts;
} Row;

// By the number of players, with the haunters that so many are dealt.
static const Row ROWS[HAUNT_PLAYERS_MAX + 1] = {
    [2] = {4600, 14, 10, 2, 7, 1}, [3] = {10900, 13, 9, 2, 5, 2}, [4] = {14100, 11, 8, 3, 4, 3},
    [5] = {19400, 10, 7, 3, 4, 4}, [6] = {21200, 9, 6, 3, 3, 4},  [7] = {22000, 40, 9, 2, 4, 3},
    [8] = {24000, 19, 8, 2, 4, 4}, [9] = {26500, 18, 8, 2, 4, 4}, [10] = {28500, 17, 7, 2, 4, 5},
};

Handicap handicap_for(int lamplighters, int haunters)
{
    int players = clamp_int(lamplighters + haunters, 2, HAUNT_PLAYERS_MAX);
    const Row *row = &ROWS[players];
    // A couch may bring more haunters than the row allows for. Together they snuff no faster.
    int usual = haunters_among(players);
    return (Handicap){
        .kindle_ticks = MS_TO_TICKS(row->kindle_ms),
        .snuff_wait_ticks = row->snuff_wait_seconds * TICK_RATE * max_int(haunters, 1) / usual,
        .banished_ticks = row->banished_seconds * TICK_RATE,
        .haunter_hearts = row->haunter_hearts,
        .lamplighter_hearts = row->lamplighter_hearts,
        .ghosts = row->ghosts,
    };
}
