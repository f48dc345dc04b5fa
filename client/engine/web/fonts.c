// The browser draws the text, so any script that the device can show needs no download.
#include "client/engine/fonts.h"

#include <stdlib.h>

#include "common/platform/web/page.h"

struct Fonts {
    char unused; // The page holds them.
};

Fonts *fonts_open(Error *error)
{
    (void)error;
    return NEW(Fonts);
}

void fonts_close(Fonts *fonts)
{
    free(fonts);
}

int fonts_measure(Fonts *fonts, Lettering lettering)
{
    (void)fonts;
    return page_text_measure(lettering.text, lettering.length, lettering.font, lettering.pixels);
}

SDL_Surface *fonts_render(Fonts *fonts, Lettering lettering)
{
    int width = fonts_measure(fonts, lettering);
    int height = lettering_height(lettering);
    if (width == 0 || height == 0) {
        return NULL;
    }
    SDL_Surface *line =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (line) {
        page_text_draw(lettering.text, lettering.length, lettering.font, lettering.pixels,
                       lettering_baseline(lettering), line->pixels, width, height);
    }
    return line;
}
