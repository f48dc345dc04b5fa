#include "client/engine/fonts.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

#include "client/engine/native/font_config.h"

enum { RUN_BYTES_MAX = 1024 };

static const char *const PATTERNS[FONT_COUNT] = {
    [FONT_TEXT] = "Cabin,DejaVu Sans,sans\\-serif:medium:color=false",
    [FONT_BOLD] = "Cabin,DejaVu Sans,sans\\-serif:bold:color=false",
    [FONT_TITLE] = "Averia Serif GWF,DejaVu Serif,DejaVu Sans,serif:bold:color=false",
};

typedef struct {
    TTF_Font *font; // Opened on first use.
    int pixels;
} Face;

// Every font worth trying for one FontId, best first.
typedef struct {
    FcFontSet *choices;
    Face *faces;
} Family;

struct Fonts {
    FcConfig *config;
    Family families[FONT_COUNT];
};

// The longest start of a lettering that one face can draw.
typedef struct {
    TTF_Font *font;
    char text[RUN_BYTES_MAX + FC_UTF8_MAX_LEN];
} Run;

static bool find_family(Fonts *fonts, FontId id)
{
    FcPattern *pattern = FcNameParse((const FcChar8 *)PATTERNS[id]);
    FcConfigSubstitute(fonts->config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    Family *family = &fonts->families[id];
    family->choices = FcFontSort(fonts->config, pattern, FcTrue, NULL, &result);
    FcPatternDestroy(pattern);
    if (!family->choices || family->choices->nfont == 0) {
        return false;
    }
    family->faces = NEW_ARRAY(Face, family->choices->nfont);
    return true;
}

Fonts *fonts_open(Error *error)
{
    if (TTF_Init() != 0) {
        error_set(error, "cannot draw text: %s", SDL_GetError());
        return NULL;
    }
    Fonts *fonts = NEW(Fonts);
    fonts->config = font_config_load();
    for (int id = 0; id < FONT_COUNT; id++) {
        if (!fonts->config || !find_family(fonts, id)) {
            error_set(error, "%s", NO_FONTS);
            fonts_close(fonts);
            return NULL;
        }
    }
    return fonts;
}

void fonts_close(Fonts *fonts)
{
    if (!fonts) {
        return;
    }
    for (int id = 0; id < FONT_COUNT && fonts->families[id].choices; id++) {
        Family *family = &fonts->families[id];
        for (int i = 0; i < family->choices->nfont; i++) {
            TTF_CloseFont(family->faces[i].font);
        }
        free(family->faces);
        FcFontSetDestroy(family->choices);
    }
    if (fonts->config) {
        FcConfigDestroy(fonts->config);
    }
    free(fonts);
    TTF_Quit();
}

// Bitmap fonts, such as colour emoji, come in one size and are passed over.
static int choice_for(const Family *family, FcChar32 code)
{
    for (int i = 0; i < family->choices->nfont; i++) {
        const FcPattern *choice = family->choices->fonts[i];
        FcCharSet *characters = NULL;
        FcBool is_outline = FcFalse;
        FcPatternGetBool(choice, FC_OUTLINE, 0, &is_outline);
        FcPatternGetCharSet(choice, FC_CHARSET, 0, &characters);
        if (is_outline && FcCharSetHasChar(characters, code)) {
            return i;
        }
    }
    return 0;
}

static TTF_Font *sized_face(Family *family, int choice, int pixels)
{
    Face *face = &family->faces[choice];
    if (!face->font) {
        FcChar8 *file = NULL;
        int index = 0;
        FcPatternGetString(family->choices->fonts[choice], FC_FILE, 0, &file);
        FcPatternGetInteger(family->choices->fonts[choice], FC_INDEX, 0, &index);
        face->font = TTF_OpenFontIndex((const char *)file, pixels, index);
        if (face->font) {
            TTF_SetFontHinting(face->font, TTF_HINTING_LIGHT_SUBPIXEL);
        }
    } else if (face->pixels != pixels) {
        TTF_SetFontSize(face->font, pixels);
    }
    face->pixels = pixels;
    return face->font;
}

// Moves `rest` past the run. Bad UTF-8 ends the lettering.
static bool take_run(Fonts *fonts, Lettering *rest, Run *run)
{
    Family *family = &fonts->families[rest->font];
    int choice = -1;
    int length = 0;
    while (length < min_int(rest->length, RUN_BYTES_MAX)) {
        FcChar32 code = 0;
        int size = FcUtf8ToUcs4((const FcChar8 *)rest->text + length, &code, rest->length - length);
        int wanted = choice_for(family, code);
        if (size <= 0 || (length > 0 && wanted != choice)) {
            break;
        }
        choice = wanted;
        length += size;
    }
    if (length == 0) {
        return false;
    }
    memcpy(run->text, rest->text, length);
    run->text[length] = '\0';
    run->font = sized_face(family, choice, rest->pixels);
    rest->text += length;
    rest->length -= length;
    return run->font != NULL;
}

int fonts_measure(Fonts *fonts, Lettering lettering)
{
    int total = 0;
    Run run;
    while (take_run(fonts, &lettering, &run)) {
        int width = 0;
        TTF_SizeUTF8(run.font, run.text, &width, NULL);
        total += width;
    }
    return total;
}

SDL_Surface *fonts_render(Fonts *fonts, Lettering lettering)
{
    int width = fonts_measure(fonts, lettering);
    if (width == 0) {
        return NULL;
    }
    int height = lettering_height(lettering);
    int baseline = lettering_baseline(lettering);
    SDL_Surface *line =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    Run run;
    for (int x = 0; line && take_run(fonts, &lettering, &run);) {
        SDL_Surface *part = TTF_RenderUTF8_Blended(run.font, run.text, WHITE);
        if (part) {
            SDL_SetSurfaceBlendMode(part, SDL_BLENDMODE_NONE);
            SDL_BlitSurface(part, NULL, line,
                            &(SDL_Rect){.x = x, .y = baseline - TTF_FontAscent(run.font)});
            x += part->w;
            SDL_FreeSurface(part);
        }
    }
    return line;
}
