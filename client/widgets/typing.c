// Editing text: by keyboard, input method and clipboard, or letter by letter from a grid.
#include <stdio.h>
#include <string.h>

#include "client/widgets/parts.h"
#include "common/base/text.h"

#define SECRET_MARK "•"

static int size_before(const char *text, int at)
{
    return at > 0 ? at - text_char_start(text, at - 1) : 0;
}

static int caret_of(const Ui *ui, Editable editable)
{
    return max_int(0, (int)strlen(editable.text) - ui->caret_from_end);
}

// Characters that no name or chat line may hold are left out; a line break becomes a space.
static void insert(Ui *ui, Editable editable, const char *text, int length)
{
    ui->feel = FEEL_TYPE;
    for (const char *end = text + length; text < end;) {
        int size = text_char_size(text);
        const char *character = size ? text : " ";
        bool is_kept = size || *text == '\n' || *text == '\t';
        size = max_int(size, 1);
        text += size;
        if (is_kept && !text_is_clean(editable.text, editable.chars_max - 1)) {
            ui->feel = FEEL_REFUSE;
            return;
        }
        if (is_kept) {
            char *at = editable.text + caret_of(ui, editable);
            memmove(at + size, at, strlen(at) + 1);
            memcpy(at, character, size);
        }
    }
}

// What is copied from a terminal or a chat often drags spaces and a line break along.
static void paste(Ui *ui, Editable editable)
{
    char *clipboard = SDL_GetClipboardText();
    const char *start = clipboard + strspn(clipboard, " \t\r\n");
    int length = (int)strlen(start);
    while (length > 0 && strchr(" \t\r\n", start[length - 1])) {
        length--;
    }
    insert(ui, editable, start, length);
    SDL_free(clipboard);
}

static void erase(Ui *ui, Editable editable, int from, int size)
{
    memmove(editable.text + from, editable.text + from + size,
            strlen(editable.text + from + size) + 1);
    ui->caret_from_end = (int)strlen(editable.text + from);
    ui->feel = size > 0 ? FEEL_TYPE : FEEL_NOTHING;
}

static void erase_before_caret(Ui *ui, Editable editable)
{
    int caret = caret_of(ui, editable);
    int size = size_before(editable.text, caret);
    erase(ui, editable, caret - size, size);
}

void ui_edit(Ui *ui, Box box, Editable editable)
{
    ui->is_typing = true;
    ui->typing_box = box;
    Stroke stroke = ui->stroke;
    int caret = caret_of(ui, editable);
    if (ui_take(ui, GESTURE_TEXT)) {
        insert(ui, editable, stroke.text, (int)strlen(stroke.text));
    } else if (ui_take(ui, GESTURE_PASTE)) {
        paste(ui, editable);
    } else if (ui_take(ui, GESTURE_ERASE)) {
        erase_before_caret(ui, editable);
    } else if (ui_take(ui, GESTURE_DELETE)) {
        erase(ui, editable, caret, text_char_size(editable.text + caret));
    } else if (ui_take(ui, GESTURE_CLEAR)) {
        erase(ui, editable, 0, caret);
    }
}

// At either end of the text an arrow is left alone, and so moves the focus instead.
static void move_caret(Ui *ui, Editable editable)
{
    int caret = caret_of(ui, editable);
    if (caret > 0 && ui_take(ui, GESTURE_LEFT)) {
        ui->caret_from_end += size_before(editable.text, caret);
    } else if (ui->caret_from_end > 0 && ui_take(ui, GESTURE_RIGHT)) {
        ui->caret_from_end -= text_char_size(editable.text + caret);
    } else if (ui_take(ui, GESTURE_HOME)) {
        ui->caret_from_end = (int)strlen(editable.text);
    } else if (ui_take(ui, GESTURE_END)) {
        ui->caret_from_end = 0;
    }
}

static void show(Ui *ui, Widget *widget, Editable editable, bool is_edited)
{
    const char *text = editable.text;
    int caret = is_edited ? caret_of(ui, editable) : 0;
    char shown[FIELD_SHOWN_SIZE] = "";
    if (editable.is_secret) {
        int size = sizeof SECRET_MARK - 1;
        for (int i = 0; i < text_count_chars(text, strlen(text)); i++) {
            memcpy(shown + i * size, SECRET_MARK, size + 1);
        }
        widget->caret = text_count_chars(text, caret) * size;
    } else {
        const char *composition = is_edited ? ui->input->composition : "";
        snprintf(shown, sizeof shown, "%.*s%s%s", caret, text, composition, text + caret);
        widget->caret = caret + (int)strlen(composition);
    }
    widget->caret = is_edited ? widget->caret : -1;
    widget->value = ui_keep(ui, shown);
}

bool ui_field(Ui *ui, Box box, const char *text, Editable editable)
{
    Widget *widget = ui_add(ui, (Widget){.kind = WIDGET_FIELD, .box = box, .text = text});
    bool has_pad = ui->input->device == DEVICE_PAD;
    bool awaits_tap = ui->input->device == DEVICE_TOUCH && !ui->is_field_tapped;
    bool is_edited = ui_is_focused(ui) && ((ui->is_editing && !awaits_tap) || has_pad);
    bool is_spelled = input_lacks_keyboard(ui->input);
    if (is_edited) {
        ui_edit(ui, box, editable);
        if (!has_pad) {
            move_caret(ui, editable);
        }
    }
    show(ui, widget, editable, is_edited);
    bool is_finished = is_edited && !has_pad && ui->stroke.gesture == GESTURE_ACCEPT;
    if (!ui_take_press(ui, box)) {
        return false;
    }
    if (is_spelled) {
        ui->spelling = editable;
    }
    ui->is_editing = !is_finished;
    ui->is_field_tapped = true;
    return is_finished;
}

void ui_transcript(Ui *ui, Box box, Editable editable)
{
    ui_edit(ui, box, editable);
    show(ui, ui_add(ui, (Widget){.kind = WIDGET_TRANSCRIPT, .box = box}), editable, true);
}

void ui_letters(Ui *ui, Box box, const char *letters, int columns, Editable editable)
{
    ui->has_letters = true;
    int count = (int)strlen(letters);
    int rows = count / columns + 1;
    float pitch = (box.h + GAP) / (float)rows;
    for (int i = 0; i <= count; i++) {
        int row = i / columns;
        Box key = column_of((Box){box.x, box.y + pitch * (float)row, box.w, pitch - GAP},
                            i % columns, columns, GAP);
        if (i == count) {
            key.w = box.x + box.w - key.x;
            if (ui_button(ui, key, "Erase")) {
                erase_before_caret(ui, editable);
            }
        } else if (ui_button(ui, key, letters[i] == ' ' ? "␣" : (char[]){letters[i], '\0'})) {
            insert(ui, editable, &letters[i], 1);
        }
    }
}
