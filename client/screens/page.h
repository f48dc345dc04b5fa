// The furniture that the screens share.
#pragma once

#include "client/screens/flow.h"
#include "client/widgets/score_text.h"

enum { BUTTON_WIDTH = 200, BUTTON_HEIGHT = 50, LIST_ROWS = 6 };

// The parts of a panel in the middle of the canvas.
typedef struct {
    Box header; // What the title leaves free, on its right.
    Box body;
    Box footer;
} Page;

// Dims the scenery, and returns the inside of a bare panel.
Box page_panel(Context *context, float width, float height);
Page page_open(Context *context, const char *title, float width, float height);
// A picture over a title and a message, with room under them for `rows` more rows.
Page page_dialog(Context *context, const char *image, const char *title, const char *message,
                 int rows);

// Buttons for the footer: one from its right end, or from its left.
bool page_action(Context *context, Page *page, const char *text);
// Also true on Escape, or the gamepad's B.
bool page_exit(Context *context, Page *page, const char *text);
// A Back button that raises SIGNAL_BACK.
void page_back(Context *context, Page *page);
bool page_wants_back(Context *context);

// Returns whether the tab changed.
bool page_tabs(Context *context, Box box, const char *const *names, int count, int *chosen);
// Tabs that are a page's first controls: they follow the focus, and the page keys turn them.
void page_turn_tabs(Context *context, Box box, const char *const *names, int count, int *chosen);
// Stands in for an empty list.
void page_empty(Context *context, Box box, const char *image, const char *message);
// A slim panel across the picture, at height `y`.
void page_ribbon(Context *context, float y, const char *text);
// Three dots that take turns to glow.
void page_waiting(Context *context, Point centre);

// Rounded up, as a countdown shows them.
int seconds_shown(Micros time);

// The picture that stands for a Team.
const char *team_image(int team);
