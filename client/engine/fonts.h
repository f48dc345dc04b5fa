// Text as pixels, by fontconfig or by the browser. A character that a font lacks comes from the
// next best.
#pragma once

#include "client/engine/geometry.h"
#include "common/base/error.h"

typedef enum { FONT_TEXT, FONT_BOLD, FONT_TITLE, FONT_COUNT } FontId;

typedef struct Fonts Fonts;

// A stretch of UTF-8 in one font, `pixels` to the em.
typedef struct {
    const char *text;
    int length;
    FontId font;
    int pixels;
} Lettering;

// Of a rendered lettering, in pixels from its top.
static inline int lettering_height(Lettering lettering)
{
    return lettering.pixels * 3 / 2;
}

static inline int lettering_baseline(Lettering lettering)
{
    return lettering_height(lettering) / 2 + (lettering.pixels * 34 + 50) / 100;
}

Fonts *fonts_open(Error *error);
// NULL is allowed.
void fonts_close(Fonts *fonts);

int fonts_measure(Fonts *fonts, Lettering lettering);
// White on clear, with the middle of a capital half-way down; NULL if there is nothing to see.
SDL_Surface *fonts_render(Fonts *fonts, Lettering lettering);
