#include "client/screens/page.h"

#include "client/layers/paint/looks.h"

#include <stdio.h>
#include <string.h>

enum { MARGIN = 34, HEADER_HEIGHT = 50 };

Box page_panel(Context *context, float width, float height)
{
    context->ui.veil = context->screen.is_over_round ? 0.55F : 0.25F;
    Box panel = box_around(box_centre(WHOLE_CANVAS), width, height);
    ui_panel(&context->ui, panel);
    return narrowed(box_inset(panel, MARGIN - 8), 8);
}

static Page finish_page(Box header, Box rest)
{
    Box footer = cut_bottom(&rest, BUTTON_HEIGHT);
    cut_bottom(&rest, 2 * GAP);
    return (Page){header, rest, footer};
}

Page page_open(Context *context, const char *title, float width, float height)
{
    Box area = page_panel(context, width, height);
    Box header = cut_top(&area, HEADER_HEIGHT);
    ui_label(&context->ui, cut_left(&header, header.w * 0.5F), HEADING_STYLE, "%s", title);
    cut_top(&area, 14);
    return finish_page(header, area);
}

Page page_dialog(Context *context, const char *image, const char *title, const char *message,
                 int rows)
{
    float message_height = strlen(message) > 120 ? 170 : 76;
    Box area = page_panel(context, 740, 276 + message_height + (float)rows * (ROW_HEIGHT + GAP));
    ui_icon(&context->ui, cut_top(&area, 100), 100, image);
    Box header = cut_top(&area, HEADER_HEIGHT + GAP);
    ui_label(&context->ui, header, centred(HEADING_STYLE), "%s", title);
    ui_paragraph(&context->ui, cut_top(&area, message_height), centred(BODY_STYLE), message);
    return finish_page(header, area);
}

static float width_for(const char *text, int least)
{
    return (float)max_int(least, 44 + 13 * (int)strlen(text));
}

bool page_action(Context *context, Page *page, const char *text)
{
    context->ui.footer_top = page->footer.y;
    Box box = cut_right(&page->footer, width_for(text, BUTTON_WIDTH));
    cut_right(&page->footer, 2 * GAP);
    return ui_button(&context->ui, box, text);
}

bool page_wants_back(Context *context)
{
    bool is_wanted = ui_take(&context->ui, GESTURE_BACK);
    if (is_wanted) {
        context->ui.feel = FEEL_BACK;
    }
    return is_wanted;
}

bool page_exit(Context *context, Page *page, const char *text)
{
    context->ui.footer_top = page->footer.y;
    Box box = cut_left(&page->footer, width_for(text, BUTTON_WIDTH - 40));
    cut_left(&page->footer, 2 * GAP);
    return ui_button(&context->ui, box, text) || page_wants_back(context);
}

void page_back(Context *context, Page *page)
{
    if (page_exit(context, page, "Back")) {
        flow_signal(context, SIGNAL_BACK);
    }
}

bool page_tabs(Context *context, Box box, const char *const *names, int count, int *chosen)
{
    int before = *chosen;
    for (int i = 0; i < count; i++) {
        Box tab = column_of(box, i, count, GAP);
        if (ui_row(&context->ui, tab, names[i], i == *chosen)) {
            *chosen = i;
        }
        ui_label(&context->ui, tab, centred(coloured(STRONG_STYLE, i == *chosen ? CREAM : MIST)),
                 "%s", names[i]);
    }
    return *chosen != before;
}

void page_turn_tabs(Context *context, Box box, const char *const *names, int count, int *chosen)
{
    Ui *ui = &context->ui;
    *chosen = ui->focus < count ? ui->focus : *chosen;
    int turn = ui_take(ui, GESTURE_PAGE_UP) ? -1 : ui_take(ui, GESTURE_PAGE_DOWN);
    if (turn) {
        *chosen = ui->focus = (*chosen + turn + count) % count;
        ui->feel = FEEL_MOVE;
    }
    page_tabs(context, box, names, count, chosen);
}

void page_empty(Context *context, Box box, const char *image, const char *message)
{
    ui_well(&context->ui, box);
    Box content = box_around(box_centre(box), box.w - 120, 190);
    ui_icon(&context->ui, cut_top(&content, 110), 110, image);
    ui_paragraph(&context->ui, content, centred(coloured(BODY_STYLE, MIST)), message);
}

void page_ribbon(Context *context, float y, const char *text)
{
    float width = (float)min_int(90 + 11 * (int)strlen(text), 980);
    Box box = box_around((Point){CANVAS_WIDTH / 2.0F, y}, width, strlen(text) > 84 ? 84 : 58);
    ui_panel(&context->ui, box);
    ui_paragraph(&context->ui, narrowed(box_inset(box, 10), 14), centred(BODY_STYLE), text);
}

void page_waiting(Context *context, Point centre)
{
    int glowing = (int)(context_screen_age(context) * 4) % 3;
    for (int i = 0; i < 3; i++) {
        Point at = {centre.x + (float)(i - 1) * 28, centre.y};
        ui_disc(&context->ui, box_around(at, 14, 14), i == glowing ? AMBER : VIOLET);
    }
}

int seconds_shown(Micros time)
{
    return (int)((time + SECOND - 1) / SECOND);
}

const char *team_image(int team)
{
    return team == TEAM_NONE ? "hud/life" : team_look(team)->emblem;
}
