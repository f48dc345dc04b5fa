#include "client/layers/world/light_grid.h"

#include <math.h>
#include <string.h>

_Static_assert(LANTERN_RADIUS <= LAMP_RADIUS, "a pool is too small for a lantern");

enum {
    FLAME_RADIUS = TILE / 7,
    // The lowest cells of a wall are its face, which light climbs almost undimmed.
    FACE_CELLS = 4,
    // Of 256: what is left of the light after each cell of wall.
    KEPT_ON_FACE = 244,
    KEPT_ON_TOP = 176,
};

static int brightness(int64_t distance_squared, int radius)
{
    return (int)(255 - 255 * sqrtf((float)distance_squared) / (float)radius);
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
    int clear = 0;
    for (int i = 0; i < COUNT_OF(PROBES); i++) {
        clear += sees_flame(grid, level, first.x + PROBES[i].x, first.y + PROBES[i].y);
    }
    for (int y = first.y; clear > 0 && y < first.y + CELLS_PER_TILE; y++) {
        for (int x = first.x; x < first.x + CELLS_PER_TILE; x++) {
            if (clear == COUNT_OF(PROBES) || sees_flame(grid, level, x, y)) {
                Vec away = vec_sub(cell_centre(grid, x, y), grid->source);
                grid->cells[y][x] = (uint8_t)max_int(brightness(vec_dot(away, away), grid->radius), 0);
            }
        }
    }
}

static void light_floor(LightGrid *grid, const Level *level)
{
    memset(grid->cells, 0, sizeof grid->cells);
    for (int y = 0; y <= 2 * LIGHT_GRID_REACH_TILES; y++) {
        for (int x = 0; x <= 2 * LIGHT_GRID_REACH_TILES; x++) {
            Vec tile = vec_add(grid->first_tile, (Vec){x, y});
            if (!level_is_wall(level, tile) && is_within_reach(grid, tile)) {
                light_tile(grid, level, vec_scale((Vec){x, y}, CELLS_PER_TILE, 1));
            }
        }
    }
}

// Carries light into one tile of wall from the side that `step` points away from.
static void soak(LightGrid *grid, Vec tile, Vec step)
{
    for (int i = 0; i < CELLS_PER_TILE * CELLS_PER_TILE; i++) {
        int across = step.x < 0 ? CELLS_PER_TILE - 1 - i % CELLS_PER_TILE : i % CELLS_PER_TILE;
        int down = step.y < 0 ? CELLS_PER_TILE - 1 - i / CELLS_PER_TILE : i / CELLS_PER_TILE;
        int x = tile.x * CELLS_PER_TILE + across;
        int y = tile.y * CELLS_PER_TILE + down;
        int kept = step.y < 0 && down >= CELLS_PER_TILE - FACE_CELLS ? KEPT_ON_FACE : KEPT_ON_TOP;
        int carried = grid->cells[y - step.y][x - step.x] * kept / 256;
        grid->cells[y][x] = (uint8_t)max_int(grid->cells[y][x], carried);
    }
}

// A wall takes the light of the floor beside it, which dies away before the far side.
static void light_walls(LightGrid *grid, const Level *level)
{
    static const Vec STEPS[] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        for (int y = 1; y < 2 * LIGHT_GRID_REACH_TILES; y++) {
            for (int x = 1; x < 2 * LIGHT_GRID_REACH_TILES; x++) {
                Vec tile = vec_add(grid->first_tile, (Vec){x, y});
                if (level_is_wall(level, tile) && is_within_reach(grid, tile)) {
                    soak(grid, (Vec){x, y}, STEPS[i]);
                }
            }
        }
    }
}

// The pool's border is dark, so it can be treated as one long row.
static void blur(LightGrid *grid, int stride)
{
    uint8_t sharp[sizeof grid->cells + (size_t)2 * LIGHT_GRID_SIDE] = {0};
    const uint8_t *from = memcpy(sharp + LIGHT_GRID_SIDE, grid->cells, sizeof grid->cells);
    uint8_t *to = (uint8_t *)grid->cells;
    for (int i = 0; i < LIGHT_GRID_SIDE * LIGHT_GRID_SIDE; i++) {
        to[i] = (uint8_t)((from[i - stride] + 2 * from[i] + from[i + stride]) / 4);
    }
}

void light_grid_shine(LightGrid *grid, const Level *level, Vec source, int radius)
{
    if (vec_equal(grid->source, source) && grid->radius == radius) {
        return;
    }
    grid->source = source;
    grid->radius = radius;
    grid->first_tile =
        vec_sub(tile_of(source), (Vec){LIGHT_GRID_REACH_TILES, LIGHT_GRID_REACH_TILES});
    light_floor(grid, level);
    light_walls(grid, level);
    for (int pass = 0; pass < 2; pass++) {
        blur(grid, 1);
        blur(grid, LIGHT_GRID_SIDE);
    }
}
