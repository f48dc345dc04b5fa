#include "common/defs/difficulty.h"

#include "common/base/text.h"

static const Difficulty ALL[DIFFICULTY_COUNT] = {
    [DIFFICULTY_NORMAL] =
        {
            .name = "normal",
            .title = "Normal",
            .summary = "Stay close, and keep your lamp fed.",
            .extra_lives = 0,
            .clock = 100,
            .lamp_burn = 100,
            .ghost_speed = 100,
            .pressure = 100,
        },
    [DIFFICULTY_EASY] =
        {
            .name = "easy",
            .title = "Easy",
            .summary = "More time, more lives and a slower pack.",
            .extra_lives = 2,
            .clock = 130,
            .lamp_burn = 50,
            .ghost_speed = 88,
            .pressure = 70,
        },
    [DIFFICULTY_HARD] =
        {
            .name = "hard",
            .title = "Hard",
            .summary = "A hungry lamp, a short clock and a quick pack.",
            .extra_lives = -1,
            .clock = 85,
            .lamp_burn = 150,
            .ghost_speed = 108,
            .pressure = 130,
        },
};

const Difficulty *difficulty_at(int difficulty)
{
    return &ALL[difficulty];
}

const char *difficulty_name(int difficulty)
{
    return ALL[difficulty].name;
}

int difficulty_find(const char *name)
{
    return text_find_name(name, difficulty_name, DIFFICULTY_COUNT);
}
