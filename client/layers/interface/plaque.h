// What the parts of the interface share: plaques, icons, bars, and players' names and colours.
#pragma once

#include "client/layers/interface/layout.h"
#include "client/widgets/theme.h"

#define SMALL_STYLE STYLE(FONT_BOLD, 16, CREAM)

void plaque_draw(Canvas *canvas, Box box, float opacity);
// `size` is the icon's width.
void icon_draw(Canvas *canvas, const char *art, Point at, int size, float opacity);
// A small row, centred on `at`.
void hearts_draw(Canvas *canvas, const EntityState *player, Point at, float opacity);
// Fills `share` of the box from the left, or from the right if it is negative.
void bar_draw(Canvas *canvas, Box box, float share, Colour colour);

// For sentences, at the size that the player chose.
static inline LabelStyle enlarged(const Scene *scene, LabelStyle style)
{
    style.size = roundf(style.size * scene->text_scale);
    return style;
}

static inline LabelStyle faded(LabelStyle style, float opacity)
{
    return coloured(style, colour_fade(style.colour, opacity));
}

// Any number is safe in both.
const char *name_of_player(const Scene *scene, int player);
// Pale enough to read as text.
Colour colour_of_player(const Scene *scene, int player);
