// The widget set. Each frame a screen declares its widgets and learns at once what was done to
// them. What it declared is kept as a list, which is drawn later, and only if it has changed.
//
// The first control that is declared starts with the focus. Declare those that come and go last,
// so that the focus stays put.
#pragma once

#include "client/engine/input.h"
#include "client/widgets/layout.h"
#include "client/widgets/theme.h"

typedef enum {
    WIDGET_PANEL,
    WIDGET_WELL,
    WIDGET_LABEL,
    WIDGET_PARAGRAPH,
    WIDGET_IMAGE,
    WIDGET_BAR,
    WIDGET_KEYCAP,
    WIDGET_DISC,
    WIDGET_FIGURE,
    WIDGET_TRANSCRIPT,
    // The rest are controls, which can take the focus.
    WIDGET_BUTTON,
    WIDGET_ROW,
    WIDGET_CHOICE,
    WIDGET_TOGGLE,
    WIDGET_SLIDER,
    WIDGET_FIELD,
    WIDGET_KIND_COUNT,
} WidgetKind;

typedef struct Widget Widget;
// Draws a figure from the widget's value and colour alone, so that a change is noticed.
typedef void Painter(Canvas *canvas, const Widget *figure, Box box, float opacity);

struct Widget {
    WidgetKind kind;
    Box box;        // Where the screen put it,
    Box shown;      // and where it is drawn, in the units of the Fit.
    bool is_fitted; // Otherwise it is shown just where it was put.
    bool is_pinned; // It does not scroll.
    LabelStyle style;
    const char *text;
    const char *value;
    float share; // How full, or whether chosen.
    int caret;   // In a field's value, in bytes; negative if it is not being edited.
    int order;   // Among the controls.
    Painter *painter;
};

// What the interface would like to sound like this frame.
typedef enum { FEEL_NOTHING, FEEL_MOVE, FEEL_ACCEPT, FEEL_BACK, FEEL_REFUSE, FEEL_TYPE } Feel;

// Text that a person edits in place.
typedef struct {
    char *text;
    int chars_max; // The buffer holds four bytes for each, and a terminator.
    bool is_secret;
} Editable;

typedef struct {
    int min, max, step;
} Range;

// How the list has been fitted to a touch screen. Otherwise it is the whole canvas, unmagnified.
typedef struct {
    Box area;   // On the canvas. Widgets are shown from its corner,
    float zoom; // magnified by this.
    Box window; // What scrolls is seen only through this.
    float scroll, scroll_max;
} Fit;

enum { WIDGETS_MAX = 256, UI_TEXT_SIZE = 32768 };

typedef struct {
    const Input *input;
    int text_growth; // By what percentage the player wants text larger.
    Stroke stroke;   // Whoever acts on it empties it.
    int focus;       // The order of a control.
    int caret_from_end;
    Point pointer; // Among the widgets as the screen put them.
    bool is_dragging;
    bool is_scrolling;
    bool is_field_tapped; // Only that opens an on-screen keyboard, which hides so much.
    bool has_letters;     // The screen shows keys of its own.
    float grip;           // The scroll at which the finger took hold.
    Fit fit;
    float footer_top;      // What is put this low stays in sight when the rest scrolls.
    bool is_editing;       // A field with the focus takes letters, which otherwise move the focus.
    bool moves_by_letters; // W, A, S or D moved it last.

    Widget widgets[WIDGETS_MAX];
    int count, control_count;
    char text[UI_TEXT_SIZE];
    int text_used;

    float veil; // How far the scenery should be darkened, from 0 to 1.
    Feel feel;
    bool is_typing; // Into `typing_box`.
    Box typing_box;
    bool is_capturing; // The next press is wanted whatever it is, even a shortcut.
    Editable spelling; // A gamepad asked to edit this; `text` is NULL otherwise.
} Ui;

void ui_begin(Ui *ui, const Input *input, Stroke stroke);
// Moves the focus by a stroke that no control wanted.
void ui_end(Ui *ui);
// For another screen's widgets.
void ui_reset_focus(Ui *ui, int focus);
// Whether this frame's stroke is `gesture`; if so, nothing else will see it.
bool ui_take(Ui *ui, Gesture gesture);
// The order of the control that an arrow leads to from another.
int ui_neighbour(const Ui *ui, int order, Gesture direction);
// Where a widget is seen on the canvas.
Box ui_place(const Ui *ui, const Widget *widget);
// Equal for lists that look the same.
uint64_t ui_digest(const Ui *ui);
// `arrival` runs from 0 to 1 as a screen fades in, rising by `rise`.
void ui_draw(const Ui *ui, Canvas *canvas, float arrival, float rise);

// --- Things to look at

void ui_panel(Ui *ui, Box box);
// A sunken area within a panel.
void ui_well(Ui *ui, Box box);
void ui_label(Ui *ui, Box box, LabelStyle style, const char *format, ...) PRINTF_LIKE(4);
// Centred on the box's height. What does not fit is lettered smaller.
void ui_paragraph(Ui *ui, Box box, LabelStyle style, const char *text);
// As large as fits.
void ui_image(Ui *ui, Box box, const char *name);
// In the middle of the box, within a square of `side`.
void ui_icon(Ui *ui, Box box, float side, const char *name);
void ui_bar(Ui *ui, Box box, float share);
void ui_keycap(Ui *ui, Box box, const char *text);
void ui_disc(Ui *ui, Box box, Colour colour);
// Something that a screen draws in its own way.
void ui_figure(Ui *ui, Box box, Painter *painter, const char *value, Colour colour);

// --- Controls. Each returns whether it was pressed or changed.

bool ui_button(Ui *ui, Box box, const char *text);
// A line of a list, or a card, for the caller to put labels on. `name` is not drawn.
bool ui_row(Ui *ui, Box box, const char *name, bool is_chosen);
// Steps `*index` round from 0 to `count` - 1; `shown` names its value.
bool ui_choice(Ui *ui, Box box, const char *text, int *index, int count, const char *shown);
bool ui_toggle(Ui *ui, Box box, const char *text, bool *is_on);
// `shown` names the value; NULL shows it as a percentage. With no `text` the track is longer.
bool ui_slider(Ui *ui, Box box, const char *text, int *value, Range range, const char *shown);
// Takes typing once it is accepted, clicked, or reached by an arrow or Tab. Returns whether Enter
// ended that. `text` is shown while it is empty.
bool ui_field(Ui *ui, Box box, const char *text, Editable editable);
// A grid of buttons, `columns` wide, that each type one of the ASCII `letters`; and one to erase.
void ui_letters(Ui *ui, Box box, const char *letters, int columns, Editable editable);
// Pages through `count` items. Returns the first to show, and appears only if there are more pages.
int ui_pager(Ui *ui, Box box, int *page, int count, int per_page);

// Applies this frame's typing to text that the caller shows in its own way, at `box`.
void ui_edit(Ui *ui, Box box, Editable editable);
// The same, shown like a field that cannot lose the focus.
void ui_transcript(Ui *ui, Box box, Editable editable);
// Whether the control declared last has the focus.
bool ui_is_focused(const Ui *ui);
