#include "common/level/flood.h"

#include <stdlib.h>

static const Vec SIDES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

int32_t *flood_new(const Level *level)
{
    int32_t *steps = NEW_ARRAY(int32_t, level->width * level->height);
    for (int i = 0; i < level->width * level->height; i++) {
        steps[i] = FLOOD_UNREACHED;
    }
    return steps;
}

void flood_from(const Level *level, Vec start, int32_t *steps)
{
    Vec *queue = NEW_ARRAY(Vec, level->width * level->height);
    int queued = 0;
    queue[queued++] = start;
    steps[start.y * level->width + start.x] = 0;
    for (int i = 0; i < queued; i++) {
        int32_t further = flood_steps(level, steps, queue[i]) + 1;
        for (int side = 0; side < COUNT_OF(SIDES); side++) {
            Vec next = vec_add(queue[i], SIDES[side]);
            if (!level_is_wall(level, next) && flood_steps(level, steps, next) > further) {
                steps[next.y * level->width + next.x] = further;
                queue[queued++] = next;
            }
        }
    }
    free(queue);
}
