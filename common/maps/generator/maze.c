// Endless coop. Cells of floor are joined into one maze, then given loops, rooms and objects.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/hash.h"
#include "common/base/text.h"
#include "common/level/flood.h"
#include "common/maps/generator/draft.h"
#include "common/maps/generator/generator.h"

enum {
    CORRIDOR = 2,
    PITCH = 4, // A corridor and the wall beside it.
    ROOM = PITCH + CORRIDOR,
    DETOUR_MAX = 9 * PITCH, // The longest walk to the other side of a wall.
    TWIN_STEPS = 12,
    GROWTH_MAX = 12, // Mazes stop growing here, so that a round still takes four minutes.
};

// Dens are added in this order as the nights go on.
static const char *const DENS[] = {"chaser,flanker,snuffer",  "chaser,ambusher,flanker",
                                   "chaser,ambusher,flanker", "ambusher,flanker",
                                   "chaser,snuffer",          "chaser,ambusher,flanker",
                                   "chaser,flanker"};

struct Maze {
    MazeDraft draft;
    Vec cells;
    int depth;
    int steps_done;
    Flood nearby; // What lies within a detour of the cell in hand.
};

static Vec cell_corner(Vec cell)
{
    return (Vec){1 + cell.x * PITCH, 1 + cell.y * PITCH};
}

static bool has_cell(const Maze *maze, Vec cell)
{
    return cell.x >= 0 && cell.y >= 0 && cell.x < maze->cells.x && cell.y < maze->cells.y;
}

static bool is_uncarved(const Maze *maze, Vec cell, Vec side)
{
    return level_is_wall(&maze->draft.shape, cell_corner(vec_add(cell, side)));
}

static bool is_shut(const Maze *maze, Vec cell, Vec side)
{
    return level_is_wall(&maze->draft.shape,
                         vec_add(cell_corner(cell), vec_scale(side, CORRIDOR, 1)));
}

static bool is_long_way_round(const Maze *maze, Vec cell, Vec side)
{
    return flood_steps(&maze->nearby, cell_corner(vec_add(cell, side))) > DETOUR_MAX;
}

// Carves to a random neighbour that passes `test`. False if there is none.
static bool carve_onward(Maze *maze, Vec cell, bool (*test)(const Maze *, Vec, Vec), Vec *reached)
{
    int choices = 0;
    for (int i = 0; i < COUNT_OF(NEIGHBOUR_STEPS); i++) {
        Vec next = vec_add(cell, NEIGHBOUR_STEPS[i]);
        if (has_cell(maze, next) && test(maze, cell, NEIGHBOUR_STEPS[i]) &&
            rng_below(&maze->draft.rng, ++choices) == 0) {
            *reached = next;
        }
    }
    if (choices > 0) {
        Vec first = {min_int(cell.x, reached->x), min_int(cell.y, reached->y)};
        Vec size = cell.y == reached->y ? (Vec){ROOM, CORRIDOR} : (Vec){CORRIDOR, ROOM};
        draft_fill(&maze->draft, cell_corner(first), size, TILE_FLOOR);
    }
    return choices > 0;
}

static void carve_tree(Maze *maze, Vec start)
{
    Vec *lag_history = NEW_ARRAY(Vec, maze->cells.x * maze->cells.y + 1);
    lag_history[0] = start;
    for (int length = 1; length > 0;) {
        length +=
            carve_onward(maze, lag_history[length - 1], is_uncarved, &lag_history[length]) ? 1 : -1;
    }
    free(lag_history);
}

// In the dark, a lantern just over the wall must not be half the maze away.
static void carve_shortcut(Maze *maze, Vec cell)
{
    flood_begin(&maze->nearby, cell_corner(cell));
    while (flood_radius(&maze->nearby) < DETOUR_MAX) {
        flood_spread(&maze->nearby, DETOUR_MAX);
    }
    carve_onward(maze, cell, is_long_way_round, &(Vec){0});
}

// A dead end is a cheap death.
static void carve_second_way(Maze *maze, Vec cell)
{
    int ways = 0;
    for (int i = 0; i < COUNT_OF(NEIGHBOUR_STEPS); i++) {
        ways += !is_shut(maze, cell, NEIGHBOUR_STEPS[i]);
    }
    if (ways < 2) {
        carve_onward(maze, cell, is_shut, &(Vec){0});
    }
}

static void carve_loops(Maze *maze, int row)
{
    for (Vec cell = {0, row}; cell.x < maze->cells.x; cell.x++) {
        carve_shortcut(maze, cell);
        carve_second_way(maze, cell);
    }
}

static void carve_rooms(Maze *maze, Vec home, int count)
{
    draft_fill(&maze->draft, cell_corner(home), (Vec){ROOM, ROOM}, TILE_FLOOR);
    for (int i = 0; i < count; i++) {
        Vec cell = {.x = rng_below(&maze->draft.rng, maze->cells.x - 1)};
        cell.y = rng_below(&maze->draft.rng, maze->cells.y - 1);
        draft_fill(&maze->draft, cell_corner(cell), (Vec){ROOM, ROOM}, TILE_FLOOR);
    }
}

static Vec home_cell(const Maze *maze)
{
    return (Vec){maze->cells.x / 2 - 1, maze->cells.y / 2 - 1};
}

static void scatter(Maze *maze, const char *kind, const char *detail, int number)
{
    if (strcmp(detail, "twin") == 0) {
        draft_scatter_twins(&maze->draft, short_text("twin,%d", number).text, TWIN_STEPS);
    } else {
        draft_scatter(&maze->draft, kind, detail, 1);
    }
}

// Places the object of this number, or returns false if there is none. After those at home the dens
// go first, which puts them farthest from it.
static bool furnish(Maze *maze, int number)
{
    static const struct {
        const char *kind;
        Vec at;
    } HOME[] = {{"spawn", {2, 3}}, {"spawn", {3, 3}},  {"keeper", {3, 1}},
                {"sword", {0, 5}}, {"shield", {5, 5}}, {"bow", {0, 0}}};
    const struct {
        const char *kind, *detail;
        int count;
    } scattered[] = {{"den", NULL, min_int(4 + maze->depth / 4, COUNT_OF(DENS))},
                     {"lantern", "twin", 1 + maze->depth / 4},
                     {"lantern", "great", 1 + maze->depth / 6},
                     {"lantern", "", 17 - maze->depth / 6},
                     {"flare", "", 4},
                     {"chest", "locked", 1},
                     {"key", "", 1},
                     {"chest", "", 1},
                     {"armour", "", 1}};
    if (number < COUNT_OF(HOME)) {
        Vec tile = vec_add(cell_corner(home_cell(maze)), HOME[number].at);
        draft_place(&maze->draft, HOME[number].kind, "", tile);
        return true;
    }
    number -= COUNT_OF(HOME);
    for (int i = 0; i < COUNT_OF(scattered); number -= scattered[i++].count) {
        if (number < scattered[i].count) {
            scatter(maze, scattered[i].kind,
                    scattered[i].detail ? scattered[i].detail : DENS[number], number);
            return true;
        }
    }
    return false;
}

Maze *maze_begin(int stage, int authored, uint64_t seed)
{
    int depth = clamp_int(stage - authored, 0, GROWTH_MAX);
    LevelInfo info = {.name = "endless",
                      .hint = "Nobody has mapped this far. Each night is wider than the last.",
                      .modes = "coop",
                      .clock_seconds = 240};
    snprintf(info.title, sizeof info.title, "Night %lld", stage + 1LL);

    Maze *maze = NEW(Maze);
    *maze = (Maze){.cells = {18 + depth / 2, 12 + depth / 4}, .depth = depth};
    maze->draft = draft_begin(info, vec_scale(maze->cells, PITCH, 1), hash_int(seed, stage));
    flood_init(&maze->nearby, &maze->draft.shape);
    carve_tree(maze, home_cell(maze));
    carve_rooms(maze, home_cell(maze), 9 + depth / 3);
    return maze;
}

Level *maze_step(Maze *maze)
{
    int step = maze->steps_done++;
    if (step < maze->cells.y) {
        carve_loops(maze, step);
        return NULL;
    }
    if (furnish(maze, step - maze->cells.y)) {
        return NULL;
    }
    Level *level = draft_finish(&maze->draft);
    flood_free(&maze->nearby);
    free(maze);
    return level;
}

void maze_cancel(Maze *maze)
{
    draft_cancel(&maze->draft);
    flood_free(&maze->nearby);
    free(maze);
}

Level *generate_maze(int stage, int authored, uint64_t seed)
{
    PendingLevel pending = {.maze = maze_begin(stage, authored, seed)};
    return pending_level_finish(&pending);
}
