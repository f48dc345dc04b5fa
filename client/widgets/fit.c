// Fits any screen's widgets to a touch screen. They are magnified as far as its width allows; a
// tall menu is folded in two; each line that holds a control is stretched to a thumb's height; and
// what is then too tall scrolls above its footer. Screens know nothing of it.
#include <math.h>

#include "client/widgets/parts.h"

enum { EDGE = 8, MENU_ROWS_MIN = 5, ZOOM_STEPS = 4 };

static const float ZOOM_MAX = 1.4F;
static const float ZOOM_STEP = 0.07F;
// How much of their height lines may give up to save scrolling.
static const float BLANK_GIVE = 0.5F;
static const float CONTENT_GIVE = 0.15F;

typedef enum { LINE_BLANK, LINE_CONTENT, LINE_CONTROL, LINE_FOLDED } LineKind;

// Each line is one unit of the canvas high.
typedef struct {
    Box extent;
    LineKind kinds[CANVAS_HEIGHT];
    float tops[CANVAS_HEIGHT + 1]; // Once stretched, from the top of the extent.
} Lines;

static int line_at(float y)
{
    return clamp_int((int)lroundf(y), 0, CANVAS_HEIGHT);
}

static float bottom_of(Box box)
{
    return box.y + box.h;
}

static void mark(Lines *lines, float top, float bottom, LineKind kind)
{
    for (int line = line_at(top); line < line_at(bottom); line++) {
        lines->kinds[line] = SDL_max(lines->kinds[line], kind);
    }
}

static bool is_next_in_menu(const Widget *above, const Widget *widget)
{
    return widget_is_control(above) && widget_is_control(widget) && above->box.x == widget->box.x &&
           above->box.w == widget->box.w && fabsf(widget->box.y - bottom_of(above->box) - GAP) < 1;
}

// A menu is a column of controls down the middle of the canvas.
static void fold_menu(Ui *ui, Lines *lines, Widget *first, int count)
{
    Box top = first->box;
    if (count < MENU_ROWS_MIN || fabsf(box_centre(top).x - CANVAS_WIDTH / 2.0F) > 1 ||
        top.w > CANVAS_WIDTH / 3.0F) {
        return;
    }
    float shift = top.w / 2 + GAP;
    for (int i = 0; i < count; i++) {
        first[i].shown = first[i / 2].box;
        first[i].shown.x += i % 2 ? shift : i + 1 < count ? -shift : 0;
    }
    mark(lines, bottom_of(first[(count - 1) / 2].box), bottom_of(first[count - 1].box),
         LINE_FOLDED);
    for (Widget *panel = ui->widgets; panel < first; panel++) {
        if (panel->kind == WIDGET_PANEL && box_holds(panel->box, box_centre(top))) {
            panel->shown = narrowed(panel->shown, -shift);
        }
    }
}

static void survey(Ui *ui, Lines *lines)
{
    for (int first = 0, next = 1; first < ui->count; first = next++) {
        while (next < ui->count && is_next_in_menu(&ui->widgets[next - 1], &ui->widgets[next])) {
            next++;
        }
        fold_menu(ui, lines, &ui->widgets[first], next - first);
    }
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        Box so_far = lines->extent;
        SDL_UnionFRect(&so_far, &widget->shown, &lines->extent);
        if (widget->kind != WIDGET_PANEL) {
            mark(lines, widget->shown.y, bottom_of(widget->shown),
                 widget_is_control(widget) ? LINE_CONTROL : LINE_CONTENT);
        }
    }
}

// Returns the whole height. A control's share of the gaps beside it counts towards `target`.
static float stretch(const Ui *ui, Lines *lines, float target, float blank, float content)
{
    const float least[] = {[LINE_BLANK] = blank, content, 1, 0};
    float heights[CANVAS_HEIGHT] = {0};
    for (int line = line_at(lines->extent.y); line < line_at(bottom_of(lines->extent)); line++) {
        heights[line] = least[lines->kinds[line]];
    }
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        Box box = widget->shown;
        for (int line = line_at(box.y); widget_is_control(widget) && line < line_at(bottom_of(box));
             line++) {
            heights[line] = fmaxf(heights[line], (target - GAP) / box.h);
        }
    }
    for (int line = 0; line < CANVAS_HEIGHT; line++) {
        lines->tops[line + 1] = lines->tops[line] + heights[line];
    }
    return lines->tops[CANVAS_HEIGHT];
}

// The largest zoom at which nothing need scroll; failing that, the largest of all.
static float choose_zoom(const Ui *ui, Lines *lines, Box room, float thumb)
{
    float most = SDL_clamp(room.w / lines->extent.w, 1.0F, ZOOM_MAX);
    most = fminf(most, fmaxf(1, thumb / (ROW_HEIGHT + GAP)));
    for (int step = 0; step < ZOOM_STEPS; step++) {
        float zoom = fmaxf(1, most - ZOOM_STEP * (float)step);
        float loose = stretch(ui, lines, thumb / zoom, 1, 1);
        float tight = stretch(ui, lines, thumb / zoom, 1 - BLANK_GIVE, 1 - CONTENT_GIVE);
        if (tight <= room.h / zoom) {
            float give = clamp_unit((loose - room.h / zoom) / fmaxf(loose - tight, 1));
            stretch(ui, lines, thumb / zoom, 1 - BLANK_GIVE * give, 1 - CONTENT_GIVE * give);
            return zoom;
        }
    }
    stretch(ui, lines, thumb / most, 1 - BLANK_GIVE / 2, 1);
    return most;
}

static Box stretched(const Lines *lines, const Widget *widget, Point shift)
{
    Box box = widget->shown;
    float top = lines->tops[line_at(box.y)];
    Box result = {box.x + shift.x, top + shift.y, box.w,
                  lines->tops[line_at(bottom_of(box))] - top};
    bool keeps_shape =
        widget->kind == WIDGET_DISC || widget->kind == WIDGET_BAR || widget->kind == WIDGET_KEYCAP;
    return keeps_shape ? box_around(box_centre(result), box.w, box.h) : result;
}

// An on-screen keyboard covers most of the picture, so what is being typed goes to the top.
static float lift_for_keyboard(const Ui *ui, const Lines *lines, float top)
{
    return top + lines->tops[line_at(ui->typing_box.y)] - 2 * EDGE;
}

static void place(Ui *ui, const Lines *lines, Box room)
{
    Fit *fit = &ui->fit;
    Box extent = lines->extent;
    float spare = room.h - lines->tops[CANVAS_HEIGHT];
    float lowness = clamp_unit(extent.y / fmaxf(CANVAS_HEIGHT - extent.h, 1));
    Point shift = {box_centre(room).x - box_centre(extent).x, room.y + fmaxf(spare, 0) * lowness};
    if (ui->is_typing && ui->input->has_screen_keyboard) {
        shift.y -= lift_for_keyboard(ui, lines, shift.y - room.y);
    } else {
        fit->scroll_max = spare < -1 ? -spare : 0;
        fit->scroll = SDL_clamp(fit->scroll, 0.0F, fit->scroll_max);
    }
    if (fit->scroll_max > 0) {
        float footer = lines->tops[line_at(ui->footer_top)] - fit->scroll_max;
        fit->window = (Box){extent.x + shift.x, room.y + EDGE, extent.w, footer - 2 * EDGE};
    }
    for (Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        Box box = stretched(lines, widget, shift);
        bool is_footer = widget->box.y >= ui->footer_top;
        bool is_frame = widget->kind == WIDGET_PANEL && widget->box.h >= extent.h - 1;
        widget->is_pinned = is_footer || is_frame || fit->scroll_max == 0;
        box.y -= is_footer ? fit->scroll_max : widget->is_pinned ? 0 : fit->scroll;
        box.h -= is_frame ? fit->scroll_max : 0;
        widget->shown = box;
        widget->is_fitted = true;
    }
}

void fit_widgets(Ui *ui)
{
    Fit *fit = &ui->fit;
    *fit = (Fit){.area = WHOLE_CANVAS, .zoom = 1, .scroll = fit->scroll};
    if (ui->input->device != DEVICE_TOUCH || ui->control_count == 0) {
        return;
    }
    const TouchScreen *screen = &ui->input->touch.screen;
    Lines lines = {0};
    survey(ui, &lines);
    Box room = box_inset(screen->safe, EDGE);
    float zoom = choose_zoom(ui, &lines, room, screen->thumb);
    fit->area = screen->whole;
    fit->zoom = zoom;
    place(ui, &lines,
          (Box){(room.x - fit->area.x) / zoom, (room.y - fit->area.y) / zoom, room.w / zoom,
                room.h / zoom});
}

Box ui_place(const Ui *ui, const Widget *widget)
{
    const Fit *fit = &ui->fit;
    Box box = widget->shown;
    if (!widget->is_fitted) {
        return box;
    }
    return (Box){fit->area.x + box.x * fit->zoom, fit->area.y + box.y * fit->zoom,
                 box.w * fit->zoom, box.h * fit->zoom};
}
