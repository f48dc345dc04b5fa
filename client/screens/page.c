#include "client/screens/page.h"

#include "client/layers/paint/looks.h"

#include <stdio.h>
#include <string.h>

enum { MARGIN = 34, HEADER_HEIGHT = 50 };

Box page_panel(App *app, float width, float height)
{
    bool is_over_round = stack_scenery(&app->stack) == SCENERY_ROUND;
    app->ui.veil = is_over_round ? 0.55F : 0.25F;
    Box panel = box_around(box_centre(WHOLE_CANVAS), width, height);
    ui_panel(&app->ui, panel);
    return narrowed(box_inset(panel, MARGIN - 8), 8);
}

static Page finish_page(Box header, Box rest)
{
    Box footer = cut_bottom(&rest, BUTTON_HEIGHT);
    cut_bottom(&rest, 2 * GAP);
    return (Page){header, rest, footer};
}

Page page_open(App *app, const char *title, float width, float height)
{
    Box area = page_panel(app, width, height);
    Box header = cut_top(&area, HEADER_HEIGHT);
    ui_label(&app->ui, cut_left(&header, header.w * 0.5F), HEADING_STYLE, "%s", title);
    cut_top(&area, 14);
    return finish_page(header, area);
}

Page page_dialog(App *app, const char *image, const char *title, const char *message, int rows)
{
    float message_height = strlen(message) > 120 ? 170 : 76;
    Box area = page_panel(app, 740, 276 + message_height + (float)rows * (ROW_HEIGHT + GAP));
    ui_icon(&app->ui, cut_top(&area, 100), 100, image);
    Box header = cut_top(&area, HEADER_HEIGHT + GAP);
    ui_label(&app->ui, header, centred(HEADING_STYLE), "%s", title);
    ui_paragraph(&app->ui, cut_top(&area, message_height), centred(BODY_STYLE), message);
    return finish_page(header, area);
}

static float width_for(const char *text)
{
    return (float)max_int(BUTTON_WIDTH, 44 + 13 * (int)strlen(text));
}

bool page_action(App *app, Page *page, const char *text)
{
    Box box = cut_right(&page->footer, width_for(text));
    cut_right(&page->footer, 2 * GAP);
    return ui_button(&app->ui, box, text);
}

bool page_wants_back(App *app)
{
    bool is_wanted = ui_take(&app->ui, GESTURE_BACK);
    if (is_wanted) {
        app->ui.feel = FEEL_BACK;
    }
    return is_wanted;
}

bool page_exit(App *app, Page *page, const char *text)
{
    Box box = cut_left(&page->footer, width_for(text) - 40);
    cut_left(&page->footer, 2 * GAP);
    return ui_button(&app->ui, box, text) || page_wants_back(app);
}

void page_back(App *app, Page *page)
{
    if (page_exit(app, page, "Back")) {
        flow_signal(app, SIGNAL_BACK);
    }
}

void page_leave(App *app, Page *page)
{
    if (app->ui.focus != app->ui.control_count && page_wants_back(app)) {
        app->ui.focus = app->ui.control_count;
    }
    if (page_exit(app, page, app->visit.plan.venue == VENUE_HOSTED ? "End Game" : "Leave")) {
        flow_leave_room(app);
    }
}

bool page_tabs(App *app, Box box, const char *const *names, int count, int *chosen)
{
    int before = *chosen;
    for (int i = 0; i < count; i++) {
        Box tab = column_of(box, i, count, GAP);
        if (ui_row(&app->ui, tab, names[i], i == *chosen)) {
            *chosen = i;
        }
        ui_label(&app->ui, tab, centred(coloured(STRONG_STYLE, i == *chosen ? CREAM : MIST)), "%s",
                 names[i]);
    }
    return *chosen != before;
}

void page_empty(App *app, Box box, const char *image, const char *message)
{
    ui_well(&app->ui, box);
    Box content = box_around(box_centre(box), box.w - 120, 190);
    ui_icon(&app->ui, cut_top(&content, 110), 110, image);
    ui_paragraph(&app->ui, content, centred(coloured(BODY_STYLE, MIST)), message);
}

void page_ribbon(App *app, float y, const char *text)
{
    float width = (float)min_int(90 + 11 * (int)strlen(text), 980);
    Box box = box_around((Point){CANVAS_WIDTH / 2.0F, y}, width, strlen(text) > 84 ? 84 : 58);
    ui_panel(&app->ui, box);
    ui_paragraph(&app->ui, narrowed(box_inset(box, 10), 14), centred(BODY_STYLE), text);
}

void page_waiting(App *app, Point centre)
{
    int glowing = (int)(app_screen_age(app) * 4) % 3;
    for (int i = 0; i < 3; i++) {
        Point at = {centre.x + (float)(i - 1) * 28, centre.y};
        ui_disc(&app->ui, box_around(at, 14, 14), i == glowing ? AMBER : VIOLET);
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
