// UTF-8 text on the canvas: aligned, cut short or wrapped, and cached. Each size is rasterised
// anew, so animate colour and place rather than size.
#pragma once

#include "client/engine/canvas.h"
#include "client/engine/fonts.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    FontId font;
    float size; // 16 is the least that reads well in a small window.
    Colour colour;
    Align align;
    float width;     // Longer text wraps, or is cut before any last number. 0 for no limit.
    bool has_shadow; // For text over the picture.
} LabelStyle;

// `at.y` is the middle of the line. Both return the width drawn.
float label_draw(Canvas *canvas, Point at, LabelStyle style, const char *text);
float label_print(Canvas *canvas, Point at, LabelStyle style, const char *format, ...)
    PRINTF_LIKE(4);
float label_width(Canvas *canvas, LabelStyle style, const char *text);

// Breaks at spaces and newlines; `at.y` is the middle of the first line. Both return the height,
// which is `style.size * LINE_SPACING` a line.
#define LINE_SPACING 1.3F
float paragraph_draw(Canvas *canvas, Point at, LabelStyle style, const char *text);
float paragraph_height(Canvas *canvas, LabelStyle style, const char *text);
