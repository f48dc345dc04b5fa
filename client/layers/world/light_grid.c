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

// Neighbouring cells look at different sides of the flame. Once blurred, that gives a shadow whose
// edge is sharp at the wall and softer further off.
static void light_floor(LightGrid *grid, const Level *level)
{
    Vec first = vec_scale(grid->first_tile, TILE, 1);
    for (int y = 0; y < LIGHT_GRID_SIDE; y++) {
        for (int x = 0; x < LIGHT_GRID_SIDE; x++) {
            Vec at = {first.x + x * CELL + CELL / 2, first.y + y * CELL + CELL / 2};
            Vec flame = vec_add(grid->source, (Vec){x % 2 ? FLAME_RADIUS : -FLAME_RADIUS,
                                                    y % 2 ? FLAME_RADIUS : -FLAME_RADIUS});
            Vec away = vec_sub(at, grid->source);
            bool is_lit =
                vec_within(at, grid->source, grid->radius) && sight_is_clear(level, at, flame);
            grid->cells[y][x] = is_lit ? (uint8_t)brightness(vec_dot(away, away), grid->radius) : 0;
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
                if (level_is_wall(level, vec_add(grid->first_tile, (Vec){x, y}))) {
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
