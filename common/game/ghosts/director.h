// The director paces a level. It builds to a peak and then rests, and whatever its mood it presses
// those who stray from the team or stand idle, whom FLAG_HUNTED warns. `Status.mood` shows where it
// is.
#pragma once

#include "common/game/world/state.h"

enum {
    HUNTERS_CALLED_MAX = 5,
    COMPANY_RANGE = 8 * TILE,        // For a friend in sight,
    EARSHOT_RANGE = 4 * TILE,        // and for one behind a wall.
    STRAY_TICKS = MS_TO_TICKS(3000), // Without a friend in range.
    IDLE_TICKS = MS_TO_TICKS(12000), // On one spot.
};

// What it knows of one player. Each is the last tick on which it was so.
typedef struct {
    int32_t in_company, on_the_move, sent_for;
    Vec spot;
} Watch;

typedef struct {
    int32_t is_on;
    int32_t mood_began;
    int32_t lull_at; // From this tick on, nobody has met a ghost for too long.
    int32_t stress;  // What the team has suffered since it last rested.
    Watch watches[ROOM_PLAYERS_MAX];
} Director;

// How hard the pack goes for one player.
typedef struct {
    int hunters;        // The director sends more while there are fewer,
    int send_ticks;     // one in so many ticks.
    int callers;        // A call brings more while there are fewer.
    int pause_ticks;    // Between one lunge and the next warning.
    int pace;           // Per cent, of a hunter that is near.
    bool is_relentless; // It sends even the scattered.
    int hearts;         // That a lunge takes.
} Pressure;

// Call after `pack_populate`. It directs the dens' ghosts, so a level without any has no director.
void director_start(World *world);
void director_update(World *world);
void director_observe(World *world, const Event *event);
// A ghost has a player in sight.
void director_note_contact(World *world);
void director_set_mood(World *world, DirectorMood mood);

// Safe without a director.
Pressure director_pressure(const World *world, int player);
