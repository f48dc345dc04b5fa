#include "client/screens/level_view.h"

#include "client/engine/tween.h"
#include "client/layers/paint/looks.h"
#include "client/screens/figures.h"

enum { MEDAL_KINDS = 3 };

// In the order of their bits.
static const struct {
    const char *image;
    const char *deed, *contest_deed;
} MEDALS[MEDAL_KINDS] = {
    {"medal/cleared", "Light all", "Win"},
    {"medal/swift", "Beat par", "Win early"},
    {"medal/unbroken", "No falls", "No falls"},
};

static void show_medal(Ui *ui, Box box, int mode, int kind, bool is_earned, bool is_fresh)
{
    const char *deed =
        mode_is_contest(mode_at(mode)) ? MEDALS[kind].contest_deed : MEDALS[kind].deed;
    float side = SDL_min(box.h - 4, 52);
    ui_icon(ui, cut_left(&box, side + 6), side, is_earned ? MEDALS[kind].image : "medal/none");
    if (is_fresh) {
        box = box_around(box_centre(box), box.w, 48);
        ui_label(ui, cut_bottom(&box, 24), STYLE(FONT_BOLD, 19, AMBER), "New!");
    }
    ui_label(ui, box, coloured(NOTE_STYLE, is_earned ? CREAM : MIST), "%s", deed);
}

void level_view_medals(Context *context, Box box, int mode, int medals, int fresh)
{
    for (int kind = 0; kind < MEDAL_KINDS; kind++) {
        show_medal(&context->ui, column_of(box, kind, MEDAL_KINDS, 0), mode, kind,
                   medals >> kind & 1, fresh >> kind & 1);
    }
}

// The figure's colour is that of the walls.
static void paint_plan(Canvas *canvas, const Widget *figure, Box box, float opacity)
{
    Colour palette[] = {[PLAN_FLOOR] = DEEP_NIGHT,
                        [PLAN_WALL] = figure->style.colour,
                        [PLAN_LANTERN] = AMBER,
                        [PLAN_DEN] = RGB(0xE8505B)};
    figure_paint_grid(canvas, figure, box, palette, opacity);
}

static void show_plan(Ui *ui, Box box, const LevelCard *card)
{
    char cells[(PLAN_WIDTH_MAX + 1) * PLAN_HEIGHT_MAX + 1];
    char *next = cells;
    for (int y = 0; y < card->height; y++) {
        for (int x = 0; x < card->width; x++) {
            *next++ = (char)('0' + level_card_cell(card, x, y));
        }
        *next++ = '\n';
    }
    *next = '\0';
    ui_figure(ui, box, paint_plan, cells, colour_of(theme_at(card->theme)->swatch));
}

void level_view_show(Context *context, Box box, const LevelCard *card)
{
    Ui *ui = &context->ui;
    ui_well(ui, box);
    if (!card) {
        return;
    }
    box = box_inset(box, 8);
    ui_paragraph(ui, cut_top(&box, 32), centred(SECTION_STYLE), card->title);
    Box foot = cut_bottom(&box, 36);
    if (!*card->id) {
        ui_icon(ui, box, 110, "hud/lantern_dark");
        ui_paragraph(ui, foot, centred(NOTE_STYLE), card->hint);
        return;
    }
    show_plan(ui, box_inset(box, 3), card);
    // A lesson is not a trial.
    if (card->key.mode != MODE_TRAINING) {
        level_view_medals(context, box_around(box_centre(foot), SDL_min(foot.w, 390), foot.h),
                          card->key.mode,
                          progress_medals(&context->progress, card->key.mode, card->id), 0);
    }
}
