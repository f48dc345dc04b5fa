// The numbers that keep Haunt even at every size. The study `haunt` measures them.
#include "common/game/modes/haunt/state.h"

typedef struct {
    int kindle_ms, snuff_wait_seconds, banished_seconds;
    int haunter_hearts, lamplighter_hearts;
    int ghosts;
} Row;

// By the number of lamplighters, from one, against the haunters that so many are dealt.
static const Row ROWS[HAUNT_PLAYERS_MAX - 2] = {
    {3000, 25, 10, 2, 5, 1}, {6000, 20, 8, 2, 4, 2},  {9000, 16, 7, 3, 3, 3},
    {12000, 14, 6, 3, 3, 4}, {14000, 14, 6, 3, 3, 4}, {16000, 24, 7, 3, 3, 5},
    {18000, 24, 6, 3, 3, 5}, {20000, 24, 6, 3, 3, 6},
};

Handicap handicap_for(int lamplighters, int haunters)
{
    int index = clamp_int(lamplighters - 1, 0, COUNT_OF(ROWS) - 1);
    const Row *row = &ROWS[index];
    // A couch may bring more haunters than the row allows for. Together they snuff no faster.
    int usual = index < LAMPLIGHTERS_A_HAUNTER + 1 ? 1 : 2;
    return (Handicap){
        .kindle_ticks = MS_TO_TICKS(row->kindle_ms),
        .snuff_wait_ticks = row->snuff_wait_seconds * TICK_RATE * max_int(haunters, 1) / usual,
        .banished_ticks = row->banished_seconds * TICK_RATE,
        .haunter_hearts = row->haunter_hearts,
        .lamplighter_hearts = row->lamplighter_hearts,
        .ghosts = row->ghosts,
    };
}
