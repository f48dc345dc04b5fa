// How a level or a game went for each player: their numbers, an award, and any medals.
#pragma once

#include "common/base/limits.h"
#include "common/view/tally.h"

enum { RESULTS_A_MESSAGE = 12 };

// ROW(ID, the member of Tally that earns it, title, what is counted: one, and several). The more
// coveted come first.
#define AWARDS(ROW)                                                      \
    ROW(LIGHTBRINGER, lanterns, "Lightbringer", "lantern", "lanterns")   \
    ROW(LANTERN_THIEF, captures, "Lantern Thief", "capture", "captures") \
    ROW(GUARDIAN, revives, "Guardian", "rescue", "rescues")              \
    ROW(DUELLIST, downs, "Duellist", "down", "downs")                    \
    ROW(GHOST_CATCHER, catches, "Ghost Catcher", "ghost", "ghosts")      \
    ROW(DAZZLER, flashes, "Dazzler", "flash", "flashes")                 \
    ROW(TREASURE_HUNTER, chests, "Treasure Hunter", "chest", "chests")   \
    ROW(MAGPIE, embers, "Magpie", "ember", "embers")                     \
    ROW(LOOKOUT, pings, "Lookout", "ping", "pings")                      \
    ROW(DECOY, hits_taken, "Brave Decoy", "bruise", "bruises")

#define AWARD_ENUM_ROW(id, ...) AWARD_##id,
// The last is for someone who has nothing to count.
typedef enum { AWARDS(AWARD_ENUM_ROW) AWARD_GOOD_COMPANY, AWARD_COUNT } AwardId;

typedef struct {
    const char *title;
    const char *one, *several;
    Field counted; // In a Tally.
} Award;

const Award *award_at(int award);
// How many of the award's things the tally holds.
int award_measure(int award, const Tally *tally);

typedef struct {
    bool has_played;
    Tally tally;
    int32_t award;
    int32_t medals;
} Result;

typedef struct Results {
    char level_id[NAME_SIZE]; // Empty if the level has no medals.
    Result players[ROOM_PLAYERS_MAX];
} Results;

typedef struct {
    bool is_first, is_last;
    char level_id[NAME_SIZE];
    int32_t count;
    struct {
        int32_t player;
        Result result;
    } rows[RESULTS_A_MESSAGE];
} ResultChunk;

// Returns whether the results are now whole.
bool results_add(Results *results, const ResultChunk *chunk);
