// Level Fault: why the map of `--level` cannot be played, over a plan of it around the place.
#include <string.h>

#include "client/screens/figures.h"
#include "client/screens/page.h"
#include "common/base/text.h"

// Of the part of the map that is shown, in tiles.
enum { ACROSS_MAX = 64, DOWN_MAX = 27 };

typedef enum {
    CELL_FLOOR,
    CELL_WALL,
    CELL_GROUND,
    CELL_OBJECT,
    CELL_SPAWN,
    CELL_LANTERN,
    CELL_OUTSIDE,
} Cell;

typedef struct {
    Vec corner, size;
} Crop;

static void paint_plan(Canvas *canvas, const Widget *figure, Box box, float opacity)
{
    Colour palette[] = {
        [CELL_FLOOR] = DEEP_NIGHT, [CELL_WALL] = VIOLET,         [CELL_GROUND] = RGB(0x27588F),
        [CELL_OBJECT] = MIST,      [CELL_SPAWN] = RGB(0x8FE3A0), [CELL_LANTERN] = AMBER,
        [CELL_OUTSIDE] = PLATE};
    figure_paint_grid(canvas, figure, box, palette, opacity);
}

// A frame round a tile. The figure's value is the crop's size and the tile's place in it.
static void paint_frame(Canvas *canvas, const Widget *figure, Box box, float opacity)
{
    char *at = NULL;
    Vec size = {(int)SDL_strtol(figure->value, &at, 10), 0};
    size.y = (int)SDL_strtol(at, &at, 10);
    Vec tile = {(int)SDL_strtol(at, &at, 10), 0};
    tile.y = (int)SDL_strtol(at, &at, 10);
    SDL_Rect cell = figure_grid_cell(canvas, box, size.x, size.y);
    int line = max_int(2, cell.w / 5);
    int side = cell.w + 4 * line;
    SDL_Point from = {cell.x + tile.x * cell.w - 2 * line, cell.y + tile.y * cell.w - 2 * line};
    const SDL_Rect edges[] = {{from.x, from.y, side, line},
                              {from.x, from.y + side - line, side, line},
                              {from.x, from.y, line, side},
                              {from.x + side - line, from.y, line, side}};
    for (int i = 0; i < COUNT_OF(edges); i++) {
        canvas_fill_pixels(canvas, edges[i], colour_fade(figure->style.colour, opacity));
    }
}

// Along one side: as much of the map as fits, with the fault in it even if that is off the map.
static void frame_side(int32_t *start, int32_t *length, int focus, int length_max)
{
    int low = min_int(*start, focus);
    int high = max_int(*start + *length, focus + 1);
    *length = min_int(high - low, length_max);
    *start = clamp_int(focus - *length / 2, low, high - *length);
}

static bool crop_holds(Crop crop, Vec tile)
{
    tile = vec_sub(tile, crop.corner);
    return tile.x >= 0 && tile.y >= 0 && tile.x < crop.size.x && tile.y < crop.size.y;
}

static Cell cell_of_tile(const Plan *plan, Vec tile)
{
    if (!crop_holds((Crop){plan->corner, plan->size}, tile)) {
        return CELL_OUTSIDE;
    }
    TileTypeId type = plan_tile(plan, tile);
    return type == TILE_FLOOR ? CELL_FLOOR : (type == TILE_WALL ? CELL_WALL : CELL_GROUND);
}

static Cell cell_of_object(const Placement *object)
{
    if (strcmp(object->kind, "spawn") == 0) {
        return CELL_SPAWN;
    }
    return strcmp(object->kind, "lantern") == 0 ? CELL_LANTERN : CELL_OBJECT;
}

static void show_plan(Ui *ui, Box box, const Plan *plan, const LevelFault *fault)
{
    Vec focus = fault->has_tile ? fault->tile : vec_add(plan->corner, vec_scale(plan->size, 1, 2));
    Crop crop = {plan->corner, plan->size};
    frame_side(&crop.corner.x, &crop.size.x, focus.x, ACROSS_MAX);
    frame_side(&crop.corner.y, &crop.size.y, focus.y, DOWN_MAX);
    char cells[(ACROSS_MAX + 1) * DOWN_MAX + 1] = "";
    int pitch = crop.size.x + 1;
    for (int i = 0; i < pitch * crop.size.y; i++) {
        Vec tile = vec_add(crop.corner, (Vec){i % pitch, i / pitch});
        cells[i] = (char)(i % pitch == crop.size.x ? '\n' : '0' + cell_of_tile(plan, tile));
    }
    for (int i = 0; i < plan->object_count; i++) {
        const Placement *object = &plan->objects[i].placement;
        Vec at = vec_sub(object->tile, crop.corner);
        if (crop_holds(crop, object->tile)) {
            cells[at.y * pitch + at.x] = (char)('0' + cell_of_object(object));
        }
    }
    ui_figure(ui, box, paint_plan, cells, WHITE);
    if (fault->has_tile) {
        Vec at = vec_sub(focus, crop.corner);
        ShortText place = short_text("%d %d %d %d", crop.size.x, crop.size.y, at.x, at.y);
        ui_figure(ui, box, paint_frame, place.text, RGB(0xFF4D5E));
    }
}

static void enter(Context *context)
{
    client_session_end(&context->session);
}

static void update(Context *context)
{
    Ui *ui = &context->ui;
    const TiledMap *map = context->level_watch.map;
    const LevelFault *fault = &map->source.fault;
    Page page = page_open(context, "The level has a fault", 1100, 666);
    ui_paragraph(ui, cut_top(&page.body, 84), coloured(BODY_STYLE, EMBER),
                 level_watch_shorten(map->source.path.text, fault->error.text));
    if (map->plan.size.x > 0 && map->plan.size.y > 0) {
        ui_well(ui, page.body);
        show_plan(ui, box_inset(page.body, 14), &map->plan, fault);
    } else {
        page_empty(context, page.body, "hud/lantern_dark", "None of the map could be read.");
    }
    if (page_exit(context, &page, "Title")) {
        flow_signal(context, SIGNAL_LEAVE);
    }
    ui_label(ui, page.footer, right_aligned(NOTE_STYLE), "Mend it and save, and it plays at once.");
}

const Screen LEVEL_FAULT_SCREEN = {
    .state.name = "Level Fault",
    .enter = enter,
    .update = update,
    .scenery = SCENERY_DARK,
};
