// The pictures that the screens make for themselves: a player's head, a ghost, and grids of
// coloured cells.
#pragma once

#include "client/widgets/ui.h"

// `paint` is 0xRRGGBB.
void figure_head(Ui *ui, Box box, uint32_t paint);

void figure_ghost(Ui *ui, Box box, int kind);
void figure_silhouette(Ui *ui, Box box, int kind);

// A figure's colour, as a stamp's paint.
uint32_t figure_paint(const Widget *figure);

// The first cell of a grid that is painted in `box`, in pixels.
SDL_Rect figure_grid_cell(const Canvas *canvas, Box box, int columns, int rows);
// For a Painter. The figure's value is its rows, each ended by a newline; a cell is a digit, which
// picks from `palette`. Cells are whole pixels, as large as fit.
void figure_paint_grid(Canvas *canvas, const Widget *figure, Box box, const Colour *palette,
                       float opacity);
