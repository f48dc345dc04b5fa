// The Long Night's own page: go on with the saved run, or begin a new one, Tonight, or a typed
// seed.
#include "client/play/night_record.h"
#include "client/screens/couch_view.h"
#include "client/screens/figures.h"
#include "client/screens/game_form.h"
#include "client/screens/run_view.h"
#include "common/defs/district.h"
#include "common/platform/features.h"

enum { TYPED_SEED_CHARS = 12 };

typedef struct {
    int kind;
    int depth;
    char seed[TYPED_SEED_CHARS * 4 + 1];
    char password[PASSWORD_SIZE];
    RunKey key;
    bool has_asked, has_answer;
    SavedAnswer saved;
} RunForm;

static const struct {
    RunKind kind;
    const char *title, *image;
} CARDS[] = {
    {RUN_SAVED, "Continue", "lantern/lit"},
    {RUN_FRESH, "New Run", "player/lamplighter"},
    {RUN_TONIGHT, "Tonight", "hud/moon"},
    {RUN_SEEDED, "From a Seed", "item/key"},
};

static bool is_remote(const Context *context)
{
    return context->session.plan.venue == VENUE_REMOTE;
}

static void enter(Context *context)
{
    RunForm *form = context->screen.state;
    form->has_asked = form->has_answer = false;
    form->saved = (SavedAnswer){0};
    form->kind = form->kind == RUN_SAVED ? RUN_FRESH : form->kind;
    form->key = is_remote(context) ? client_run_key(context->session.client) : 0;
    if (!is_remote(context)) {
        flow_start_session(
            context,
            (SessionPlan){.venue = VENUE_SOLO, .is_browsing = true, .is_background = true});
    }
}

static void leave(Context *context)
{
    if (context->session.plan.is_background) {
        client_session_end(&context->session);
    }
}

static void fetch_saved(RunForm *form, const ClientSession *session)
{
    if (form->has_answer || client_session_state(session) != CLIENT_BROWSING) {
        return;
    }
    if (!form->has_asked) {
        form->has_asked = true;
        client_ask_saved(session->client, form->key);
    } else if (client_saved(session->client)) {
        form->has_answer = true;
        form->saved = *client_saved(session->client);
        form->kind = form->saved.has_run || *form->saved.failure ? RUN_SAVED : form->kind;
    }
}

static void choose_kind(Ui *ui, Box area, RunForm *form)
{
    for (int i = 0; i < COUNT_OF(CARDS); i++) {
        Box card = column_of(area, i, COUNT_OF(CARDS), 14);
        bool is_chosen = form->kind == (int)CARDS[i].kind;
        bool is_empty = CARDS[i].kind == RUN_SAVED && !form->saved.has_run;
        if (ui_row(ui, card, CARDS[i].title, is_chosen)) {
            form->kind = (int)CARDS[i].kind;
            // Back to the first control, so that one more press starts the run.
            ui->focus = form->kind == RUN_SEEDED ? ui->focus : 0;
        }
        card = box_inset(card, 10);
        Colour ink = is_empty ? MIST : CREAM;
        ui_label(ui, cut_bottom(&card, 34),
                 centred(coloured(SECTION_STYLE, is_chosen ? AMBER : ink)), "%s", CARDS[i].title);
        ui_icon(ui, card, 88, is_empty ? "lantern/dark" : CARDS[i].image);
    }
}

static void show_saved(Ui *ui, Box area, const SavedAnswer *saved)
{
    const Run *run = &saved->info.run;
    ui_well(ui, area);
    area = box_inset(area, 14);
    if (!saved->has_run) {
        ui_paragraph(ui, area, centred(coloured(BODY_STYLE, *saved->failure ? EMBER : MIST)),
                     *saved->failure ? saved->failure
                                     : "No run is saved. One is, each time you complete a stage.");
        return;
    }
    run_view_route(ui, cut_top(&area, ROUTE_HEIGHT), run);
    Box line = cut_top(&area, 48);
    ui_label(ui, cut_right(&line, 300), right_aligned(STRONG_STYLE), "Stage %d of %d · %s points",
             run->stage + 1, RUN_STAGES, score_text(run->score).text);
    run_view_caption(ui, line, NOTE_STYLE, &saved->info);
    run_view_charms(ui, cut_top(&area, 48), run->runners[0].charms);
    if (run->phase == RUN_IN_STAGE) {
        ui_paragraph(ui, area, coloured(NOTE_STYLE, EMBER),
                     "It was left in mid-stage. You may play that stage again, but the run earns "
                     "no more high score, and opens no deeper night.");
    }
}

static void choose_depth(Context *context, Box *area, RunForm *form)
{
    int open = form->kind == RUN_TONIGHT ? 0 : night_depth_open(context);
    form->depth = min_int(form->depth, open);
    ShortText shown =
        form->depth ? short_text("%d of %d", form->depth, DEPTH_MAX) : (ShortText){"Ordinary"};
    ui_choice(&context->ui, cut_row(area), "Depth", &form->depth, open + 1, shown.text);
}

static void show_bosses(Context *context, Box area)
{
    for (int i = 0; i < DISTRICT_COUNT; i++) {
        int boss = run_view_boss(&(NightStage){.district = i});
        bool is_met = journal_has_ghost(&context->progress, boss);
        (is_met ? figure_ghost : figure_silhouette)(&context->ui,
                                                    column_of(area, i, DISTRICT_COUNT, GAP), boss);
    }
}

// The left half of the page: what is particular to the kind of run.
static void describe_new(Context *context, Box area, RunForm *form)
{
    Ui *ui = &context->ui;
    Error problem = {{0}};
    if (form->kind == RUN_SEEDED) {
        ui_field(ui, cut_row(&area), "Seed, such as K7Q-2XM",
                 (Editable){form->seed, TYPED_SEED_CHARS, false});
        seed_parse(form->seed, &(int32_t){0}, &problem);
    }
    ui_well(ui, area);
    area = box_inset(area, 14);
    if (form->saved.has_run) {
        ui_paragraph(ui, cut_bottom(&area, 50), centred(coloured(NOTE_STYLE, EMBER)),
                     "Once its first stage is won, it replaces your saved run.");
    }
    RunPlan plan = {.kind = form->kind, .depth = form->depth};
    LevelCard card = level_card(NULL, (CardKey){MODE_NIGHT, run_plan_choice(plan)});
    if (form->kind == RUN_FRESH && form->depth == 0) {
        show_bosses(context, cut_top(&area, area.h * 0.58F));
    } else {
        ui_label(ui, cut_top(&area, 40), centred(SECTION_STYLE), "%s", card.title);
    }
    ui_paragraph(ui, area, centred(BODY_STYLE), *problem.text ? problem.text : card.hint);
}

static void choose_company(Context *context, Box left, Box right)
{
    int *fill_to = &context->setup.fill_to[MODE_NIGHT];
    game_form_bots(context, left, "Bots", mode_at(MODE_NIGHT), (Range){.max = RUN_PLAYERS_MAX},
                   fill_to);
    game_form_skill(context, right, "Bot skill", *fill_to > 1, &context->setup.bot_skill);
}

static void show_form(Context *context, Box area, RunForm *form)
{
    if (form->kind == RUN_SAVED) {
        Box row = cut_bottom(&area, ROW_HEIGHT);
        cut_bottom(&area, GAP);
        show_saved(&context->ui, area, &form->saved);
        choose_company(context, column_of(row, 0, 2, 14), column_of(row, 1, 2, 14));
        return;
    }
    describe_new(context, column_of(area, 0, 2, 14), form);
    area = column_of(area, 1, 2, 14);
    choose_depth(context, &area, form);
    game_form_difficulty(context, cut_row(&area), "Difficulty", true, &context->setup.difficulty);
    Box bots = cut_row(&area);
    choose_company(context, bots, cut_row(&area));
    game_form_colour(context, cut_row(&area), 0, &(int){context->progress.earnings.colour});
}

static void start(Context *context, const RunForm *form, bool is_hosting)
{
    JoinRequest join = game_form_request(context, MODE_NIGHT);
    join.plan = (RunPlan){.kind = form->kind, .depth = form->depth};
    join.run_key = form->key;
    if ((form->kind == RUN_SAVED && !form->saved.has_run) ||
        (form->kind == RUN_SEEDED && !seed_parse(form->seed, &join.plan.seed, &(Error){{0}}))) {
        context->ui.feel = FEEL_REFUSE;
    } else if (is_remote(context)) {
        game_form_name_room(context, join.room);
        TEXT_COPY(join.password, form->password);
        flow_join(context, join);
    } else {
        game_form_start(context, join, is_hosting);
    }
}

static void update(Context *context)
{
    RunForm *form = context->screen.state;
    fetch_saved(form, &context->session);
    Page page = page_open(context, "The Long Night", 980, 666);
    bool is_started = page_action(context, &page, is_remote(context) ? "Make Room" : "Start");
    page_back(context, &page);
    choose_kind(&context->ui, cut_top(&page.body, 150), form);
    cut_top(&page.body, 16);
    bool is_hosting = false;
    if (is_remote(context)) {
        ui_field(&context->ui, narrowed(page.footer, 14), "Password, if you want one",
                 (Editable){form->password, PASSWORD_CHARS_MAX, true});
    } else if (platform_has(FEATURE_SOCKETS)) {
        is_hosting = page_action(context, &page, "Host for Friends");
    }
    show_form(context, page.body, form);
    couch_view_button(context, page.header);
    if (is_started || is_hosting) {
        start(context, form, is_hosting);
    }
}

const Screen NEW_RUN_SCREEN = {
    .state.name = "New Run",
    .state_size = sizeof(RunForm),
    .enter = enter,
    .exit = leave,
    .update = update,
    .takes_joins = true,
};
