#include "common/bots/skill.h"

static const Skill SKILLS[SKILL_COUNT] = {
    [SKILL_EASY] = {.name = "easy",
                    .reaction_ticks = MS_TO_TICKS(400),
                    .turn_speed = 7,
                    .aim_error = 12,
                    .range_error = TILE,
                    .dash_percent = 15,
                    .shutter_percent = 25,
                    .dawdle_ticks = MS_TO_TICKS(3000),
                    .roll_speed = 14},
    [SKILL_NORMAL] = {.name = "normal",
                      .reaction_ticks = MS_TO_TICKS(250),
                      .turn_speed = 8,
                      .aim_error = 6,
                      .range_error = 2 * TILE / 3,
                      .dash_percent = 45,
                      .shutter_percent = 60,
                      .dawdle_ticks = MS_TO_TICKS(2000),
                      .roll_speed = 20},
    [SKILL_HARD] = {.name = "hard",
                    .reaction_ticks = MS_TO_TICKS(150),
                    .turn_speed = 9,
                    .aim_error = 2,
                    .range_error = TILE / 4,
                    .dash_percent = 90,
                    .shutter_percent = 95,
                    .roll_speed = 26,
                    .lookahead_ticks = MS_TO_TICKS(500)},
};

const Skill *skill_at(int skill)
{
    return &SKILLS[skill];
}

const char *bot_skill_name(int skill)
{
    return SKILLS[skill].name;
}
