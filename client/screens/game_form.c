#include "client/screens/game_form.h"

#include <ctype.h>
#include <stdio.h>

#include "common/base/text.h"
#include "common/bots/bot.h"

static const int ROOM_FILLS[] = {1, 2, 3, 4, 6, 8, 12, 16, 32, 64};

// A mode without a picture of its own shows a lantern.
static const char *const MODE_IMAGES[MODE_COUNT] = {
    [MODE_COOP] = "player/lamplighter",
    [MODE_VERSUS] = "weapon/sword",
    [MODE_TILT] = "player/orb",
    [MODE_TRAINING] = "item/keeper",
};

static const Level *authored_level(const Context *context, int mode, int stage)
{
    for (int i = 0; context->catalogue && i < catalogue_count(context->catalogue); i++) {
        const Level *level = catalogue_at(context->catalogue, i);
        if (catalogue_stage_of(context->catalogue, mode_name(mode), level->info.name) == stage) {
            return level;
        }
    }
    return NULL;
}

int authored_levels(const Context *context, int mode)
{
    int count = 0;
    while (authored_level(context, mode, count)) {
        count++;
    }
    return count;
}

void game_form_open(Context *context)
{
    context->setup.stages[MODE_COOP] = context->profile.level_reached - 1;
}

void game_form_modes(Context *context, Box *area, bool is_shared)
{
    Ui *ui = &context->ui;
    GameSetup *form = &context->setup;
    int modes[MODE_COUNT];
    int count = 0;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (!is_shared || mode_at(mode)->players_max > 1) {
            modes[count++] = mode;
        } else if (form->mode == mode) {
            form->mode = MODE_COOP;
        }
    }
    Box cards = cut_top(area, 166);
    for (int i = 0; i < count; i++) {
        const Mode *mode = mode_at(modes[i]);
        Box card = column_of(cards, i, count, 14);
        if (ui_row(ui, card, mode->title, form->mode == modes[i])) {
            form->mode = modes[i];
            // Back to the first control, so that one more press starts the game.
            ui->focus = 0;
        }
        card = box_inset(card, 10);
        const char *image = MODE_IMAGES[modes[i]] ? MODE_IMAGES[modes[i]] : "lantern/lit";
        ui_icon(ui, cut_top(&card, 92), 88, image);
        LabelStyle title = coloured(SECTION_STYLE, form->mode == modes[i] ? AMBER : CREAM);
        ui_label(ui, cut_top(&card, 30), centred(title), "%s", mode->title);
        ui_label(ui, card, centred(NOTE_STYLE),
                 mode->players_max > 1 ? "%d to %d players" : "Alone", mode->players_min,
                 mode->players_max);
    }
    ui_label(ui, cut_top(area, 56), centred(BODY_STYLE), "%s", mode_at(form->mode)->summary);
}

void game_form_level(Context *context, Box box)
{
    GameSetup *form = &context->setup;
    int *stage = &form->stages[form->mode];
    bool is_campaign = form->mode == MODE_COOP;
    int count = is_campaign ? context->profile.level_reached : authored_levels(context, form->mode);
    const Level *level = authored_level(context, form->mode, *stage);
    const char *title = level ? level->info.title : "Endless";
    char shown[NAME_SIZE + 16];
    snprintf(shown, sizeof shown, "%d · %s", *stage + 1, title);
    ui_choice(&context->ui, box, "Level", stage, max_int(count, 1), is_campaign ? shown : title);
}

bool game_form_bots(Context *context, Box box, const Mode *mode, int *fill_to)
{
    int fills[COUNT_OF(ROOM_FILLS)];
    int count = 0;
    int index = 0;
    for (int i = 0; i < COUNT_OF(ROOM_FILLS); i++) {
        int fill = ROOM_FILLS[i];
        bool is_fair = !mode->has_sides || fill % 2 == 0;
        if (fill == 1 || (mode->has_bots && is_fair && fill <= mode->players_max)) {
            index = fill <= *fill_to ? count : index;
            fills[count++] = fill;
        }
    }
    char shown[32] = "None";
    if (*fill_to > 1 && mode->has_sides) {
        snprintf(shown, sizeof shown, "Fill to %d v %d", (*fill_to + 1) / 2, *fill_to / 2);
    } else if (*fill_to > 1) {
        snprintf(shown, sizeof shown, "Fill to %d", *fill_to);
    }
    bool has_changed = ui_choice(&context->ui, box, "Bots", &index, count, shown);
    *fill_to = has_changed ? fills[index] : *fill_to;
    return has_changed;
}

void game_form_skill(Context *context, Box box)
{
    GameSetup *form = &context->setup;
    char shown[16];
    TEXT_COPY(shown, bot_skill_name(form->bot_skill));
    shown[0] = (char)toupper(shown[0]);
    ui_choice(&context->ui, box, "Bot skill", &form->bot_skill,
              form->fill_to[form->mode] > 1 ? SKILL_COUNT : 1, shown);
}

JoinRequest game_form_request(const Context *context)
{
    const GameSetup *form = &context->setup;
    return (JoinRequest){
        .kind = JOIN_CREATE,
        .mode = form->mode,
        .stage = form->stages[form->mode],
        .fill_to = form->fill_to[form->mode],
        .bot_skill = form->bot_skill,
    };
}
