// Tilt. Blocks, bumpers and pits, mirrored four ways, with room all round each to roll past. Later
// floors have more pits, and wider ones.
#include "common/base/hash.h"
#include "common/level/sight.h"
#include "common/maps/generator/draft.h"
#include "common/maps/generator/generator.h"

enum { WIDTH = VIEW_WIDTH / TILE, HEIGHT = VIEW_HEIGHT / TILE, LANTERNS_MAX = 9 };

// Each plot of the top left quarter is two tiles square, and holds one obstacle.
static const Vec PLOTS[] = {{4, 4}, {8, 4}, {12, 4}, {6, 8}, {10, 8}};

enum { PLOT_SIDE = 2, BUMPERS = 2, PITS_MAX = 3, STAGES_A_PIT = 2, WIDE_PITS_FROM = 3 };

static Vec mirrored(Vec corner, Vec size, int quarter)
{
    return (Vec){quarter & 1 ? WIDTH - corner.x - size.x : corner.x,
                 quarter & 2 ? HEIGHT - corner.y - size.y : corner.y};
}

// Nothing is scattered on an obstacle or beside it.
static void add_obstacle(MazeDraft *draft, Vec corner, Vec size, TileTypeId type)
{
    draft_fill(draft, corner, size, type);
    for (int y = corner.y - 1; y <= corner.y + size.y; y++) {
        for (int x = corner.x - 1; x <= corner.x + size.x; x++) {
            draft->steps[y * WIDTH + x] = 0;
        }
    }
}

static void add_obstacles(MazeDraft *draft, int stage)
{
    int pits = min_int(1 + stage / STAGES_A_PIT, PITS_MAX);
    int first = rng_below(&draft->rng, COUNT_OF(PLOTS));
    for (int i = 0; i < COUNT_OF(PLOTS); i++) {
        TileTypeId type = i < pits ? TILE_PIT : i < pits + BUMPERS ? TILE_BUMPER : TILE_WALL;
        int length = type == TILE_BUMPER ? 1 : PLOT_SIDE;
        int breadth = type == TILE_PIT && stage >= WIDE_PITS_FROM ? PLOT_SIDE : 1;
        Vec size = rng_percent(&draft->rng, 50) ? (Vec){length, breadth} : (Vec){breadth, length};
        // Every other plot in turn, so that two of a kind are seldom neighbours.
        Vec corner = PLOTS[(first + 2 * i) % COUNT_OF(PLOTS)];
        size.y = min_int(size.y, HEIGHT / 2 - corner.y);
        corner.x += rng_between(&draft->rng, 0, PLOT_SIDE - size.x);
        for (int quarter = 0; quarter < 4; quarter++) {
            add_obstacle(draft, mirrored(corner, size, quarter), size, type);
        }
    }
}

Level *generate_field(int stage, uint64_t seed)
{
    const LevelInfo info = {
        .name = "field",
        .title = "The Tilting Field",
        .hint = "Light every lantern three times over. Roll in twice and one goes out.",
        .modes = "tilt",
        .is_lit = true};
    MazeDraft draft = draft_begin(info, (Vec){WIDTH, HEIGHT}, hash_int(seed, stage));
    draft_fill(&draft, (Vec){3, 3}, (Vec){WIDTH - 6, HEIGHT - 6}, false);
    add_obstacles(&draft, stage);
    for (int quarter = 0; quarter < 4; quarter++) {
        Vec near_middle = {WIDTH / 2 - 2, HEIGHT / 2 - 2};
        draft_place(&draft, "spawn", "", mirrored(near_middle, (Vec){1, 1}, quarter));
    }
    draft_scatter(&draft, "lantern", "", 5 + clamp_int(stage / 2, 0, LANTERNS_MAX - 5));
    // The rim is opened last. Orbs roll along it, and would put out any lantern that stood there.
    draft_fill(&draft, (Vec){1, 1}, (Vec){WIDTH - 2, 2}, false);
    draft_fill(&draft, (Vec){1, HEIGHT - 3}, (Vec){WIDTH - 2, 2}, false);
    draft_fill(&draft, (Vec){1, 1}, (Vec){2, HEIGHT - 2}, false);
    draft_fill(&draft, (Vec){WIDTH - 3, 1}, (Vec){2, HEIGHT - 2}, false);
    return draft_finish(&draft);
}
