// Walls join up without a picture for each junction. One block is stamped on every wall tile and
// again half-way to each neighbour, a coat at a time, so each coat hides the seams of the last.
#include "client/layers/world/tiles.h"

#include "client/layers/paint/stamp.h"
#include "client/layers/world/camera.h"
#include "common/base/rng.h"

typedef struct Coat {
    void (*paint)(const Patch *patch, const struct Coat *coat, Vec tile);
    const char *art; // In the theme's folder.
    int variants;    // How many numbered pictures there are to choose from.
    int percent;     // Of the tiles that could have it.
    int stray;       // How far it may be from the middle of its tile, in world units.
} Coat;

// Places are rounded from the level's corner, so that neighbouring patches agree to the pixel.
static void put(const Patch *patch, Stamp stamp, Vec tile, Vec shift)
{
    Canvas *canvas = patch->canvas;
    Point at = camera_ground(vec_add(tile_centre(tile), shift));
    Point corner = camera_ground(vec_scale(patch->first, TILE, 1));
    int x = canvas_pixels(canvas, at.x) - canvas_pixels(canvas, corner.x);
    int y = canvas_pixels(canvas, at.y) - canvas_pixels(canvas, corner.y);
    stamp.hue = patch->hue;
    stamp.is_kept = true; // Or standing still would lose the art that the next step needs.
    stamp_draw(canvas, stamp, (Point){(float)x / canvas->scale, (float)y / canvas->scale}, 1);
}

static bool is_wall(const Patch *patch, Vec tile, int right, int down)
{
    Vec near = {tile.x + right, tile.y + down};
    return level_is_wall(patch->level, near) && !TILE_TYPES[level_tile(patch->level, near)].art;
}

// The same tile always gets the same variant.
static void scatter_from(const Patch *patch, const Coat *coat, Vec tile, const char *folder)
{
    Rng rng = {(uint64_t)(tile.y * 1021 + tile.x) * 131 + (uint64_t)coat->percent};
    if (rng_percent(&rng, coat->percent)) {
        ShortText name = short_text("%s/%s_%d", folder, coat->art, rng_below(&rng, coat->variants));
        Vec shift;
        shift.x = rng_between(&rng, -coat->stray, coat->stray);
        shift.y = rng_between(&rng, -coat->stray, coat->stray);
        put(patch, (Stamp){.parts = {name.text}, .is_mirrored = rng_percent(&rng, 50)}, tile,
            shift);
    }
}

static void pave(const Patch *patch, const Coat *coat, Vec tile)
{
    scatter_from(patch, coat, tile, patch->theme->floor_folder);
}

static void scatter(const Patch *patch, const Coat *coat, Vec tile)
{
    scatter_from(patch, coat, tile, patch->theme->folder);
}

static void scatter_on_wall(const Patch *patch, const Coat *coat, Vec tile)
{
    if (is_wall(patch, tile, 0, 0)) {
        scatter(patch, coat, tile);
    }
}

static void scatter_on_face(const Patch *patch, const Coat *coat, Vec tile)
{
    if (!is_wall(patch, tile, 0, 1)) {
        scatter_on_wall(patch, coat, tile);
    }
}

// Only well inside a thick wall, where it cannot hide the floor or be taken for something in play.
static void scatter_on_mass(const Patch *patch, const Coat *coat, Vec tile)
{
    bool is_inside = true;
    for (int i = 0; i < 9; i++) {
        is_inside = is_inside && is_wall(patch, tile, i % 3 - 1, i / 3 - 1);
    }
    if (is_inside) {
        scatter(patch, coat, tile);
    }
}

static void cast_shadow(const Patch *patch, const Coat *coat, Vec tile)
{
    if (is_wall(patch, tile, 0, 0)) {
        put(patch, STAMP(coat->art), tile, (Vec){0, 0});
    }
}

static void raise_face(const Patch *patch, const Coat *coat, Vec tile)
{
    if (is_wall(patch, tile, 0, 0)) {
        ShortText name = short_text("%s/%s", patch->theme->folder, coat->art);
        put(patch, STAMP(name.text), tile, (Vec){0, 0});
        if (is_wall(patch, tile, -1, 0)) {
            put(patch, STAMP(name.text), tile, (Vec){-TILE / 2, 0});
        }
    }
}

static void join_up(const Patch *patch, const Coat *coat, Vec tile)
{
    ShortText name = short_text("%s/%s", patch->theme->folder, coat->art);
    for (int corner = 0; corner < 4; corner++) {
        Vec half = {corner % 2, corner / 2};
        if (is_wall(patch, tile, 0, 0) && is_wall(patch, tile, half.x, 0) &&
            is_wall(patch, tile, 0, half.y) && is_wall(patch, tile, half.x, half.y)) {
            put(patch, STAMP(name.text), tile, vec_scale(half, TILE, 2));
        }
    }
}

static const Coat FLOOR_COATS[] = {
    {pave, "floor", THEME_FLOORS, 100, 0},
    {scatter, "litter", THEME_LITTER, 13, TILE / 10},
    {.paint = join_up, .art = "skirt"},
    {.paint = cast_shadow, .art = "mark/wall_shadow"},
};

static const Coat WALL_COATS[] = {
    {.paint = raise_face, .art = "face"},
    {scatter_on_face, "hanging", THEME_HANGINGS, 22, 0},
    {.paint = join_up, .art = "edge"},
    {.paint = join_up, .art = "rim"},
    {.paint = join_up, .art = "top"},
    {scatter_on_wall, "trim", THEME_TRIMS, 80, 0},
    {scatter_on_mass, "feature", THEME_FEATURES, 42, TILE / 5},
};

// Art overhangs its tile, so the tiles around the patch are painted too.
static void paint_coats(const Patch *patch, const Coat *coats, int count)
{
    for (int i = 0; i < count; i++) {
        for (int y = -1; y <= patch->side; y++) {
            for (int x = -1; x <= patch->side; x++) {
                coats[i].paint(patch, &coats[i], vec_add(patch->first, (Vec){x, y}));
            }
        }
    }
}

void tiles_paint_floor(Patch patch)
{
    patch.hue = 0;
    paint_coats(&patch, FLOOR_COATS, COUNT_OF(FLOOR_COATS));
}

void tiles_paint_walls(Patch patch)
{
    patch.hue = patch.theme->wall_hue;
    paint_coats(&patch, WALL_COATS, COUNT_OF(WALL_COATS));
}
