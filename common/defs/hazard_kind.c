#include "common/defs/hazard_kind.h"

static const HazardKind ALL[HAZARD_KIND_COUNT] = {
    [HAZARD_THORN] = {"thorn", SHAPE_PATCH, 3 * TILE / 4, MS_TO_TICKS(900), MS_TO_TICKS(600), 0},
    [HAZARD_HAIL] = {"hail", SHAPE_PATCH, 5 * TILE / 4, MS_TO_TICKS(1100), MS_TO_TICKS(350), 0},
    [HAZARD_GOB] = {"gob", SHAPE_PATCH, TILE, MS_TO_TICKS(1100), MS_TO_TICKS(2000), 0},
    [HAZARD_ICICLE] = {"icicle", SHAPE_BOLT, 2 * TILE / 5, MS_TO_TICKS(700), MS_TO_TICKS(2500), 28},
    [HAZARD_BEAM] = {"beam", SHAPE_RAY, TILE / 2, MS_TO_TICKS(1300), MS_TO_TICKS(450), 0},
};

const HazardKind *hazard_kind_at(int kind)
{
    return &ALL[kind];
}

const char *hazard_kind_name(int kind)
{
    return ALL[kind].name;
}

const char *hazard_state_name(int state)
{
    return state == HAZARD_WARNING ? "warning" : "striking";
}
