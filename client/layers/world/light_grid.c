#include "client/layers/world/light_grid.h"

#include <math.h>
#include <string.h>

_Static_assert(LANTERN_RADIUS <= LAMP_RADIUS_MAX, "a pool is too small for a lantern");

enum {
    FLAME_RADIUS = TILE / 7,
    // The lowest cells of a wall are its face, which light climbs almost undimmed.
    FACE_CELLS = 4,
    // Of 256: what is left of the light after each cell of wall.
    KEPT_ON_FACE = 244,
    KEPT_ON_TOP = 176,
};

static int brightness(Vec away, float fall)
{
    return max_int((int)(255 - fall * sqrtf((float)(away.x * away.x + away.y * away.y))), 0);
}

static bool is_within_reach(const LightGrid *grid, Vec tile)
{
    return vec_within(tile_centre(tile), grid->source, grid->radius + 3 * TILE / 4);
}

static Vec cell_centre(const LightGrid *grid, int x, int y)
{
    return vec_add(vec_scale(grid->first_tile, TILE, 1),
                   (Vec){x * CELL + CELL / 2, y * CELL + CELL / 2});
}

// Neighbouring cells look at different sides of the flame. Once blurred, that gives a shadow whose
// edge is sharp at the wall and softer further off.
static bool sees_flame(const LightGrid *grid, const Level *level, int x, int y)
{
    Vec side = {x % 2 ? FLAME_RADIUS : -FLAME_RADIUS, y % 2 ? FLAME_RADIUS : -FLAME_RADIUS};
    return sight_is_clear(level, cell_centre(grid, x, y), vec_add(grid->source, side));
}

// A few probes settle most tiles. Only one that a shadow's edge crosses needs a ray for each cell.
static void light_tile(LightGrid *grid, const Level *level, Vec first)
{
    static const Vec PROBES[] = {{0, 0}, {7, 0}, {0, 7}, {7, 7}, {3, 1}, {1, 4}, {6, 3}, {4, 6}};
    float fall = 255.0F / (float)grid->radius;
    int clear = 0;
    for (int i = 0; i < COUNT_OF(PROBES); i++) {
        clear += sees_flame(grid, level, first.x + PROBES[i].x, first.y + PROBES[i].y);
    }
    for (int y = first.y; clear > 0 && y < first.y + CELLS_PER_TILE; y++) {
        for (int x = first.x; x < first.x + CELLS_PER_TILE; x++) {
            if (clear == COUNT_OF(PROBES) || sees_flame(grid, level, x, y)) {
                Vec away = vec_sub(cell_centre(grid, x, y), grid->source);
                grid->cells[y * grid->side + x] = (uint8_t)brightness(away, fall);
            }
        }
    }
}

static void light_floor(LightGrid *grid, const Level *level)
{
    memset(grid->cells, 0, (size_t)grid->side * grid->side);
    for (int y = 0; y < grid->side / CELLS_PER_TILE; y++) {
        for (int x = 0; x < grid->side / CELLS_PER_TILE; x++) {
            Vec tile = vec_add(grid->first_tile, (Vec){x, y});
            if (!level_blocks(level, tile, BLOCKS_SIGHT) && is_within_reach(grid, tile)) {
                light_tile(grid, level, vec_scale((Vec){x, y}, CELLS_PER_TILE, 1));
            }
        }
    }
}

// Carries light into one tile of wall from the side that `step` points away from.
static void soak(LightGrid *grid, Vec tile, Vec step)
{
    uint8_t *corner = &grid->cells[(tile.y * grid->side + tile.x) * CELLS_PER_TILE];
    int behind = step.y * grid->side + step.x;
    for (int row = 0; row < CELLS_PER_TILE; row++) {
        int down = step.y < 0 ? CELLS_PER_TILE - 1 - row : row;
        int kept = step.y < 0 && row < FACE_CELLS ? KEPT_ON_FACE : KEPT_ON_TOP;
        uint8_t *cell = corner + down * grid->side + (step.x < 0 ? CELLS_PER_TILE - 1 : 0);
        for (int i = 0; i < CELLS_PER_TILE; i++, cell += step.x < 0 ? -1 : 1) {
            *cell = (uint8_t)max_int(*cell, cell[-behind] * kept >> 8);
        }
    }
}

// A wall takes the light of the floor beside it, which dies away before the far side.
static void light_walls(LightGrid *grid, const Level *level)
{
    static const Vec STEPS[] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        for (int y = 1; y < grid->side / CELLS_PER_TILE - 1; y++) {
            for (int x = 1; x < grid->side / CELLS_PER_TILE - 1; x++) {
                Vec tile = vec_add(grid->first_tile, (Vec){x, y});
                if (level_blocks(level, tile, BLOCKS_SIGHT) && is_within_reach(grid, tile)) {
                    soak(grid, (Vec){x, y}, STEPS[i]);
                }
            }
        }
    }
}

// Smooths eight cells at once, as alternate bytes in lanes of 16 bits.
static uint64_t smooth(uint64_t before, uint64_t at, uint64_t after)
{
    const uint64_t lanes = 0x00FF00FF00FF00FFU;
    uint64_t even = (before & lanes) + 2 * (at & lanes) + (after & lanes);
    uint64_t odd = (before >> 8 & lanes) + 2 * (at >> 8 & lanes) + (after >> 8 & lanes);
    return (even >> 2 & lanes) | (odd >> 2 & lanes) << 8;
}

static uint64_t eight_cells(const uint8_t *first)
{
    uint64_t cells = 0;
    memcpy(&cells, first, sizeof cells);
    return cells;
}

// The pool's border is dark, so it can be treated as one long row.
static void blur(LightGrid *grid, int stride)
{
    int count = grid->side * grid->side;
    uint8_t sharp[sizeof grid->cells + (size_t)2 * LIGHT_GRID_SIDE_MAX];
    uint8_t *from = memcpy(sharp + stride, grid->cells, count);
    memset(sharp, 0, stride);
    memset(from + count, 0, stride);
    for (int first = 0; first < count; first += (int)sizeof(uint64_t)) {
        const uint8_t *at = from + first;
        uint64_t cells =
            smooth(eight_cells(at - stride), eight_cells(at), eight_cells(at + stride));
        memcpy(grid->cells + first, &cells, sizeof cells);
    }
}

void light_grid_shine(LightGrid *grid, const Level *level, Vec source, int radius)
{
    if (vec_equal(grid->source, source) && grid->radius == radius) {
        return;
    }
    grid->source = source;
    grid->radius = radius;
    int reach = min_int(radius + TILE - 1, LAMP_RADIUS_MAX) / TILE + 1;
    grid->first_tile = vec_sub(tile_of(source), (Vec){reach, reach});
    grid->side = (2 * reach + 1) * CELLS_PER_TILE;
    light_floor(grid, level);
    light_walls(grid, level);
    for (int pass = 0; pass < 2; pass++) {
        blur(grid, 1);
        blur(grid, grid->side);
    }
}
