// The game modes. A new one is an id here, its row in mode.c, and a file in common/game/modes that
// defines `NAME_RULES`.
#pragma once

#include "common/base/limits.h"

#define MODES(ROW) ROW(COOP) ROW(VERSUS) ROW(TILT) ROW(TRAINING) ROW(NIGHT) ROW(HAUNT)

#define MODE_ENUM_ROW(id) MODE_##id,
typedef enum { MODES(MODE_ENUM_ROW) MODE_COUNT } ModeId;

typedef struct {
    const char *name;
    const char *title;
    const char *summary; // One sentence for menus.
    int players_min, players_max;
    bool has_sides;    // Sun against Moon. Otherwise every lamplighter is TEAM_NONE.
    bool has_haunters; // Some players are dealt TEAM_HAUNTERS for a round.
    bool has_bots;
    bool has_high_scores;
    int score_rules;   // Raised when its scoring changes, which starts new tables.
    bool has_lives;    // The team shares a few.
    bool has_snuffing; // Ghosts put lanterns out.
    bool is_uncharted; // The map of a dark level is unknown until it is explored.
    int spectator_delay_seconds;
} Mode;

// People play against each other, a round at a time.
static inline bool mode_is_contest(const Mode *mode)
{
    return mode->has_sides || mode->has_haunters;
}

const Mode *mode_at(int mode);
const char *mode_name(int mode);
// The ModeId for a name as people type it, or -1.
int mode_find(const char *name);
