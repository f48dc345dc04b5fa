// The list of widgets, and the focus.
#include <assert.h>
#include <math.h>
#include <string.h>

#include "client/widgets/parts.h"
#include "common/base/hash.h"
#include "common/base/text.h"

void ui_begin(Ui *ui, const Input *input, Stroke stroke)
{
    ui->input = input;
    ui->stroke = stroke;
    ui->pointer = input->pointer;
    ui->is_dragging = ui->is_dragging && (input_is_held(input, MOUSE(LEFT)) ||
                                          touch_finger(&input->touch, TOUCH_TAP)->is_down);
    fit_follow_finger(ui);
    ui->footer_top = CANVAS_HEIGHT;
    ui->count = ui->control_count = ui->text_used = 0;
    ui->veil = 0;
    ui->feel = FEEL_NOTHING;
    ui->is_typing = ui->is_capturing = ui->has_letters = false;
    ui->spelling.text = NULL;
}

static void set_focus(Ui *ui, int focus)
{
    ui->focus = focus;
    ui->is_editing = ui->is_field_tapped = false;
    ui->caret_from_end = 0;
}

void ui_reset_focus(Ui *ui, int focus)
{
    set_focus(ui, focus);
    ui->fit.scroll = 0;
}

bool ui_take(Ui *ui, Gesture gesture)
{
    bool is_match = ui->stroke.gesture == gesture;
    if (is_match) {
        ui->stroke = (Stroke){0};
    }
    return is_match;
}

const char *ui_keep(Ui *ui, const char *text)
{
    int size = text ? (int)strlen(text) + 1 : 0;
    if (size == 0 || size > UI_TEXT_SIZE - ui->text_used) {
        return "";
    }
    ui->text_used += size;
    return memcpy(ui->text + ui->text_used - size, text, size);
}

static void move_focus(Ui *ui, int order)
{
    if (order != ui->focus) {
        set_focus(ui, order);
        ui->feel = FEEL_MOVE;
    }
}

Widget *ui_add(Ui *ui, Widget widget)
{
    assert(ui->count < WIDGETS_MAX);
    widget.shown = widget.box;
    widget.is_pinned = true;
    widget.text = ui_keep(ui, widget.text);
    widget.value = ui_keep(ui, widget.value);
    if (widget_is_control(&widget)) {
        widget.order = ui->control_count++;
        // A nudge of the mouse must not take the focus from someone who is typing.
        bool is_hovered = ui->input->event_batch.has_pointer_moved && !ui->is_dragging &&
                          !ui->input->is_typing && box_holds(widget.box, ui->input->pointer);
        bool is_clicked =
            ui->stroke.gesture == GESTURE_CLICK && box_holds(widget.box, ui->stroke.at);
        if (is_hovered || is_clicked) {
            move_focus(ui, widget.order);
        }
    }
    ui->widgets[ui->count] = widget;
    return &ui->widgets[ui->count++];
}

bool ui_is_focused(const Ui *ui)
{
    return ui->focus == ui->control_count - 1;
}

bool ui_take_press(Ui *ui, Box box)
{
    bool is_pressed =
        ui_is_focused(ui) && (ui_take(ui, GESTURE_ACCEPT) ||
                              (box_holds(box, ui->stroke.at) && ui_take(ui, GESTURE_CLICK)));
    if (is_pressed) {
        ui->feel = FEEL_ACCEPT;
    }
    return is_pressed;
}

// The box as seen by someone facing `direction`, who then looks along x.
static Box turned(Box box, Gesture direction)
{
    if (direction == GESTURE_UP || direction == GESTURE_DOWN) {
        box = (Box){box.y, box.x, box.h, box.w};
    }
    if (direction == GESTURE_UP || direction == GESTURE_LEFT) {
        box.x = -box.x - box.w;
    }
    return box;
}

// Straight ahead beats near. Up and down wrap round, at a price that any true neighbour beats.
static float step_cost(Box from, Box to, Gesture direction)
{
    from = turned(from, direction);
    to = turned(to, direction);
    float ahead = to.x - (from.x + from.w);
    float aside = fmaxf(0, fmaxf(to.y - (from.y + from.h), from.y - (to.y + to.h)));
    float cost = ahead + 3 * aside + fabsf(box_centre(to).y - box_centre(from).y) / 100;
    if (ahead > -1) {
        return cost;
    }
    bool wraps = (direction == GESTURE_UP || direction == GESTURE_DOWN) && to.x < from.x;
    return wraps ? cost + 10 * CANVAS_WIDTH : INFINITY;
}

int ui_neighbour(const Ui *ui, int order, Gesture direction)
{
    Box from = {0};
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        from = widget_is_control(widget) && widget->order == order ? widget->box : from;
    }
    float least = INFINITY;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        float cost = widget_is_control(widget) ? step_cost(from, widget->box, direction) : INFINITY;
        if (cost < least) {
            least = cost;
            order = widget->order;
        }
    }
    return order;
}

void ui_end(Ui *ui)
{
    ui->is_typing &= !(ui->has_letters && ui->input->device == DEVICE_TOUCH);
    fit_widgets(ui);
    if (ui->control_count == 0) {
        return;
    }
    ui->focus = min_int(ui->focus, ui->control_count - 1);
    Gesture gesture = ui->stroke.gesture;
    if (gesture >= GESTURE_UP && gesture <= GESTURE_RIGHT) {
        Control control = ui->stroke.control;
        if (control != NO_CONTROL) {
            ui->moves_by_letters = control >= KEY(A) && control <= KEY(Z);
        }
        move_focus(ui, ui_neighbour(ui, ui->focus, gesture));
        ui->is_editing = !ui->moves_by_letters;
    } else if (gesture == GESTURE_NEXT) {
        move_focus(ui, (ui->focus + 1) % ui->control_count);
        ui->is_editing = true;
    }
}

uint64_t ui_digest(const Ui *ui)
{
    uint64_t digest = hash_int(HASH_START, ui->focus);
    digest = hash_int(digest, ui->text_growth);
    if (ui->input && ui->input->device == DEVICE_TOUCH) {
        digest = hash_int(digest, lroundf(ui->input->touch.screen.whole.h));
        digest = hash_int(digest, ui->input->touch.offered);
    }
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        Colour colour = widget->style.colour;
        digest = hash_text(hash_text(digest, widget->text), widget->value);
        digest = hash_int(digest, lroundf(widget->shown.x + widget->shown.y * CANVAS_WIDTH));
        digest = hash_int(digest, lroundf(widget->share * 1000) << 16 | (widget->caret + 1));
        digest = hash_int(digest, colour.r << 16 | colour.g << 8 | colour.b);
    }
    return digest;
}

void ui_panel(Ui *ui, Box box)
{
    ui_add(ui, (Widget){.kind = WIDGET_PANEL, .box = box});
}

void ui_well(Ui *ui, Box box)
{
    ui_add(ui, (Widget){.kind = WIDGET_WELL, .box = box});
}

void ui_label(Ui *ui, Box box, LabelStyle style, const char *format, ...)
{
    char text[1024];
    TEXT_FORMAT_ARGUMENTS(text, format);
    ui_add(ui, (Widget){.kind = WIDGET_LABEL, .box = box, .style = style, .text = text});
}

void ui_paragraph(Ui *ui, Box box, LabelStyle style, const char *text)
{
    ui_add(ui, (Widget){.kind = WIDGET_PARAGRAPH, .box = box, .style = style, .text = text});
}

void ui_image(Ui *ui, Box box, const char *name)
{
    ui_add(ui, (Widget){.kind = WIDGET_IMAGE, .box = box, .text = name});
}

void ui_icon(Ui *ui, Box box, float side, const char *name)
{
    ui_image(ui, box_around(box_centre(box), side, side), name);
}

void ui_bar(Ui *ui, Box box, float share)
{
    ui_add(ui, (Widget){.kind = WIDGET_BAR, .box = box, .share = clamp_unit(share)});
}

void ui_keycap(Ui *ui, Box box, const char *text)
{
    ui_add(ui, (Widget){.kind = WIDGET_KEYCAP, .box = box, .text = text});
}

void ui_disc(Ui *ui, Box box, Colour colour)
{
    ui_add(ui, (Widget){.kind = WIDGET_DISC, .box = box, .style.colour = colour});
}

void ui_figure(Ui *ui, Box box, Painter *painter, const char *value, Colour colour)
{
    ui_add(ui, (Widget){.kind = WIDGET_FIGURE,
                        .box = box,
                        .value = value,
                        .style.colour = colour,
                        .painter = painter});
}
