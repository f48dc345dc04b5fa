// Spelling, which edits any field without a keyboard, and Chat, which uses the same keys.
#include "client/screens/spelling.h"

#include "common/base/text.h"

enum { KEY_COLUMNS = 11 };

static const char *const LETTERS[] = {"1234567890-abcdefghijklmnopqrstuvwxyz.:_,?! ",
                                      "@#$%&*()+=/ABCDEFGHIJKLMNOPQRSTUVWXYZ'\";<>~ "};

typedef struct {
    Editable editable;
    bool is_shifted;
} Spelling;

void spelling_send_chat(Context *context)
{
    if (!text_same_name(context->playfield.draft, "")) {
        Client *own = local_player_client(context, local_player_in_menu(context));
        client_chat(own ? own : context->session.client, context->playfield.draft);
    }
    context->playfield.draft[0] = '\0';
}

// Returns whether the player has finished. Start finishes from anywhere.
static bool spell(Context *context, const char *title, const char *finish)
{
    Ui *ui = &context->ui;
    bool is_finished = ui->stroke.control == PAD(START) && ui_take(ui, GESTURE_ACCEPT);
    Spelling *form = context->screen.state;
    Page page = page_open(context, title, 860, 520);
    if (context->input.device == DEVICE_PAD) {
        ui_label(ui, page.header, right_aligned(NOTE_STYLE), "X erases · Start finishes");
    }
    ui_transcript(ui, cut_row(&page.body), form->editable);
    cut_top(&page.body, GAP);
    ui_letters(ui, page.body, LETTERS[form->is_shifted], KEY_COLUMNS, form->editable);
    is_finished |= page_action(context, &page, finish);
    form->is_shifted ^= page_action(context, &page, form->is_shifted ? "abc" : "ABC");
    page_back(context, &page);
    return is_finished;
}

static void open_spelling(Context *context)
{
    Spelling *form = context->screen.state;
    form->editable = context->ui.spelling;
}

static void update_spelling(Context *context)
{
    const Spelling *form = context->screen.state;
    bool is_chat = form->editable.text == context->playfield.draft;
    if (spell(context, is_chat ? "Chat" : "Spell It Out", is_chat ? "Send" : "Done")) {
        if (is_chat) {
            spelling_send_chat(context);
        }
        flow_signal(context, SIGNAL_BACK);
    }
}

static void open_chat(Context *context)
{
    Spelling *form = context->screen.state;
    form->editable = (Editable){context->playfield.draft, CHAT_CHARS_MAX, false};
    context->playfield.shows_draft =
        context->input.device == DEVICE_KEYBOARD || context->input.device == DEVICE_MOUSE;
}

static void close_chat(Context *context)
{
    context->playfield.shows_draft = false;
}

// One line along the top, which an on-screen keyboard leaves in sight.
static void chat_by_touch(Context *context, Editable draft)
{
    Ui *ui = &context->ui;
    Box area = {140, 0, CANVAS_WIDTH - 280, ROW_HEIGHT + 32};
    ui_panel(ui, area);
    area = box_inset(area, 16);
    bool is_sent = ui_take(ui, GESTURE_ACCEPT);
    is_sent |= ui_button(ui, cut_right(&area, 130), "Send");
    if (is_sent) {
        spelling_send_chat(context);
    }
    if (ui_button(ui, cut_left(&area, 130), "Back") || page_wants_back(context) || is_sent) {
        flow_signal(context, SIGNAL_BACK);
    }
    ui_transcript(ui, narrowed(area, GAP), draft);
}

// From a keyboard there are no widgets: the scene shows the line under the chat.
static void update_chat(Context *context)
{
    const Spelling *form = context->screen.state;
    context->playfield.shows_draft &= context->input.device != DEVICE_TOUCH;
    if (context->input.device == DEVICE_TOUCH && context->input.has_screen_keyboard) {
        chat_by_touch(context, form->editable);
        return;
    }
    if (!context->playfield.shows_draft) {
        update_spelling(context);
        return;
    }
    ui_edit(&context->ui, (Box){20, CANVAS_HEIGHT - 140, 500, 30}, form->editable);
    bool is_sent = ui_take(&context->ui, GESTURE_ACCEPT);
    if (is_sent) {
        spelling_send_chat(context);
    }
    if (is_sent || page_wants_back(context)) {
        context->playfield.draft[0] = '\0';
        flow_signal(context, SIGNAL_BACK);
    }
    context->playfield.draft_screen = *context->playfield.draft ? context->screen.since : 0;
}

const Screen SPELLING_SCREEN = {
    .state.name = "Spelling",
    .state_size = sizeof(Spelling),
    .enter = open_spelling,
    .update = update_spelling,
};

const Screen CHAT_SCREEN = {
    .state.name = "Chat",
    .state_size = sizeof(Spelling),
    .enter = open_chat,
    .exit = close_chat,
    .update = update_chat,
    .shows_hud = true,
};
