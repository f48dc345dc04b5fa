#include "tests/frame_bench/largest.h"

#include "common/level/builder.h"

enum { MIDDLE = LEVEL_SIDE_MAX / 2, PILLAR_SPACING = 4, LANTERNS_ACROSS = 45 };

Level *largest_level(Error *error)
{
    LevelBuilder *builder =
        builder_begin(&(LevelInfo){.name = LARGEST_NAME}, LEVEL_SIDE_MAX, LEVEL_SIDE_MAX);
    for (int y = 1; y < LEVEL_SIDE_MAX; y += PILLAR_SPACING) {
        for (int x = 1; x < LEVEL_SIDE_MAX; x += PILLAR_SPACING) {
            builder_wall(builder, (Vec){x, y});
        }
    }
    builder_place(builder, &(Placement){.kind = "spawn", .tile = {MIDDLE + 1, MIDDLE}});
    for (int i = 0; i < LEVEL_OBJECTS_MAX - 1; i++) {
        Vec step = {i % LANTERNS_ACROSS - LANTERNS_ACROSS / 2,
                    i / LANTERNS_ACROSS - LANTERNS_ACROSS / 2};
        builder_place(builder, &(Placement){.kind = "lantern",
                                            .tile = {MIDDLE + 2 * step.x, MIDDLE + 2 * step.y}});
    }
    return builder_finish(builder, error);
}

void largest_light_all(View *view)
{
    for (int i = 0; i < view->entity_count; i++) {
        if (view->entities[i].type == ENTITY_LANTERN) {
            view->entities[i].state = LANTERN_LIT;
        }
    }
}
