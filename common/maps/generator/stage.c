// A stage of the Long Night.
#include "common/maps/generator/generator.h"

PendingLevel stage_order(const NightStage *stage)
{
    return (PendingLevel){.maze = maze_begin(stage->number, 0, stage->seed)};
}
