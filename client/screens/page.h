// The furniture that the screens share.
#pragma once

#include "client/screens/flow.h"
#include "client/widgets/score_text.h"

enum { BUTTON_WIDTH = 200, BUTTON_HEIGHT = 50 };

// The parts of a panel in the middle of the canvas.
typedef struct {
    Box header; // What the title leaves free, on its right.
    Box body;
    Box footer;
} Page;

// Dims the scenery, and returns the inside of a bare panel.
Box page_panel(App *app, float width, float height);
Page page_open(App *app, const char *title, float width, float height);
// A picture over a title and a message, with room under them for `rows` more rows.
Page page_dialog(App *app, const char *image, const char *title, const char *message, int rows);

// Buttons for the footer: one from its right end, or from its left.
bool page_action(App *app, Page *page, const char *text);
// Also true on Escape, or the gamepad's B.
bool page_exit(App *app, Page *page, const char *text);
// A Back button that raises SIGNAL_BACK.
void page_back(App *app, Page *page);
bool page_wants_back(App *app);
// A button that leaves the room. Escape only moves to it at first, because leaving cannot be
// undone.
void page_leave(App *app, Page *page);

// Returns whether the tab changed.
bool page_tabs(App *app, Box box, const char *const *names, int count, int *chosen);
// Stands in for an empty list.
void page_empty(App *app, Box box, const char *image, const char *message);
// A slim panel across the picture, at height `y`.
void page_ribbon(App *app, float y, const char *text);
// Three dots that take turns to glow.
void page_waiting(App *app, Point centre);

// Rounded up, as a countdown shows them.
int seconds_shown(Micros time);

// The picture that stands for a Team.
const char *team_image(int team);
