// Enter Initials, and High Scores. The server keeps the scores; from the title, that is our own.
#include <time.h>

#include "client/screens/page.h"
#include "common/base/text.h"

enum { SECONDS_PER_DAY = 24 * 60 * 60, SCORE_ROW_HEIGHT = 36 };

typedef struct {
    char initials[INITIALS_SIZE];
    bool are_old;
} InitialsForm;

static void enter_initials(Context *context)
{
    audio_play(context->audio, SOUND_HIGH_SCORE);
    InitialsForm *form = context->screen.state;
    form->are_old = true;
    TEXT_COPY(form->initials, context->profile.initials);
}

static void show_initials(Context *context, Box area, const char *initials)
{
    area = box_around(box_centre(area), 280, area.h);
    for (int i = 0; i < INITIALS_CHARS; i++) {
        Box slot = column_of(area, i, INITIALS_CHARS, 14);
        int size = text_char_size(initials);
        ui_well(&context->ui, slot);
        ui_label(&context->ui, slot, centred(coloured(BANNER_STYLE, size ? AMBER : VIOLET)), "%.*s",
                 max_int(size, 1), size ? initials : "_");
        initials += size;
    }
}

static void update_initials(Context *context)
{
    Ui *ui = &context->ui;
    InitialsForm *form = context->screen.state;
    char *initials = form->initials;
    Editable editable = {initials, INITIALS_CHARS, false};
    Page page = page_open(context, "A High Score!", 860, 520);
    ui_label(ui, page.header, right_aligned(coloured(HEADING_STYLE, CREAM)), "%s",
             score_text(context->playfield.status.scores[TEAM_NONE]).text);

    // Last time's initials are offered, and give way to the first letter that is typed.
    bool is_on_letter = ui->focus >= 2 && ui->stroke.gesture == GESTURE_ACCEPT;
    if (form->are_old && (ui->stroke.gesture == GESTURE_TEXT || is_on_letter)) {
        initials[0] = '\0';
    }
    bool is_saved = page_action(context, &page, "Save");
    page_back(context, &page);
    Box slots = cut_top(&page.body, 96);
    ui_edit(ui, slots, editable);
    ui_label(ui, cut_top(&page.body, 50), centred(NOTE_STYLE), "Sign it with your initials");
    ui_letters(ui, page.body, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 10, editable);
    form->are_old &= ui->feel != FEEL_TYPE;
    for (char *letter = initials; *letter; letter++) {
        *letter = (char)SDL_toupper((unsigned char)*letter);
    }
    show_initials(context, slots, initials);

    if (is_saved && text_same_name(initials, "")) {
        ui->feel = FEEL_REFUSE;
    } else if (is_saved) {
        client_send_initials(context->visit.client, initials);
        TEXT_COPY(context->profile.initials, initials);
        context_sync_profile(context);
        flow_signal(context, SIGNAL_DONE);
    }
}

typedef struct {
    int mode, team_size;
    bool wants_table;
} ScoresForm;

static void enter_scores(Context *context)
{
    ScoresForm *form = context->screen.state;
    form->wants_table = context->visit.plan.venue == VENUE_NONE;
    form->team_size = max_int(form->team_size, 1);
    if (form->wants_table) {
        flow_visit(context,
                   (VisitPlan){.venue = VENUE_SOLO, .is_browsing = true, .is_background = true});
    }
}

static void exit_scores(Context *context)
{
    if (context->visit.plan.is_background) {
        visit_end(&context->visit);
    }
}

// Returns whether the player chose another table.
static bool choose_table(Context *context, Box row)
{
    ScoresForm *form = context->screen.state;
    const char *titles[MODE_COUNT];
    int modes[MODE_COUNT];
    int count = 0;
    int tab = 0;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (mode_at(mode)->has_high_scores) {
            tab = mode == form->mode ? count : tab;
            titles[count] = mode_at(mode)->title;
            modes[count++] = mode;
        }
    }
    bool has_changed = page_tabs(context, column_of(row, 0, 2, 14), titles, count, &tab);
    int mode = form->mode = has_changed ? modes[tab] : form->mode;
    int others = min_int(form->team_size, mode_at(mode)->players_max) - 1;
    char shown[16] = "Alone";
    if (others > 0) {
        SDL_snprintf(shown, sizeof shown, "%d players", others + 1);
    }
    has_changed |= ui_choice(&context->ui, column_of(row, 1, 2, 14), "Team", &others,
                             mode_at(mode)->players_max, shown);
    form->team_size = others + 1;
    return has_changed;
}

static void show_row(Context *context, Box box, const ScoreTable *table, int rank)
{
    Ui *ui = &context->ui;
    const ScoreRow *row = &table->rows[rank];
    Colour ink = rank == table->yours ? AMBER : CREAM;
    if (rank % 2 == 0) {
        ui_well(ui, box);
    }
    box = narrowed(box, 18);
    ui_label(ui, cut_left(&box, 30), right_aligned(NOTE_STYLE), "%d", rank + 1);
    Box mark = cut_left(&box, 56);
    if (rank == table->yours) {
        ui_icon(ui, mark, 26, "hud/score");
    }
    ui_label(ui, cut_left(&box, 100), coloured(SECTION_STYLE, ink), "%s", row->initials);
    ui_label(ui, cut_left(&box, 130), right_aligned(coloured(STRONG_STYLE, ink)), "%s",
             score_text(row->score).text);
    Box stage = cut_left(&box, 150);
    if (table->key.mode == MODE_COOP) {
        ui_label(ui, stage, right_aligned(NOTE_STYLE), "Level %d", row->stage + 1);
    }
    char day[32];
    struct tm date;
    time_t seconds = (time_t)row->day * SECONDS_PER_DAY;
    strftime(day, sizeof day, "%e %b %Y", gmtime_r(&seconds, &date));
    ui_label(ui, cut_right(&box, 140), right_aligned(NOTE_STYLE), "%s", day);
    ui_label(ui, box, right_aligned(coloured(NOTE_STYLE, MOONLIGHT)), "%s",
             table->key.has_bots ? "with bots" : "");
}

static void update_scores(Context *context)
{
    ScoresForm *form = context->screen.state;
    Visit *visit = &context->visit;
    ClientState state = visit_state(visit);
    if (form->wants_table && (state == CLIENT_BROWSING || state == CLIENT_IN_ROOM)) {
        form->wants_table = false;
        client_ask_scores(visit->client, (ScoreKey){form->mode, mode_at(form->mode)->score_rules,
                                                    form->team_size, false});
    }
    const ScoreTable *table =
        visit->client && !form->wants_table ? client_scores(visit->client) : NULL;
    if (table && table->count > 0) {
        form->mode = table->key.mode;
        form->team_size = table->key.team_size;
    }

    Page page = page_open(context, "High Scores", 860, 610);
    ui_label(&context->ui, page.header, right_aligned(NOTE_STYLE), "%s",
             visit->plan.venue == VENUE_REMOTE ? client_server(visit->client)->name
                                               : "On this machine");
    page_back(context, &page);
    form->wants_table |= choose_table(context, cut_row(&page.body));
    cut_top(&page.body, GAP);
    const char *problem = visit_problem(visit)->error.text;
    if (!table && state != CLIENT_CLOSED) {
        page_waiting(context, box_centre(page.body));
    } else if (!table || table->count == 0) {
        page_empty(context, page.body, "hud/score",
                   *problem ? problem : "No scores yet. The first could be yours.");
    }
    for (int rank = 0; table && rank < table->count; rank++) {
        show_row(context, cut_top(&page.body, SCORE_ROW_HEIGHT), table, rank);
    }
}

const Screen ENTER_INITIALS_SCREEN = {
    .state.name = "Enter Initials",
    .state_size = sizeof(InitialsForm),
    .enter = enter_initials,
    .update = update_initials,
    .holds_on = true,
};

const Screen HIGH_SCORES_SCREEN = {
    .state.name = "High Scores",
    .state_size = sizeof(ScoresForm),
    .enter = enter_scores,
    .exit = exit_scores,
    .update = update_scores,
    .holds_on = true,
};
