#include "common/maps/tiled/plan.h"

#include "common/level/builder.h"

static int tile_index(Vec tile)
{
    return (int)((uint32_t)tile.y % LEVEL_SIDE_MAX * LEVEL_SIDE_MAX +
                 (uint32_t)tile.x % LEVEL_SIDE_MAX);
}

static void stretch(int32_t *start, int32_t *length, int to)
{
    int end = *length == 0 ? to + 1 : max_int(*start + *length, to + 1);
    *start = *length == 0 ? to : min_int(*start, to);
    *length = end - *start;
}

static bool grow_to_hold(Plan *plan, Vec tile, Error *error)
{
    if (plan->is_finite) {
        return true;
    }
    stretch(&plan->corner.x, &plan->size.x, tile.x);
    stretch(&plan->corner.y, &plan->size.y, tile.y);
    if (plan->size.x > LEVEL_SIDE_MAX || plan->size.y > LEVEL_SIDE_MAX) {
        return error_set(error, "tile %d, %d: stretches the level past the limit of %d x %d tiles",
                         tile.x, tile.y, LEVEL_SIDE_MAX, LEVEL_SIDE_MAX);
    }
    return true;
}

bool plan_add_tile(Plan *plan, Vec tile, TileTypeId type, Error *error)
{
    if (!grow_to_hold(plan, tile, error)) {
        return false;
    }
    // Beyond a finite map's edge, all is solid already.
    Vec inside = vec_sub(tile, plan->corner);
    if (inside.x >= 0 && inside.y >= 0 && inside.x < plan->size.x && inside.y < plan->size.y) {
        uint8_t *there = &plan->tiles[tile_index(tile)];
        *there = *there == TILE_WALL ? TILE_WALL : (uint8_t)type;
    }
    return true;
}

bool plan_add_object(Plan *plan, const Placement *placement, int id, Error *error)
{
    if (plan->object_count == LEVEL_OBJECTS_MAX) {
        return error_set(error, "past the limit of %d objects", LEVEL_OBJECTS_MAX);
    }
    plan->objects[plan->object_count++] = (PlannedObject){*placement, id};
    return grow_to_hold(plan, placement->tile, error);
}

TileTypeId plan_tile(const Plan *plan, Vec tile)
{
    return plan->tiles[tile_index(tile)];
}

Error plan_name_object(const Placement *placement, int id)
{
    Error name;
    error_set(&name, "%s at tile %d, %d (object %d)", placement->kind, placement->tile.x,
              placement->tile.y, id);
    return name;
}

Level *plan_build(const Plan *plan, const LevelInfo *info, LevelFault *fault)
{
    LevelBuilder *builder = builder_begin(info, max_int(plan->size.x, 1), max_int(plan->size.y, 1));
    builder_set_origin(builder, plan->corner);
    for (Vec tile = {0}; tile.y < plan->size.y; tile.y++) {
        for (tile.x = 0; tile.x < plan->size.x; tile.x++) {
            builder_tile(builder, tile, plan_tile(plan, vec_add(plan->corner, tile)));
        }
    }
    for (int i = 0; i < plan->object_count; i++) {
        Placement placement = plan->objects[i].placement;
        placement.tile = vec_sub(placement.tile, plan->corner);
        builder_place_numbered(builder, &placement, plan->objects[i].id);
    }
    return builder_finish_placed(builder, fault);
}
