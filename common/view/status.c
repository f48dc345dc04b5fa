#include "common/view/status.h"

#include "common/keeper/lines.h"

static const Field FIELDS[] = {
    FIELD(Status, seconds_left, 0, LEVEL_CLOCK_MAX),
    FIELD(Status, scores[TEAM_NONE], 0, SCORE_MAX),
    FIELD(Status, scores[TEAM_SUN], 0, SCORE_MAX),
    FIELD(Status, scores[TEAM_MOON], 0, SCORE_MAX),
    FIELD(Status, lanterns[TEAM_NONE], 0, LEVEL_OBJECTS_MAX),
    FIELD(Status, lanterns[TEAM_SUN], 0, LEVEL_OBJECTS_MAX),
    FIELD(Status, lanterns[TEAM_MOON], 0, LEVEL_OBJECTS_MAX),
    FIELD(Status, flare_seconds, 0, 15),
    FIELD(Status, hold_seconds, 0, 15),
    FIELD(Status, lives, 0, LIVES_MAX),
    FIELD(Status, mission_done, 0, 15),
    FIELD(Status, mission_stage, 0, MISSION_PAID),
    FIELD(Status, lesson, 0, LINE_COUNT - 1),
    FIELD(Status, mission, 0, MISSION_COUNT - 1),
    FIELD(Status, mission_goal, 0, 15),
    FIELD(Status, time_bonus, 0, SCORE_MAX),
    FIELD(Status, outcome, 0, OUTCOME_COUNT - 1),
    FIELD(Status, winner, 0, TEAM_COUNT - 1),
    FIELD(Status, lantern_total, 0, LEVEL_OBJECTS_MAX),
    FIELD(Status, seconds_total, 0, LEVEL_CLOCK_MAX),
};

const FieldTable STATUS_FIELDS = {FIELDS, COUNT_OF(FIELDS)};
