// How each widget is drawn.
#include <math.h>
#include <stdio.h>

#include "client/engine/image.h"
#include "client/engine/shapes.h"
#include "client/widgets/parts.h"

enum { PANEL_RADIUS = 22, CONTROL_RADIUS = 12, SMALLEST_TEXT = 14, HANDHELD_TEXT_GROWTH = 12 };

// A widget being drawn.
typedef struct {
    Canvas *canvas;
    const Widget *widget;
    Box box;
    float opacity;
    bool has_focus;
    float text_scale;
    const Box *clip; // NULL for none.
    bool is_by_touch;
} Brush;

static void fill(const Brush *brush, Box box, float radius, Colour colour)
{
    shape_panel(brush->canvas, box, radius, colour_fade(colour, brush->opacity));
}

static void outline(const Brush *brush, Box box, float radius, float thickness, Colour colour)
{
    shape_outline(brush->canvas, box, radius, thickness, colour_fade(colour, brush->opacity));
}

static LabelStyle fitted(const Brush *brush, LabelStyle style, Box box)
{
    style.colour = colour_fade(style.colour, brush->opacity);
    style.width = box.w;
    return style;
}

static Point anchor(Box box, Align align)
{
    return (Point){box.x + box.w * (float)align / 2, box.y + box.h / 2};
}

static void letter(const Brush *brush, Box box, LabelStyle style, const char *text)
{
    // Text grows only as far as its box has room.
    float usual = style.size;
    style.size = floorf(fminf(usual * brush->text_scale, fmaxf(usual, box.h)));
    while (style.size > usual && label_width(brush->canvas, style, text) > box.w - GAP) {
        style.size -= 1;
    }
    style.size = fmaxf(style.size, usual);
    label_draw(brush->canvas, anchor(box, style.align), fitted(brush, style, box), text);
}

static void draw_panel(const Brush *brush)
{
    Box box = brush->box;
    outline(brush, box_inset(box, -5), PANEL_RADIUS + 5, 5, colour_fade(BLACK, 0.3F));
    fill(brush, box, PANEL_RADIUS, NIGHT);
    outline(brush, box, PANEL_RADIUS, 2, VIOLET);
    outline(brush, box_inset(box, 7), PANEL_RADIUS - 7, 1, colour_fade(AMBER, 0.22F));
}

static void draw_well(const Brush *brush)
{
    fill(brush, brush->box, CONTROL_RADIUS, RGB(0x100D29));
}

static void draw_label(const Brush *brush)
{
    letter(brush, brush->box, brush->widget->style, brush->widget->text);
}

static void draw_paragraph(const Brush *brush)
{
    const char *text = brush->widget->text;
    LabelStyle style = fitted(brush, brush->widget->style, brush->box);
    style.size = floorf(style.size * brush->text_scale);
    float height = paragraph_height(brush->canvas, style, text);
    while (height > brush->box.h && style.size > SMALLEST_TEXT) {
        style.size -= 1;
        height = paragraph_height(brush->canvas, style, text);
    }
    Point at = anchor(brush->box, style.align);
    at.y += (style.size * LINE_SPACING - height) / 2;
    paragraph_draw(brush->canvas, at, style, text);
}

static void draw_image(const Brush *brush)
{
    const char *name = brush->widget->text;
    const Sprite *wide = image_get(brush->canvas, name, brush->box.w);
    float height = (float)max_int(wide->height, 1) / brush->canvas->scale;
    image_draw(brush->canvas, name, box_centre(brush->box),
               brush->box.w * fminf(1, (brush->box.h + 1) / height),
               colour_fade(WHITE, brush->opacity));
}

static void fill_share(const Brush *brush, Box track, Colour behind)
{
    fill(brush, track, track.h, behind);
    track.w *= brush->widget->share;
    fill(brush, track, track.h, AMBER);
}

static void draw_bar(const Brush *brush)
{
    fill_share(brush, brush->box, DUSK);
}

static void draw_keycap(const Brush *brush)
{
    Box box = brush->box;
    fill(brush, box, 8, RGB(0x8F86B8));
    box.h -= 3;
    fill(brush, box, 8, CREAM);
    letter(brush, narrowed(box, 3), centred(STYLE(FONT_BOLD, 18, INK)), brush->widget->text);
}

static void draw_disc(const Brush *brush)
{
    fill(brush, brush->box, brush->box.w, brush->widget->style.colour);
}

static void draw_figure(const Brush *brush)
{
    brush->widget->painter(brush->canvas, brush->widget, brush->box, brush->opacity);
}

static void draw_glow(const Brush *brush)
{
    outline(brush, box_inset(brush->box, -3), CONTROL_RADIUS + 3, 4, colour_fade(AMBER, 0.2F));
    outline(brush, box_inset(brush->box, -6), CONTROL_RADIUS + 6, 6, colour_fade(AMBER, 0.1F));
}

static void draw_button(const Brush *brush)
{
    Box face = brush->box;
    if (brush->has_focus) {
        draw_glow(brush);
    }
    fill(brush, face, CONTROL_RADIUS, brush->has_focus ? RGB(0xC9822E) : RGB(0x221E50));
    face.h -= 4;
    fill(brush, face, CONTROL_RADIUS, brush->has_focus ? AMBER : RGB(0x3B3580));
    float size = fminf((brush->widget->box.h - 4) * 0.55F, 28);
    LabelStyle style = STYLE(FONT_TITLE, size, brush->has_focus ? INK : CREAM);
    letter(brush, narrowed(face, 4), centred(style), brush->widget->text);
}

static void draw_plate(const Brush *brush, Colour colour)
{
    fill(brush, brush->box, CONTROL_RADIUS, colour);
    if (brush->has_focus) {
        draw_glow(brush);
        outline(brush, brush->box, CONTROL_RADIUS, 2, AMBER);
    }
}

static void draw_row(const Brush *brush)
{
    bool is_chosen = brush->widget->share > 0;
    draw_plate(brush, is_chosen ? VIOLET : PLATE);
    if (is_chosen && !brush->has_focus) {
        outline(brush, brush->box, CONTROL_RADIUS, 2, MIST);
    }
}

static void draw_named_plate(const Brush *brush, float value_width)
{
    draw_plate(brush, brush->has_focus ? DUSK : PLATE);
    Box name = narrowed(brush->box, CONTROL_PADDING);
    cut_right(&name, value_width);
    letter(brush, name, BODY_STYLE, brush->widget->text);
}

static void draw_choice(const Brush *brush)
{
    Box values = value_area(brush->box);
    draw_named_plate(brush, values.w);
    Colour ink = brush->has_focus ? AMBER : MIST;
    LabelStyle arrow = centred(STYLE(FONT_BOLD, 34, brush->widget->share > 0 ? ink : VIOLET));
    letter(brush, cut_left(&values, ARROW_WIDTH), arrow, "‹");
    letter(brush, cut_right(&values, ARROW_WIDTH), arrow, "›");
    letter(brush, values, centred(coloured(STRONG_STYLE, brush->has_focus ? AMBER : CREAM)),
           brush->widget->value);
}

static void draw_toggle(const Brush *brush)
{
    bool is_on = brush->widget->share > 0;
    Box values = value_area(brush->box);
    Box track = box_around(box_centre(cut_right(&values, 52)), 52, 26);
    draw_named_plate(brush, 2 * track.w);
    letter(brush, narrowed(values, 10), right_aligned(NOTE_STYLE), is_on ? "On" : "Off");
    fill(brush, track, track.h, is_on ? AMBER : INK);
    Box knob = is_on ? cut_right(&track, track.h) : cut_left(&track, track.h);
    fill(brush, box_inset(knob, 4), knob.h, is_on ? INK : MIST);
}

static void draw_slider(const Brush *brush)
{
    Box values = value_area(brush->box);
    draw_named_plate(brush, values.w);
    Box track = slider_track(brush->widget);
    track.x += brush->box.x - brush->widget->box.x;
    track.y = box_centre(brush->box).y - track.h / 2;
    fill_share(brush, track, INK);
    Point knob = {track.x + track.w * brush->widget->share, box_centre(track).y};
    fill(brush, box_around(knob, 20, 20), 10, CREAM);
    letter(brush, values, right_aligned(NOTE_STYLE), brush->widget->value);
}

// The text scrolls to keep the caret in sight.
static void draw_field(const Brush *brush)
{
    const Widget *field = brush->widget;
    draw_plate(brush, RGB(0x0D0B22));
    if (!brush->has_focus) {
        outline(brush, brush->box, CONTROL_RADIUS, 1, VIOLET);
    }
    Box inner = narrowed(brush->box, CONTROL_PADDING);
    if (brush->has_focus && field->caret < 0) {
        letter(brush, cut_right(&inner, 130), right_aligned(NOTE_STYLE),
               brush->is_by_touch ? "Tap to type" : "Enter to type");
    }
    if (!*field->value) {
        letter(brush, narrowed(inner, 4), coloured(BODY_STYLE, RGB(0x8480B4)), field->text);
    }
    char before[FIELD_SHOWN_SIZE];
    snprintf(before, sizeof before, "%.*s", max_int(field->caret, 0), field->value);
    LabelStyle style = fitted(brush, BODY_STYLE, (Box){0});
    style.size = floorf(style.size * brush->text_scale);
    float caret = label_width(brush->canvas, style, before);
    Point at = {inner.x - fmaxf(0, caret - inner.w), box_centre(inner).y};
    Box seen = inner;
    if (!brush->clip || SDL_IntersectFRect(&inner, brush->clip, &seen)) {
        canvas_clip(brush->canvas, &seen);
        label_draw(brush->canvas, at, style, field->value);
        canvas_clip(brush->canvas, brush->clip);
    }
    if (field->caret >= 0) {
        fill(brush, (Box){at.x + caret, at.y - 13, 2, 26}, 0, AMBER);
    }
}

static void (*const LOOKS[WIDGET_KIND_COUNT])(const Brush *brush) = {

    [WIDGET_PANEL] = draw_panel,      [WIDGET_WELL] = draw_well,
    [WIDGET_LABEL] = draw_label,      [WIDGET_PARAGRAPH] = draw_paragraph,
    [WIDGET_IMAGE] = draw_image,      [WIDGET_BAR] = draw_bar,
    [WIDGET_KEYCAP] = draw_keycap,    [WIDGET_DISC] = draw_disc,
    [WIDGET_BUTTON] = draw_button,    [WIDGET_ROW] = draw_row,
    [WIDGET_CHOICE] = draw_choice,    [WIDGET_TOGGLE] = draw_toggle,
    [WIDGET_SLIDER] = draw_slider,    [WIDGET_FIELD] = draw_field,
    [WIDGET_TRANSCRIPT] = draw_field, [WIDGET_FIGURE] = draw_figure,
};

static void draw_scroll_bar(const Fit *fit, Canvas *canvas)
{
    canvas_set_viewport(canvas, fit->area, fit->zoom);
    Box track = {fit->window.x + fit->window.w - 23, fit->window.y + 14, 7, fit->window.h - 14};
    float share = track.h / (fit->window.h + fit->scroll_max);
    shape_panel(canvas, track, track.w, DUSK);
    shape_panel(canvas,
                (Box){track.x, track.y + fit->scroll * share, track.w, fit->window.h * share},
                track.w, AMBER);
}

static void draw_widgets(const Ui *ui, Canvas *canvas, float arrival, float rise)
{
    float still_to_come = (1 - arrival) * (1 - arrival);
    int growth = ui->text_growth + (canvas->is_handheld ? HANDHELD_TEXT_GROWTH : 0);
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        Brush brush = {.canvas = canvas,
                       .widget = widget,
                       .box = widget->shown,
                       .opacity = 1 - still_to_come,
                       .has_focus = widget_is_control(widget) && widget->order == ui->focus,
                       .text_scale = 1 + (float)growth / 100,
                       .clip = widget->is_pinned ? NULL : &ui->fit.window,
                       .is_by_touch = canvas->is_handheld};
        brush.box.y += rise * still_to_come;
        if (widget == ui->widgets || widget->is_fitted != widget[-1].is_fitted) {
            canvas_set_viewport(canvas, widget->is_fitted ? ui->fit.area : WHOLE_CANVAS,
                                widget->is_fitted ? ui->fit.zoom : 1);
        }
        canvas_clip(canvas, brush.clip);
        LOOKS[widget->kind](&brush);
    }
    canvas_clip(canvas, NULL);
    if (ui->fit.scroll_max > 0) {
        draw_scroll_bar(&ui->fit, canvas);
    }
}

void ui_draw(const Ui *ui, Canvas *canvas, float arrival, float rise)
{
    if (canvas->is_handheld) {
        touch_controls_draw(ui->input, canvas);
    }
    draw_widgets(ui, canvas, arrival, rise);
    if (canvas->is_handheld && touch_is_upright(&ui->input->touch.screen)) {
        touch_draw_turn_request(canvas);
    }
    canvas_reset_viewport(canvas);
}
