// Spelling, which edits any field from a gamepad, and Chat, which uses the same keys.
#include "client/screens/spelling.h"

#include "common/base/text.h"

enum { KEY_COLUMNS = 11 };

static const char *const LETTERS[] = {"1234567890-abcdefghijklmnopqrstuvwxyz.:_,?! ",
                                      "@#$%&*()+=/ABCDEFGHIJKLMNOPQRSTUVWXYZ'\";<>~ "};

void spelling_send_chat(App *app)
{
    if (!text_same_name(app->forms.chat, "")) {
        client_chat(app->visit.client, app->forms.chat);
    }
    app->forms.chat[0] = '\0';
}

// Returns whether the player has finished. Start finishes from anywhere.
static bool spell(App *app, const char *title, const char *finish, Editable editable)
{
    Ui *ui = &app->ui;
    bool is_finished = ui->stroke.control == PAD(START) && ui_take(ui, GESTURE_ACCEPT);
    Page page = page_open(app, title, 860, 520);
    ui_label(ui, page.header, right_aligned(NOTE_STYLE), "X erases · Start finishes");
    ui_transcript(ui, cut_row(&page.body), editable);
    cut_top(&page.body, GAP);
    ui_letters(ui, page.body, LETTERS[app->forms.is_shifted], KEY_COLUMNS, editable);
    is_finished |= page_action(app, &page, finish);
    app->forms.is_shifted ^= page_action(app, &page, app->forms.is_shifted ? "abc" : "ABC");
    page_back(app, &page);
    return is_finished;
}

static void update_spelling(void *owner)
{
    App *app = owner;
    bool is_chat = app->forms.spelling.text == app->forms.chat;
    if (spell(app, is_chat ? "Chat" : "Spell It Out", is_chat ? "Send" : "Done",
              app->forms.spelling)) {
        if (is_chat) {
            spelling_send_chat(app);
        }
        flow_signal(app, SIGNAL_BACK);
    }
}

static void open_chat(void *owner)
{
    App *app = owner;
    app->forms.spelling = (Editable){app->forms.chat, CHAT_CHARS_MAX, false};
    app->forms.is_chat_spelt = app->input.device == DEVICE_PAD;
}

// From a keyboard there are no widgets: the scene shows the line under the chat.
static void update_chat(void *owner)
{
    App *app = owner;
    if (app->forms.is_chat_spelt) {
        update_spelling(app);
        return;
    }
    ui_edit(&app->ui, (Box){20, CANVAS_HEIGHT - 140, 500, 30}, app->forms.spelling);
    bool is_sent = ui_take(&app->ui, GESTURE_ACCEPT);
    if (is_sent) {
        spelling_send_chat(app);
    }
    if (is_sent || page_wants_back(app)) {
        app->forms.chat[0] = '\0';
        flow_signal(app, SIGNAL_BACK);
    }
}

const Screen SPELLING_SCREEN = {.state = {.name = "Spelling", .update = update_spelling}};

const Screen CHAT_SCREEN = {
    .state = {.name = "Chat", .enter = open_chat, .update = update_chat},
    .shows_hud = true,
};
