#include "client/engine/label.h"

#include <stdio.h>
#include <string.h>

#include "common/base/hash.h"
#include "common/base/text.h"

#define ELLIPSIS "…"

enum { LINE_SIZE = 1024, KEPT_DIGITS_MAX = 4 };

static Lettering lettering_of(const Canvas *canvas, LabelStyle style, const char *text, int length)
{
    return (Lettering){text, length, style.font, max_int(1, canvas_pixels(canvas, style.size))};
}

static uint64_t key_of(Lettering lettering, char purpose)
{
    uint64_t key = hash_int(HASH_START, lettering.pixels * FONT_COUNT + lettering.font);
    for (int i = 0; i < lettering.length; i++) {
        key = hash_byte(key, (uint8_t)lettering.text[i]);
    }
    return hash_byte(key, (uint8_t)purpose);
}

// Shaping is slow, so widths are cached too, as sprites without a texture.
static int measure(Canvas *canvas, Lettering lettering)
{
    uint64_t key = key_of(lettering, 'm');
    const Sprite *known = sprite_cache_find(canvas->sprites, key);
    if (!known) {
        Sprite measured = {.width = fonts_measure(canvas->fonts, lettering)};
        known = sprite_cache_add(canvas->sprites, key, measured, KEEP_WHILE_USED);
    }
    return known->width;
}

// How many bytes, in whole characters, fit in `pixels`.
static int fitting_length(Canvas *canvas, Lettering lettering, int pixels)
{
    if (measure(canvas, lettering) <= pixels) {
        return lettering.length;
    }
    int fits = 0;
    int overflows = lettering.length;
    while (overflows - fits > 1) {
        int middle = (fits + overflows) / 2;
        lettering.length = text_char_start(lettering.text, middle);
        *(measure(canvas, lettering) <= pixels ? &fits : &overflows) = middle;
    }
    return text_char_start(lettering.text, fits);
}

static float draw_line(Canvas *canvas, Point at, LabelStyle style, Lettering lettering)
{
    uint64_t key = key_of(lettering, 'd');
    const Sprite *line = sprite_cache_find(canvas->sprites, key);
    if (!line) {
        Sprite drawn = canvas_upload(canvas, fonts_render(canvas->fonts, lettering));
        line = sprite_cache_add(canvas->sprites, key, drawn, KEEP_WHILE_USED);
    }
    SDL_Rect to = {canvas_pixels(canvas, at.x) - line->width * (int)style.align / 2,
                   canvas_pixels(canvas, at.y) - line->height / 2, line->width, line->height};
    if (style.has_shadow) {
        int drop = max_int(1, lettering.pixels / 14);
        canvas_copy(canvas, line, NULL, (SDL_Rect){to.x + drop / 2, to.y + drop, to.w, to.h},
                    (Colour){6, 4, 20, (uint8_t)(style.colour.a * 7 / 8)});
    }
    canvas_copy(canvas, line, NULL, to, style.colour);
    return (float)line->width / canvas->scale;
}

// A number at the end may be all that tells two names apart.
static const char *trailing_number(const char *text)
{
    const char *space = strrchr(text, ' ');
    size_t digits = space ? strspn(space + 1, "0123456789") : 0;
    return digits > 0 && digits <= KEPT_DIGITS_MAX && !space[1 + digits] ? space : "";
}

float label_draw(Canvas *canvas, Point at, LabelStyle style, const char *text)
{
    Lettering lettering = lettering_of(canvas, style, text, (int)strlen(text));
    int room = canvas_pixels(canvas, style.width);
    if (style.width <= 0 || measure(canvas, lettering) <= room) {
        return draw_line(canvas, at, style, lettering);
    }
    ShortText end = short_text(ELLIPSIS "%s", trailing_number(text));
    room -= measure(canvas, lettering_of(canvas, style, end.text, (int)strlen(end.text)));
    char cut[LINE_SIZE];
    snprintf(cut, sizeof cut, "%.*s%s", fitting_length(canvas, lettering, room), text, end.text);
    return draw_line(canvas, at, style, lettering_of(canvas, style, cut, (int)strlen(cut)));
}

float label_print(Canvas *canvas, Point at, LabelStyle style, const char *format, ...)
{
    char text[LINE_SIZE];
    TEXT_FORMAT_ARGUMENTS(text, format);
    return label_draw(canvas, at, style, text);
}

float label_width(Canvas *canvas, LabelStyle style, const char *text)
{
    int pixels = measure(canvas, lettering_of(canvas, style, text, (int)strlen(text)));
    float width = (float)pixels / canvas->scale;
    return style.width > 0 && width > style.width ? style.width : width;
}

// Takes one line of a paragraph from `text`. A word wider than the paragraph is split.
static Lettering take_line(Canvas *canvas, LabelStyle style, const char **text)
{
    Lettering line = lettering_of(canvas, style, *text, (int)strcspn(*text, "\n"));
    int fits = style.width > 0 ? fitting_length(canvas, line, canvas_pixels(canvas, style.width))
                               : line.length;
    if (fits > 0 && fits < line.length) {
        int space = fits;
        while (space >= 0 && line.text[space] != ' ') {
            space--;
        }
        line.length = space >= 0 ? space : fits;
    }
    *text += line.length;
    *text += **text == ' ' || **text == '\n';
    return line;
}

float paragraph_draw(Canvas *canvas, Point at, LabelStyle style, const char *text)
{
    float height = 0;
    while (*text) {
        draw_line(canvas, (Point){at.x, at.y + height}, style, take_line(canvas, style, &text));
        height += style.size * LINE_SPACING;
    }
    return height;
}

float paragraph_height(Canvas *canvas, LabelStyle style, const char *text)
{
    float height = 0;
    while (*text) {
        take_line(canvas, style, &text);
        height += style.size * LINE_SPACING;
    }
    return height;
}
