#include "client/screens/figures.h"

#include <string.h>

#include "client/engine/tween.h"
#include "client/layers/paint/stamp.h"
#include "common/defs/ghost_kind.h"

enum { HEAD_SIZE = 32 };

uint32_t figure_paint(const Widget *figure)
{
    Colour colour = figure->style.colour;
    return (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b);
}

static void paint_head(Canvas *canvas, const Widget *figure, Box box, float opacity)
{
    Stamp stamp = {.parts = {"hud/life"},
                   .paint = figure_paint(figure),
                   .growth = (int)(100 * SDL_min(box.w, box.h) / HEAD_SIZE) - 100};
    stamp_draw(canvas, stamp, box_centre(box), opacity);
}

void figure_head(Ui *ui, Box box, uint32_t paint)
{
    ui_figure(ui, box, paint_head, "", colour_of(paint));
}

SDL_Rect figure_grid_cell(const Canvas *canvas, Box box, int columns, int rows)
{
    SDL_Rect area = canvas_rect(canvas, box);
    int side = max_int(1, min_int(area.w / columns, area.h / rows));
    return (SDL_Rect){area.x + (area.w - side * columns) / 2, area.y + (area.h - side * rows) / 2,
                      side, side};
}

void figure_paint_grid(Canvas *canvas, const Widget *figure, Box box, const Colour *palette,
                       float opacity)
{
    const char *cells = figure->value;
    int columns = (int)strcspn(cells, "\n");
    if (columns == 0) {
        return;
    }
    int rows = (int)strlen(cells) / (columns + 1);
    SDL_Rect corner = figure_grid_cell(canvas, box, columns, rows);
    int side = corner.w;
    for (int y = 0; y < rows; y++, cells += columns + 1) {
        for (int x = 0, end = 0; x < columns; x = end) {
            while (end < columns && cells[end] == cells[x]) {
                end++;
            }
            SDL_Rect run = {corner.x + x * side, corner.y + y * side, (end - x) * side, side};
            canvas_fill_pixels(canvas, run, colour_fade(palette[cells[x] - '0'], opacity));
        }
    }
}

static void paint_ghost(Canvas *canvas, const Widget *figure, Box box, float opacity)
{
    ShortText body = short_text("ghost/%s_body", figure->value);
    float scale = SDL_min(box.w, box.h) / 64;
    Stamp stamp = {.parts = {body.text, "ghost/face_angry"}, .growth = (int)(100 * scale) - 100};
    stamp.is_flashing = figure->style.colour.a < WHITE.a;
    stamp_draw(canvas, stamp, point_moved(box_centre(box), 0, 13 * scale),
               opacity * (float)figure->style.colour.a / (float)WHITE.a);
}

void figure_ghost(Ui *ui, Box box, int kind)
{
    ui_figure(ui, box, paint_ghost, ghost_kind_name(kind), WHITE);
}

void figure_silhouette(Ui *ui, Box box, int kind)
{
    ui_figure(ui, box, paint_ghost, ghost_kind_name(kind), colour_fade(WHITE, 0.2F));
}
