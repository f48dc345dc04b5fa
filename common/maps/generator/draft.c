#include "common/maps/generator/draft.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/level/flood.h"

MazeDraft draft_begin(LevelInfo info, Vec size, uint64_t seed)
{
    MazeDraft draft = {
        .shape = {.width = size.x, .height = size.y}, .rng = {seed}, .steps_max = UNREACHED};
    TEXT_COPY(info.theme, level_theme_name(rng_below(&draft.rng, LEVEL_BASE_THEMES)));
    draft.builder = builder_begin(&info, size.x, size.y);
    draft.shape.walls = NEW_ARRAY(uint8_t, size.x * size.y);
    draft.steps = NEW_ARRAY(int32_t, size.x * size.y);
    for (int i = 0; i < size.x * size.y; i++) {
        draft.steps[i] = UNREACHED;
    }
    draft_fill(&draft, (Vec){0}, size, TILE_WALL);
    return draft;
}

void draft_fill(MazeDraft *draft, Vec corner, Vec size, TileTypeId type)
{
    for (int y = corner.y; y < corner.y + size.y; y++) {
        memset(&draft->shape.walls[y * draft->shape.width + corner.x], (int)type, size.x);
    }
}

void draft_place(MazeDraft *draft, const char *kind, const char *detail, Vec tile)
{
    Placement placement = {.tile = tile};
    TEXT_COPY(placement.kind, kind);
    TEXT_COPY(placement.detail, detail);
    builder_place(draft->builder, &placement);

    Flood flood;
    flood_init(&flood, &draft->shape);
    flood_begin(&flood, tile);
    while (flood_radius(&flood) < draft->steps_max) {
        flood_spread(&flood, draft->shape.width);
    }
    draft->steps_max = 0;
    int32_t *steps = draft->steps;
    for (Vec at = {0}; at.y < draft->shape.height; at.y++) {
        for (at.x = 0; at.x < draft->shape.width; at.x++, steps++) {
            if (!level_is_wall(&draft->shape, at)) {
                *steps = min_int(*steps, flood_steps(&flood, at));
                draft->steps_max = max_int(draft->steps_max, *steps);
            }
        }
    }
    flood_free(&flood);
}

static Vec find_remote_tile(MazeDraft *draft)
{
    const Level *shape = &draft->shape;
    // Taking the very farthest would put everything in corners.
    int far_enough = draft->steps_max - draft->steps_max / 5;
    int chosen = 0;
    for (int i = 0, seen = 0; i < shape->width * shape->height; i++) {
        if (!shape->walls[i] && draft->steps[i] >= far_enough &&
            rng_below(&draft->rng, ++seen) == 0) {
            chosen = i;
        }
    }
    return (Vec){chosen % shape->width, chosen / shape->width};
}

void draft_scatter(MazeDraft *draft, const char *kind, const char *detail, int count)
{
    for (int i = 0; i < count; i++) {
        draft_place(draft, kind, detail, find_remote_tile(draft));
    }
}

void draft_scatter_twins(MazeDraft *draft, const char *detail, int steps)
{
    Vec first = find_remote_tile(draft);
    draft_place(draft, "lantern", detail, first);
    Flood flood;
    flood_init(&flood, &draft->shape);
    flood_begin(&flood, first);
    while (flood_radius(&flood) < steps) {
        flood_spread(&flood, steps);
    }
    // Of the tiles in reach, the one with the most room.
    Vec second = first;
    for (int i = 0, most = 0; i < flood.tail; i++) {
        Vec tile = flood_tile(&flood, i);
        int room = draft->steps[tile.y * draft->shape.width + tile.x];
        if (room >= most) {
            most = room;
            second = tile;
        }
    }
    flood_free(&flood);
    draft_place(draft, "lantern", detail, second);
}

void draft_cancel(MazeDraft *draft)
{
    builder_cancel(draft->builder);
    free(draft->shape.walls);
    free(draft->steps);
}

Level *draft_finish(MazeDraft *draft)
{
    for (Vec tile = {0}; tile.y < draft->shape.height; tile.y++) {
        for (tile.x = 0; tile.x < draft->shape.width; tile.x++) {
            builder_tile(draft->builder, tile, level_tile(&draft->shape, tile));
        }
    }
    free(draft->shape.walls);
    free(draft->steps);
    Error error;
    Level *level = builder_finish(draft->builder, &error);
    assert(level && "a generator leaves its floor in one piece");
    return level;
}
