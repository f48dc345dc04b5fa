#include "common/maps/generator/stage.h"

enum { STEPS_A_SLICE = 2 };

Level *pending_level_advance(PendingLevel *pending)
{
    Level *level = pending->level;
    for (int i = 0; i < STEPS_A_SLICE && !level; i++) {
        level = pending->stage ? stage_step(pending->stage) : maze_step(pending->maze);
    }
    if (level) {
        *pending = (PendingLevel){0};
    }
    return level;
}

Level *pending_level_finish(PendingLevel *pending)
{
    Level *level = NULL;
    while (!level) {
        level = pending_level_advance(pending);
    }
    return level;
}

void pending_level_cancel(PendingLevel *pending)
{
    if (pending->maze) {
        maze_cancel(pending->maze);
    }
    if (pending->stage) {
        stage_cancel(pending->stage);
    }
    level_release(pending->level);
    *pending = (PendingLevel){0};
}
