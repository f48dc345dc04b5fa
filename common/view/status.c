#include "common/view/status.h"

#include "common/defs/keeper_lines.h"

static const Field FIELDS[] = {
    STORED_FIELD("seconds_left", Status, seconds_left, 0, LEVEL_CLOCK_MAX),
    STORED_FIELD("scores[TEAM_NONE]", Status, scores[TEAM_NONE], 0, SCORE_MAX),
    STORED_FIELD("scores[TEAM_SUN]", Status, scores[TEAM_SUN], 0, SCORE_MAX),
    STORED_FIELD("scores[TEAM_MOON]", Status, scores[TEAM_MOON], 0, SCORE_MAX),
    STORED_FIELD("lanterns[TEAM_NONE]", Status, lanterns[TEAM_NONE], 0, LEVEL_OBJECTS_MAX),
    STORED_FIELD("lanterns[TEAM_SUN]", Status, lanterns[TEAM_SUN], 0, LEVEL_OBJECTS_MAX),
    STORED_FIELD("lanterns[TEAM_MOON]", Status, lanterns[TEAM_MOON], 0, LEVEL_OBJECTS_MAX),
    STORED_FIELD("flare_seconds", Status, flare_seconds, 0, 15),
    STORED_FIELD("hold_seconds", Status, hold_seconds, 0, 15),
    STORED_FIELD("lives", Status, lives, 0, LIVES_MAX),
    STORED_FIELD("mission_done", Status, mission_done, 0, 15),
    STORED_FIELD("mission_stage", Status, mission_stage, 0, MISSION_PAID),
    STORED_FIELD("lesson", Status, lesson, 0, LINE_COUNT - 1),
    STORED_FIELD("mission", Status, mission, 0, MISSION_COUNT - 1),
    STORED_FIELD("mission_goal", Status, mission_goal, 0, 15),
    STORED_FIELD("time_bonus", Status, time_bonus, 0, SCORE_MAX),
    STORED_FIELD("outcome", Status, outcome, 0, OUTCOME_COUNT - 1),
    STORED_FIELD("winner", Status, winner, 0, TEAM_COUNT - 1),
    STORED_FIELD("lantern_total", Status, lantern_total, 0, LEVEL_OBJECTS_MAX),
    STORED_FIELD("seconds_total", Status, seconds_total, 0, LEVEL_CLOCK_MAX),
};

const FieldTable STATUS_FIELDS = {FIELDS, COUNT_OF(FIELDS)};
