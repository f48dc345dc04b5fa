#include "client/screens/chat_box.h"

#include "client/screens/spelling.h"

enum { LINE_HEIGHT = 25, LETTER_WIDTH = 9 };

bool chat_box_is_offered(const Context *context)
{
    return context->session.plan.venue != VENUE_SOLO;
}

void chat_box_field(Context *context, Box box)
{
    Ui *ui = &context->ui;
    Playfield *field = &context->playfield;
    // Enter, which opens the chat in play, here presses whatever has the focus.
    bool is_called = !ui->is_typing && ui->focus != ui->control_count &&
                     ui->stroke.gesture == GESTURE_NONE &&
                     bindings_match(&context->profile.bindings, ACTION_CHAT, ui->stroke.control);
    if (is_called || (field->draft_screen && field->draft_screen != context->screen.since)) {
        ui_reset_focus(ui, ui->control_count);
        ui->is_editing = true;
    }
    if (ui_field(ui, box, "Say something", (Editable){field->draft, CHAT_CHARS_MAX, false})) {
        ui->is_editing = *field->draft != '\0'; // One line often follows another.
        spelling_send_chat(context);
    }
    bool is_writing = ui_is_focused(ui) && ui->is_editing && *field->draft;
    field->draft_screen = is_writing ? context->screen.since : 0;
}

static void show_lines(Context *context, Box area)
{
    Ui *ui = &context->ui;
    ui_well(ui, area);
    area = narrowed(box_inset(area, 6), 8);
    for (int i = context->playfield.chat_count - 1; i >= 0; i--) {
        const ChatLine *line = &context->playfield.chat[i];
        bool is_spoken = line->player != NO_PLAYER;
        char text[NAME_SIZE + CHAT_SIZE + 2];
        SDL_snprintf(text, sizeof text, "%s%s%s", is_spoken ? line->name : "",
                     is_spoken ? ": " : "", line->text);
        int lines = 1 + (int)SDL_utf8strlen(text) * LETTER_WIDTH / (int)area.w;
        float height = LINE_HEIGHT * (float)lines;
        // The newest is shown whatever its length, in smaller letters if need be.
        if (height > area.h && i < context->playfield.chat_count - 1) {
            break;
        }
        ui_paragraph(ui, cut_bottom(&area, SDL_min(height, area.h)),
                     coloured(NOTE_STYLE, is_spoken ? CREAM : MIST), text);
    }
}

void chat_box_show(Context *context, Box area)
{
    chat_box_field(context, cut_bottom(&area, ROW_HEIGHT));
    cut_bottom(&area, GAP);
    show_lines(context, area);
}

void chat_box_strip(Context *context, Box area)
{
    Box side = cut_right(&area, 380);
    cut_right(&area, GAP);
    chat_box_field(context, cut_bottom(&side, ROW_HEIGHT));
    show_lines(context, area);
}

void chat_box_at_foot(Context *context)
{
    if (chat_box_is_offered(context)) {
        Box panel = box_around((Point){CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT - 68}, 1000,
                               CHAT_STRIP_HEIGHT + 32);
        ui_panel(&context->ui, panel);
        chat_box_strip(context, box_inset(panel, 16));
    }
}
