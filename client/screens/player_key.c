// Your Key: taking the player's key to another machine, and bringing one here.
#include "client/net/key_code.h"
#include "client/screens/page.h"
#include "common/base/text.h"
#include "common/platform/features.h"

enum { TYPED_CHARS_MAX = 64, ACTION_WIDTH = 130 };

typedef struct {
    char typed[4 * TYPED_CHARS_MAX + 1];
    bool is_shown, is_kept, is_problem;
    Error status;
} KeyForm;

static void tell(Context *context, bool is_done)
{
    KeyForm *form = context->screen.state;
    form->is_problem = !is_done;
    context->ui.feel = is_done ? context->ui.feel : FEEL_REFUSE;
}

static void enter(Context *context)
{
    KeyForm *form = context->screen.state;
    *form = (KeyForm){0};
    form->is_kept = key_ring_load(context_key_path(context).text, &context->keys, &form->status);
    form->is_problem = !form->is_kept;
}

static void name_change(Context *context, const KeyCode *before)
{
    KeyForm *form = context->screen.state;
    KeyCode now = key_code_of(&context->keys.secrets[0]);
    form->is_shown = false;
    if (strcmp(now.text, before->text) == 0) {
        error_set(&form->status, "That is the key that you have.");
    } else {
        error_set(&form->status,
                  "From your next visit to a server, you are the key that ends in %s. The one that "
                  "ends in %s is kept: Switch Key brings it back.",
                  key_code_ending(&now), key_code_ending(before));
    }
}

static void offer_export(Context *context, Box row, const KeyCode *code)
{
    Ui *ui = &context->ui;
    KeyForm *form = context->screen.state;
    Box copy = cut_right(&row, ACTION_WIDTH);
    cut_right(&row, GAP);
    form->is_shown ^=
        ui_button(ui, cut_right(&row, ACTION_WIDTH), form->is_shown ? "Hide" : "Show");
    cut_right(&row, GAP);
    if (ui_button(ui, copy, "Copy")) {
        bool is_copied = SDL_SetClipboardText(code->text) == 0;
        error_set(&form->status, is_copied
                                     ? "Copied. Paste it into this screen on the other machine."
                                     : "The clipboard would not take it.");
        tell(context, is_copied);
    }
    ui_well(ui, row);
    if (form->is_shown) {
        ui_label(ui, row, centred(STYLE(FONT_BOLD, 25, AMBER)), "%s", code->text);
    } else {
        ui_label(ui, row, centred(NOTE_STYLE), "Hidden; it ends in %s", key_code_ending(code));
    }
}

static void offer_import(Context *context, Box row, const KeyCode *code)
{
    KeyForm *form = context->screen.state;
    Box button = cut_right(&row, ACTION_WIDTH);
    cut_right(&row, GAP);
    bool is_asked = ui_field(&context->ui, row, "Type or paste a key",
                             (Editable){form->typed, TYPED_CHARS_MAX, false});
    is_asked |= ui_button(&context->ui, button, "Import");
    if (!is_asked) {
        return;
    }
    PlayerSecret secret;
    bool is_done =
        key_code_read(form->typed, &secret, &form->status) &&
        key_ring_import(context_key_path(context).text, &secret, &context->keys, &form->status);
    if (is_done) {
        form->typed[0] = '\0';
        form->is_kept = true;
        name_change(context, code);
    }
    tell(context, is_done);
}

static void update(Context *context)
{
    Ui *ui = &context->ui;
    KeyForm *form = context->screen.state;
    KeyCode code = key_code_of(&context->keys.secrets[0]);
    Page page = page_open(context, "Your Key", 1100, 580);
    ui_paragraph(ui, cut_top(&page.body, 70), BODY_STYLE,
                 "Servers know you by it, with no account: your scores, your saved runs, and where "
                 "you are a member. Whoever sees it can be you, and no moderator needs it.");
    ui_label(ui, narrowed(cut_row(&page.body), 6), SECTION_STYLE, "Take it elsewhere");
    Box row = cut_row(&page.body);
    if (form->is_kept) {
        offer_export(context, row, &code);
    } else {
        ui_label(ui, narrowed(row, 6), NOTE_STYLE, "This one lasts only until you quit.");
    }
    Box heading = narrowed(cut_row(&page.body), 6);
    ui_label(ui, cut_left(&heading, 260), SECTION_STYLE, "Bring one here");
    if (!platform_has(FEATURE_DESKTOP)) {
        ui_label(ui, heading, right_aligned(NOTE_STYLE),
                 "Only if you trust this site: it could read it");
    }
    offer_import(context, cut_row(&page.body), &code);
    ui_paragraph(ui, narrowed(page.body, 6),
                 coloured(BODY_STYLE, form->is_problem ? EMBER : MOONLIGHT), form->status.text);

    page_back(context, &page);
    if (context->keys.count > 1 && page_action(context, &page, "Switch Key")) {
        bool is_done = key_ring_turn(context_key_path(context).text, &context->keys, &form->status);
        if (is_done) {
            name_change(context, &code);
        }
        tell(context, is_done);
    }
}

const Screen PLAYER_KEY_SCREEN = {
    .state.name = "Your Key",
    .state_size = sizeof(KeyForm),
    .enter = enter,
    .update = update,
    .holds_on = true,
};
