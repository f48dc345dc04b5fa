// How each control answers a stroke.
#include <math.h>
#include <stdio.h>

#include "client/widgets/parts.h"

bool ui_button(Ui *ui, Box box, const char *text)
{
    ui_add(ui, (Widget){.kind = WIDGET_BUTTON, .box = box, .text = text});
    return ui_take_press(ui, box);
}

bool ui_row(Ui *ui, Box box, const char *name, bool is_chosen)
{
    ui_add(ui, (Widget){.kind = WIDGET_ROW, .box = box, .text = name, .share = is_chosen});
    return ui_take_press(ui, box);
}

// -1 for left and 1 for right, if the control declared last has the focus.
static int take_sideways(Ui *ui)
{
    if (!ui_is_focused(ui)) {
        return 0;
    }
    return ui_take(ui, GESTURE_LEFT) ? -1 : ui_take(ui, GESTURE_RIGHT);
}

bool ui_choice(Ui *ui, Box box, const char *text, int *index, int count, const char *shown)
{
    ui_add(
        ui,
        (Widget){
            .kind = WIDGET_CHOICE, .box = box, .text = text, .value = shown, .share = count > 1});
    Box arrow = value_area(box);
    arrow = (Box){arrow.x - ARROW_WIDTH, arrow.y, 3 * ARROW_WIDTH, arrow.h};
    bool is_on_left_arrow = ui->stroke.gesture == GESTURE_CLICK && box_holds(arrow, ui->stroke.at);
    int step = take_sideways(ui);
    if (ui_take_press(ui, box)) {
        step = is_on_left_arrow ? -1 : 1;
    }
    if (step == 0) {
        return false;
    }
    ui->feel = count > 1 ? FEEL_MOVE : FEEL_REFUSE;
    *index = count > 1 ? (*index + step + count) % count : *index;
    return count > 1;
}

bool ui_toggle(Ui *ui, Box box, const char *text, bool *is_on)
{
    Widget *widget = ui_add(ui, (Widget){.kind = WIDGET_TOGGLE, .box = box, .text = text});
    bool is_pressed = ui_take_press(ui, box);
    *is_on = *is_on != is_pressed;
    widget->share = *is_on;
    return is_pressed;
}

bool ui_slider(Ui *ui, Box box, const char *text, int *value, Range range, const char *shown)
{
    Widget *widget = ui_add(ui, (Widget){.kind = WIDGET_SLIDER, .box = box, .text = text});
    int wanted = *value + take_sideways(ui) * range.step;
    Box track = slider_track(widget);
    if (box_holds(box_inset(track, -18), ui->stroke.at) && ui_take(ui, GESTURE_CLICK)) {
        ui->is_dragging = true;
    }
    if (ui->is_dragging && ui_is_focused(ui)) {
        float along = (ui->pointer.x - track.x) / track.w;
        wanted = range.min + (int)lroundf(along * (float)(range.max - range.min));
    }
    wanted = clamp_int(wanted, range.min, range.max);
    bool has_changed = wanted != *value;
    if (has_changed) {
        *value = wanted;
        ui->feel = FEEL_MOVE;
    }
    char number[16];
    snprintf(number, sizeof number, "%d%%", *value);
    widget->value = ui_keep(ui, shown ? shown : number);
    widget->share = (float)(*value - range.min) / (float)(range.max - range.min);
    return has_changed;
}

int ui_pager(Ui *ui, Box box, int *page, int count, int per_page)
{
    int pages = max_int(1, (count + per_page - 1) / per_page);
    int turn = ui_take(ui, GESTURE_PAGE_UP) ? -1 : ui_take(ui, GESTURE_PAGE_DOWN);
    *page = clamp_int(*page + turn, 0, pages - 1);
    if (pages > 1) {
        char shown[32];
        snprintf(shown, sizeof shown, "%d of %d", *page + 1, pages);
        ui_choice(ui, box, "Page", page, pages, shown);
    }
    return *page * per_page;
}
