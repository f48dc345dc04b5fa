// How hard a game is. Each difficulty has its own scores.
#pragma once

// Normal comes first so that it is what a zeroed setup, an old replay and an old score mean.
// Replays store these numbers.
typedef enum { DIFFICULTY_NORMAL, DIFFICULTY_EASY, DIFFICULTY_HARD, DIFFICULTY_COUNT } DifficultyId;

typedef struct {
    const char *name;
    const char *title;
    const char *summary; // One sentence for menus.
    int extra_lives;
    // In per cent of Normal's.
    int clock;
    int lamp_burn;
    int ghost_speed;
    int pressure; // How often and how hard the pack comes.
} Difficulty;

const Difficulty *difficulty_at(int difficulty);
const char *difficulty_name(int difficulty);
// The DifficultyId for a name as people type it, or -1.
int difficulty_find(const char *name);
