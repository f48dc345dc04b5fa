// The Journal: a grid of what there is to find, under the words for the entry in hand.
#include "client/layers/paint/looks.h"
#include "client/screens/journal_entries.h"
#include "client/screens/page.h"

enum { WORDS_HEIGHT = 128, CROWDED = 20 };

typedef struct {
    int tab;
    int entry;
} Place;

static uint32_t own_paint(const Context *context)
{
    int colour = max_int(context->progress.earnings.colour - 1, 0);
    return context->profile.is_colour_blind ? colour_blind_paint(colour)
                                            : player_paint(colour, TEAM_NONE);
}

static void show_words(Context *context, Box box, const JournalEntry *entry)
{
    Ui *ui = &context->ui;
    ui_well(ui, box);
    box = narrowed(box_inset(box, 10), 10);
    journal_entry_show_picture(ui, cut_left(&box, 110), entry, own_paint(context));
    cut_left(&box, 20);
    Box head = cut_top(&box, 48);
    ui_label(ui, cut_right(&head, 380), right_aligned(coloured(STRONG_STYLE, MOONLIGHT)), "%s",
             entry->note.text);
    ui_label(ui, head, STYLE(FONT_TITLE, 30, entry->is_found ? AMBER : MIST), "%s",
             entry->title.text);
    ui_paragraph(ui, box, BODY_STYLE, entry->sentence);
}

static void wear(Context *context, int index, const JournalEntry *entry)
{
    if (!entry->is_found) {
        context->ui.feel = FEEL_REFUSE;
    } else if (index < HAT_COUNT) {
        journal_wear_hat(&context->progress, entry->outfit.hat);
    } else {
        journal_wear_lamp(&context->progress, entry->outfit.lamp);
    }
}

static bool is_marked(const Context *context, const Place *place, int index)
{
    if (place->tab != TAB_OUTFIT) {
        return index == place->entry;
    }
    Outfit worn = journal_outfit(&context->progress);
    return index == worn.hat || index == HAT_COUNT + worn.lamp;
}

// Returns how many have been found.
static int show_grid(Context *context, Box area, Place *place)
{
    Ui *ui = &context->ui;
    int count = journal_entry_count(place->tab);
    int rows = count > CROWDED ? 3 : 2;
    int columns = (count + rows - 1) / rows;
    float pitch = (area.h + GAP) / (float)rows;
    int found = 0;
    for (int i = 0; i < count; i++) {
        JournalEntry entry = journal_entry(&context->progress, place->tab, i);
        int row = i / columns;
        Box cell = column_of((Box){area.x, area.y + pitch * (float)row, area.w, pitch - GAP},
                             i % columns, columns, GAP);
        bool is_pressed = ui_row(ui, cell, entry.title.text, is_marked(context, place, i));
        place->entry = is_pressed || ui_is_focused(ui) ? i : place->entry;
        if (is_pressed && place->tab == TAB_OUTFIT) {
            wear(context, i, &entry);
        }
        // The nearest tab might be another, and reaching it would turn the page.
        if (row == 0 && ui_is_focused(ui) && ui_take(ui, GESTURE_UP)) {
            ui->focus = place->tab;
            ui->feel = FEEL_MOVE;
        }
        cell = box_inset(cell, 8);
        if (place->tab == TAB_DEEDS) {
            ui_label(ui, narrowed(cut_bottom(&cell, 22), -6),
                     centred(STYLE(FONT_TEXT, 16, entry.is_found ? CREAM : MIST)), "%s",
                     entry.title.text);
        }
        journal_entry_show_picture(ui, cell, &entry, own_paint(context));
        found += entry.is_found;
    }
    return found;
}

static void update(Context *context)
{
    static const char *const TABS[TAB_COUNT] = {"Ghosts", "Charms", "Deeds", "Outfit"};
    Place *place = context->screen.state;
    Page page = page_open(context, "Journal", 1140, 590);
    int before = place->tab;
    page_turn_tabs(context, page.header, TABS, TAB_COUNT, &place->tab);
    place->entry = place->tab == before ? place->entry : 0;
    page_back(context, &page);

    Box words = cut_top(&page.body, WORDS_HEIGHT);
    cut_top(&page.body, 12);
    int found = show_grid(context, page.body, place);
    JournalEntry entry = journal_entry(&context->progress, place->tab, place->entry);
    show_words(context, words, &entry);
    ui_label(&context->ui, page.footer, right_aligned(coloured(STRONG_STYLE, MIST)), "%d of %d",
             found, journal_entry_count(place->tab));
}

const Screen JOURNAL_SCREEN = {
    .state.name = "Journal",
    .state_size = sizeof(Place),
    .update = update,
};
