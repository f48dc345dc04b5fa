// Welcome, which asks someone new for a name, once, and suggests Training.
#include "client/screens/page.h"
#include "common/base/text.h"
#include "common/platform/entropy.h"

static const char *const QUALITIES[] = {"Amber",  "Bright", "Brave",  "Clever", "Dusky", "Gentle",
                                        "Golden", "Kindly", "Lucky",  "Merry",  "Misty", "Nimble",
                                        "Quiet",  "Rosy",   "Silver", "Starry"};
static const char *const CREATURES[] = {"Badger", "Cricket", "Finch", "Firefly", "Fox",  "Hare",
                                        "Heron",  "Lark",    "Lynx",  "Marten",  "Moth", "Newt",
                                        "Otter",  "Owl",     "Robin", "Wren"};

typedef struct {
    char suggested[NAME_SIZE];
    char typed[NAME_SIZE];
} WelcomeForm;

static void suggest(Context *context)
{
    WelcomeForm *form = context->screen.state;
    uint8_t dice[2];
    entropy_fill(dice, sizeof dice);
    *form = (WelcomeForm){0};
    SDL_snprintf(form->suggested, sizeof form->suggested, "%s %s",
                 QUALITIES[dice[0] % COUNT_OF(QUALITIES)],
                 CREATURES[dice[1] % COUNT_OF(CREATURES)]);
}

static const char *chosen_name(const Context *context)
{
    const WelcomeForm *form = context->screen.state;
    if (context->launch.name) {
        return context->launch.name;
    }
    return text_same_name(form->typed, "") ? form->suggested : form->typed;
}

static void take_name(Context *context)
{
    if (!context->launch.name) {
        TEXT_COPY(context->profile.name, chosen_name(context));
    }
    context->profile.is_welcomed = true;
    context_sync_profile(context);
}

static void start_training(Context *context)
{
    SessionPlan plan = {
        .venue = VENUE_SOLO,
        .join = {.kind = JOIN_CREATE, .mode = MODE_TRAINING, .fill_to = 1, .starts_at_once = true}};
    TEXT_COPY(plan.join.room, context_player_name(context));
    flow_start_session(context, plan);
}

// Returns whether Enter ended the typing.
static bool ask_name(Context *context, Box row)
{
    WelcomeForm *form = context->screen.state;
    Box another = cut_right(&row, 180);
    cut_right(&row, GAP);
    bool is_entered = ui_field(&context->ui, row, "Or type your own",
                               (Editable){form->typed, NAME_CHARS_MAX, false});
    if (ui_button(&context->ui, another, "Another")) {
        suggest(context);
    }
    return is_entered;
}

static void update(Context *context)
{
    Ui *ui = &context->ui;
    bool is_invited = context->launch.host != NULL;
    Page page = page_open(context, "Welcome to Gloam", 860, context->launch.name ? 366 : 420);
    bool goes_on = page_action(context, &page, is_invited ? "Join" : "Start Training");
    bool declines = !is_invited && page_exit(context, &page, "Not Now");
    Box card = cut_top(&page.body, 96);
    ui_icon(ui, cut_left(&card, 116), 96, "player/lamplighter");
    ui_label(ui, cut_top(&card, 34), NOTE_STYLE, "Other lamplighters will know you as");
    ui_label(ui, card, STYLE(FONT_TITLE, 40, CREAM), "%s", chosen_name(context));
    cut_top(&page.body, GAP);
    if (!context->launch.name && ask_name(context, cut_row(&page.body))) {
        ui_reset_focus(ui, 0);
    }
    ui_paragraph(ui, page.body, coloured(BODY_STYLE, MIST),
                 is_invited ? "You can change your name later, in Settings."
                            : "New here? Training shows you the ropes in a few minutes.");
    if (goes_on || declines) {
        take_name(context);
    }
    if (goes_on && !is_invited) {
        start_training(context);
    } else if (goes_on || declines) {
        flow_signal(context, SIGNAL_DONE);
    }
}

const Screen WELCOME_SCREEN = {
    .state.name = "Welcome",
    .state_size = sizeof(WelcomeForm),
    .enter = suggest,
    .update = update,
    .scenery = SCENERY_BACKDROP,
    .deaf_seconds = 0.3F,
};
