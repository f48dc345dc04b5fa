// Enter Initials, and High Scores. The server keeps the scores; from the title, that is our own.

#include "client/screens/game_form.h"
#include "common/base/text.h"
#include "common/platform/date.h"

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
        client_send_initials(context->session.client, initials);
        TEXT_COPY(context->profile.initials, initials);
        context_sync_profile(context);
        flow_signal(context, SIGNAL_DONE);
    }
}

typedef struct {
    ScoreKey key; // No rules while the server is to say which table the player is in.
    bool wants_table;
    bool looks_back; // Through earlier rules, for a table that is not empty.
} ScoresForm;

static void enter_scores(Context *context)
{
    ScoresForm *form = context->screen.state;
    if (context->session.plan.venue != VENUE_NONE) {
        *form = (ScoresForm){.key.team_size = 1};
        return;
    }
    form->key.rules = mode_at(form->key.mode)->score_rules;
    form->key.team_size = max_int(form->key.team_size, 1);
    form->wants_table = form->looks_back = true;
    flow_start_session(
        context, (SessionPlan){.venue = VENUE_SOLO, .is_browsing = true, .is_background = true});
}

static void exit_scores(Context *context)
{
    if (context->session.plan.is_background) {
        client_session_end(&context->session);
    }
}

// Each of these returns whether the player chose another table.
static bool choose_mode(Context *context, Box box, ScoreKey *key)
{
    const char *titles[MODE_COUNT];
    int modes[MODE_COUNT];
    int count = 0;
    int tab = 0;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (mode_at(mode)->has_high_scores) {
            tab = mode == key->mode ? count : tab;
            titles[count] = mode_at(mode)->title;
            modes[count++] = mode;
        }
    }
    if (!page_tabs(context, box, titles, count, &tab)) {
        return false;
    }
    const Mode *mode = mode_at(modes[tab]);
    *key = (ScoreKey){modes[tab], mode->score_rules, min_int(key->team_size, mode->players_max),
                      key->has_bots && mode->has_bots, .difficulty = key->difficulty};
    return true;
}

static bool choose_team(Ui *ui, Box box, ScoreKey *key)
{
    int others = key->team_size - 1;
    ShortText shown = others > 0 ? short_text("%d players", key->team_size) : (ShortText){"Alone"};
    bool has_changed =
        ui_choice(ui, box, "Team", &others, mode_at(key->mode)->players_max, shown.text);
    key->team_size = others + 1;
    return has_changed;
}

static bool choose_bots(Ui *ui, Box box, ScoreKey *key)
{
    int has_bots = key->has_bots;
    bool has_changed = ui_choice(ui, box, "Bots", &has_bots, mode_at(key->mode)->has_bots ? 2 : 1,
                                 has_bots ? "With" : "Without");
    key->has_bots = has_bots;
    return has_changed;
}

static bool choose_rules(Ui *ui, Box box, ScoreKey *key)
{
    int editions = mode_at(key->mode)->score_rules;
    int index = (key->rules ? key->rules : editions) - 1;
    ShortText earlier = index == 0 ? (ShortText){"0.1.0"} : short_text("Edition %d", index + 1);
    bool has_changed = ui_choice(ui, box, "Rules", &index, editions,
                                 index + 1 == editions ? "Today's" : earlier.text);
    key->rules = has_changed ? index + 1 : key->rules;
    return has_changed;
}

// Yesterday's Tonight, today's, the ordinary night, and then the deeper ones.
static bool choose_night(Ui *ui, Box box, ScoreKey *key)
{
    enum { ORDINARY = 2 };
    int today = (int)(date_now() / SECONDS_PER_DAY);
    int index = key->tonight ? key->tonight >= today : ORDINARY + key->depth;
    ShortText shown = key->depth ? short_text("Deeper %d", key->depth) : (ShortText){"Ordinary"};
    shown = key->tonight ? short_text("%s", index ? "Tonight" : "Last night") : shown;
    if (!ui_choice(ui, box, "Night", &index, ORDINARY + DEPTH_MAX + 1, shown.text)) {
        return false;
    }
    key->tonight = index < ORDINARY ? clamp_int(today - 1 + index, 1, RUN_DAY_MAX) : 0;
    key->depth = max_int(index - ORDINARY, 0);
    return true;
}

static void choose_table(Context *context, Box *area)
{
    ScoresForm *form = context->screen.state;
    Box top = cut_row(area);
    Box bottom = cut_row(area);
    bool has_changed = choose_mode(context, column_of(top, 0, 2, 14), &form->key);
    has_changed |= choose_team(&context->ui, column_of(top, 1, 2, 14), &form->key);
    has_changed |= (form->key.mode == MODE_NIGHT ? choose_night : choose_rules)(
        &context->ui, column_of(bottom, 0, 3, 14), &form->key);
    has_changed |= choose_bots(&context->ui, column_of(bottom, 2, 3, 14), &form->key);
    has_changed |= game_form_difficulty(context, column_of(bottom, 1, 3, 14), "Difficulty", true,
                                        &form->key.difficulty);
    if (has_changed) {
        form->key.rules = form->key.rules ? form->key.rules : mode_at(form->key.mode)->score_rules;
        form->wants_table = true;
        form->looks_back = false;
    }
}

static bool is_same_table(ScoreKey a, ScoreKey b)
{
    return a.mode == b.mode && a.rules == b.rules && a.team_size == b.team_size &&
           a.has_bots == b.has_bots && a.difficulty == b.difficulty && a.depth == b.depth &&
           a.tonight == b.tonight;
}

// The table that was last asked for; NULL until it comes.
static const ScoreTable *fetch_table(ScoresForm *form, const ClientSession *session)
{
    ClientState state = client_session_state(session);
    if (form->wants_table && (state == CLIENT_BROWSING || state == CLIENT_IN_ROOM)) {
        form->wants_table = false;
        client_ask_scores(session->client, form->key);
    }
    const ScoreTable *table =
        session->client && !form->wants_table ? client_scores(session->client) : NULL;
    if (table && table->count > 0) {
        form->key = form->key.rules ? form->key : table->key;
        form->looks_back = false;
        return is_same_table(form->key, table->key) ? table : NULL;
    }
    if (table && form->looks_back) {
        form->looks_back = form->key.rules > 1;
        form->key.rules =
            form->looks_back ? form->key.rules - 1 : mode_at(form->key.mode)->score_rules;
        form->wants_table = true;
        return NULL;
    }
    return table;
}

static void show_row(Context *context, Box box, const ScoreTable *table, int rank)
{
    Ui *ui = &context->ui;
    const ScoreRow *row = &table->rows[rank];
    Colour ink = rank == table->yours || row->is_own ? AMBER : CREAM;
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
    Box stage = cut_left(&box, 220);
    if (table->key.mode == MODE_COOP && row->first_stage > 0) {
        ui_label(ui, stage, right_aligned(NOTE_STYLE), "Levels %d–%d", row->first_stage + 1,
                 row->stage + 1);
    } else if (table->key.mode == MODE_COOP) {
        ui_label(ui, stage, right_aligned(NOTE_STYLE), "Level %d", row->stage + 1);
    } else if (table->key.mode == MODE_NIGHT) {
        ui_label(ui, stage, right_aligned(NOTE_STYLE), "%s",
                 row->stage < RUN_STAGES ? short_text("Stage %d", row->stage + 1).text : "Dawn");
    }
    DateText day = date_utc("%e %b %Y", (int64_t)row->day * SECONDS_PER_DAY);
    ui_label(ui, cut_right(&box, 140), right_aligned(NOTE_STYLE), "%s", day.text);
}

static void update_scores(Context *context)
{
    ScoresForm *form = context->screen.state;
    ClientSession *session = &context->session;
    const ScoreTable *table = fetch_table(form, session);
    Page page = page_open(context, "High Scores", 1100, 664);
    ui_label(&context->ui, page.header, right_aligned(NOTE_STYLE), "%s",
             session->plan.venue == VENUE_REMOTE ? client_server(session->client)->name
                                                 : "On this machine");
    page_back(context, &page);
    choose_table(context, &page.body);
    cut_top(&page.body, GAP);
    const char *problem = client_session_problem(session)->error.text;
    if (!table && client_session_state(session) != CLIENT_CLOSED) {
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
