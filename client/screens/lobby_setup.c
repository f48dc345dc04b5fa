#include "client/screens/lobby_setup.h"

#include "client/play/night_record.h"
#include "client/screens/game_form.h"
#include "client/screens/level_view.h"
#include "client/screens/members.h"
#include "common/base/text.h"

#define ANSWER_TIME (700 * MILLISECOND)

int asked_value(const Context *context, const Asked *asked, int known)
{
    return context->now < asked->until ? asked->value : known;
}

void asked_request(Context *context, Asked *asked, RequestKind kind, int value)
{
    *asked = (Asked){value, context->now + ANSWER_TIME};
    flow_request(context, kind, value);
}

// One setting, while its control is declared.
typedef struct {
    Box box;
    ShortText name;
    bool is_yours;
    int value;
} Row;

static bool choose_mode(Context *context, const SetupForm *form, Row *row)
{
    (void)form;
    int modes[MODE_COUNT];
    int count = 0;
    int index = 0;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        index = mode == row->value ? count : index;
        modes[count] = mode;
        count += mode_at(mode)->players_max > 1 || mode == row->value;
    }
    bool has_changed = ui_choice(&context->ui, row->box, row->name.text, &index,
                                 row->is_yours ? count : 1, mode_at(row->value)->title);
    row->value = modes[index];
    return has_changed;
}

static bool choose_level(Context *context, const SetupForm *form, Row *row)
{
    bool is_known = form->card.count > 0 &&
                    form->card.key.mode == client_session_room(&context->session)->summary.mode;
    if (is_known && form->card.key.mode == MODE_NIGHT) {
        // A typed seed or a saved run lies past the list, and a step from it starts the list anew.
        int open = run_plan_choice((RunPlan){.depth = 1}) + night_depth_open(context);
        ShortText title = run_plan_title(run_plan_at_choice(row->value));
        row->value = min_int(row->value, open - 1);
        return ui_choice(&context->ui, row->box, "Run", &row->value, row->is_yours ? open : 1,
                         title.text);
    }
    ShortText shown =
        is_known ? short_text("%d of %d", row->value + 1, form->card.count) : (ShortText){""};
    return ui_choice(&context->ui, row->box, row->name.text, &row->value,
                     row->is_yours && is_known ? form->card.count : 1, shown.text);
}

static bool choose_difficulty(Context *context, const SetupForm *form, Row *row)
{
    (void)form;
    return game_form_difficulty(context, row->box, row->name.text, row->is_yours, &row->value);
}

static bool choose_bots(Context *context, const SetupForm *form, Row *row)
{
    (void)form;
    const RoomSummary *room = &client_session_room(&context->session)->summary;
    const Mode *mode = members_mode(context);
    Range allowed = {.max = row->is_yours ? room->size : 0};
    if (!room->is_private) {
        allowed = (Range){.min = mode->players_min, .max = min_int(allowed.max, PUBLIC_FILL_MAX)};
    }
    return game_form_bots(context, row->box, row->name.text, mode, allowed, &row->value);
}

static bool choose_skill(Context *context, const SetupForm *form, Row *row)
{
    (void)form;
    return game_form_skill(context, row->box, row->name.text, row->is_yours, &row->value);
}

static const struct {
    const char *name;
    bool (*choose)(Context *context, const SetupForm *form, Row *row);
} ROWS[SETTING_COUNT] = {
    [SETTING_MODE] = {"Mode", choose_mode},
    [SETTING_LEVEL] = {"Level", choose_level},
    [SETTING_DIFFICULTY] = {"Difficulty", choose_difficulty},
    [SETTING_FILL_TO] = {"Bots", choose_bots},
    [SETTING_BOT_SKILL] = {"Bot skill", choose_skill},
};

// A voter sees their own vote, whether or not it is winning.
static int value_shown(const Context *context, const SetupForm *form, Setting setting)
{
    const SettingInfo *info = &client_session_room(&context->session)->settings[setting];
    return asked_value(context, &form->asked[setting],
                       info->your_vote == NO_VOTE ? info->value : info->your_vote);
}

static void show_row(Context *context, SetupForm *form, Box box, Setting setting)
{
    const SettingInfo *info = &client_session_room(&context->session)->settings[setting];
    Row row = {box, short_text("%s", ROWS[setting].name), info->is_yours,
               value_shown(context, form, setting)};
    if (info->your_vote != NO_VOTE && info->your_vote != info->value) {
        row.name = short_text("Outvoted");
    } else if (info->votes > 0) {
        row.name = short_text("%s (%d)", ROWS[setting].name, info->votes);
    }
    if (ROWS[setting].choose(context, form, &row)) {
        asked_request(context, &form->asked[setting], setting_request(setting), row.value);
    }
}

void lobby_setup_show(Context *context, SetupForm *form, Box area)
{
    CardKey key = {client_session_room(&context->session)->summary.mode,
                   value_shown(context, form, SETTING_LEVEL)};
    const LevelCard *card = client_card(context->session.client, key);
    if (card) {
        form->card = *card;
    }
    Box picture = cut_top(&area, area.h - SETTING_COUNT * (ROW_HEIGHT + GAP));
    cut_top(&area, GAP);
    level_view_show(context, picture, form->card.count > 0 ? &form->card : NULL);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        show_row(context, form, cut_row(&area), setting);
    }
}
