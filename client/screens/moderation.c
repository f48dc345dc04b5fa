// Moderate: the people in the room, and those who lately left or were refused. Each button types a
// slash command, and the server's answer is shown.
#include "client/net/people.h"
#include "client/screens/page.h"
#include "common/base/text.h"

enum { REASON_CHARS_MAX = 120, PEOPLE_ROWS = 7, USUAL_TERM = 1 };

static const struct {
    const char *title, *word;
} TERMS[] = {{"10 minutes", "10m"},
             {"An hour", "1h"},
             {"A day", "1d"},
             {"A week", "1w"},
             {"Ever", "forever"}};

typedef struct {
    int page, term;
    KeyTag chosen; // The list moves, so a place in it would not do.
    char reason[4 * REASON_CHARS_MAX + 1];
    Micros ask_at;
    bool has_acted;
    int first_action; // Its order among the controls.
} ModerationForm;

static void enter(Context *context)
{
    *(ModerationForm *)context->screen.state = (ModerationForm){.term = USUAL_TERM};
}

static ShortText presence_of(const PersonSummary *person)
{
    if (person->presence == PRESENCE_HERE) {
        return short_text("here");
    }
    const char *what = person->presence == PRESENCE_LEFT ? "left" : "refused";
    int minutes = person->minutes_ago;
    if (minutes < 120) {
        return minutes ? short_text("%s %d min ago", what, minutes) : short_text("just %s", what);
    }
    return minutes < 48 * 60 ? short_text("%s %d h ago", what, minutes / 60)
                             : short_text("%s %d days ago", what, minutes / (24 * 60));
}

static const char *standing_of(const PersonSummary *person)
{
    if (person->is_banned || person->is_muted) {
        return person->is_banned ? "banned" : "muted";
    }
    return person->role == ROLE_GUEST ? "" : role_name(person->role);
}

static void show_row(Context *context, Box row, const PersonSummary *person)
{
    Ui *ui = &context->ui;
    ModerationForm *form = context->screen.state;
    if (ui_row(ui, row, person->name, strcmp(person->tag.text, form->chosen.text) == 0)) {
        form->chosen = person->tag;
    }
    row = narrowed(row, 14);
    ui_label(ui, cut_right(&row, 170), right_aligned(NOTE_STYLE), "%s", presence_of(person).text);
    bool is_sanctioned = person->is_banned || person->is_muted;
    ui_label(ui, cut_right(&row, 110),
             right_aligned(coloured(NOTE_STYLE, is_sanctioned ? EMBER : MOONLIGHT)), "%s",
             standing_of(person));
    ui_label(ui, row, STRONG_STYLE, "%s", person->name);
}

typedef enum { WITH_NOTHING, WITH_REASON, WITH_TERM } Operands;

// The button's title is its command's name.
static void offer(Context *context, Box box, const char *command, Operands operands)
{
    ModerationForm *form = context->screen.state;
    if (ui_button(&context->ui, box, command)) {
        char line[CHAT_SIZE];
        SDL_snprintf(line, sizeof line, "/%s %s %s %s", command, form->chosen.text,
                     operands == WITH_TERM ? TERMS[form->term].word : "",
                     operands == WITH_NOTHING ? "" : form->reason);
        client_chat(context->session.client, line);
        form->has_acted = true;
        form->ask_at = context->now + SECOND / 4;
    }
}

static void show_actions(Context *context, Box area, const PersonSummary *person)
{
    Ui *ui = &context->ui;
    ModerationForm *form = context->screen.state;
    ui_label(ui, narrowed(cut_row(&area), 6), SECTION_STYLE, "%s", person->name);
    ui_label(ui, narrowed(cut_row(&area), 6), NOTE_STYLE, "A %s, with the key %s",
             role_name(person->role), person->tag.text);
    if (person->role == ROLE_MODERATOR) {
        ui_paragraph(ui, narrowed(cut_row(&area), 6), NOTE_STYLE, "Only the host can act on one.");
        return;
    }
    ui_choice(ui, cut_row(&area), "For", &form->term, COUNT_OF(TERMS), TERMS[form->term].title);
    ui_field(ui, cut_row(&area), "A reason, which they see",
             (Editable){form->reason, REASON_CHARS_MAX, false});
    Box upper = cut_row(&area);
    Box lower = cut_row(&area);
    offer(context, column_of(upper, 0, 2, GAP), person->is_muted ? "Unmute" : "Mute",
          person->is_muted ? WITH_NOTHING : WITH_TERM);
    offer(context, column_of(upper, 1, 2, GAP), person->is_banned ? "Unban" : "Ban",
          person->is_banned ? WITH_NOTHING : WITH_TERM);
    offer(context, column_of(lower, 0, 2, GAP), person->role == ROLE_GUEST ? "Admit" : "Dismiss",
          WITH_NOTHING);
    if (person->presence == PRESENCE_HERE) {
        offer(context, column_of(lower, 1, 2, GAP), "Kick", WITH_REASON);
    }
}

static const char *last_answer(const Playfield *field)
{
    for (int i = field->chat_count - 1; i >= 0; i--) {
        if (field->chat[i].player == NO_PLAYER) {
            return field->chat[i].text;
        }
    }
    return "";
}

static void update(Context *context)
{
    Ui *ui = &context->ui;
    ModerationForm *form = context->screen.state;
    Client *client = context->session.client;
    if (context->now >= form->ask_at) {
        form->ask_at = context->now + SECOND;
        client_ask_people(client);
    }
    Page page = page_open(context, "Moderate", 1120, 640);
    page_back(context, &page);
    if (!client_is_moderator(client)) {
        page_empty(context, page.body, "hud/lantern_dark", "You are no longer a moderator.");
        return;
    }
    ui_paragraph(ui, narrowed(cut_bottom(&page.body, 70), 6), coloured(NOTE_STYLE, MOONLIGHT),
                 form->has_acted ? last_answer(&context->playfield) : "");
    Box actions = cut_right(&page.body, 420);
    cut_right(&page.body, 24);

    const People *people = client_people(client);
    const PersonSummary *chosen = NULL;
    int first = ui_pager(ui, cut_right(&page.footer, 320), &form->page, people->count, PEOPLE_ROWS);
    for (int i = 0; i < people->count; i++) {
        if (i >= first && i < first + PEOPLE_ROWS) {
            show_row(context, cut_row(&page.body), &people->items[i]);
        }
        if (!chosen && strcmp(people->items[i].tag.text, form->chosen.text) == 0) {
            chosen = &people->items[i];
        }
    }
    // As the list grows and shrinks, the focus must not slip from Mute to Ban.
    if (form->first_action && ui->focus >= form->first_action) {
        ui->focus += ui->control_count - form->first_action;
    }
    form->first_action = ui->control_count;
    if (chosen) {
        show_actions(context, actions, chosen);
    } else {
        page_empty(context, actions, "item/key", "Choose someone.");
    }
}

const Screen MODERATION_SCREEN = {
    .state.name = "Moderate",
    .state_size = sizeof(ModerationForm),
    .enter = enter,
    .update = update,
    .holds_on = true,
};
